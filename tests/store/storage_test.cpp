#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "grader/store/cache_file.hpp"
#include "grader/store/moves.hpp"
#include "grader/store/output_folder.hpp"
#include "tests/support/results_text.hpp"
#include "tests/support/scratch.hpp"

namespace grader {
namespace {

using test::parseResults;
using test::resultsJson;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(CacheFile, KeepsTextsBetweenRuns) {
  const test::Scratch folder;
  CacheFile(folder / "cache").keep("key", "text");
  CacheFile cache(folder / "cache");
  EXPECT_EQ(cache.find("key"), "text");
  EXPECT_EQ(cache.find("other"), std::nullopt);
}

TEST(CacheFile, ForgetsAnEntryWhoseBytesChanged) {
  const test::Scratch folder;
  CacheFile(folder / "cache").keep("key", "score 10");
  const auto bytes = folder.read("cache");
  ASSERT_TRUE(contains(bytes, "score 10"));
  folder.write("cache", replaced(bytes, "score 10", "score 99"));
  EXPECT_EQ(CacheFile(folder / "cache").find("key"), std::nullopt);
}

TEST(CacheFile, IsRebuiltWhenDamaged) {
  const test::Scratch folder;
  CacheFile(folder / "cache").keep("key", std::string(20'000, 'x'));
  const auto whole = folder.read("cache");
  for (const auto& damaged : {std::string("not a database"), whole.substr(0, 5000),
                              whole.substr(0, 4096) + std::string(whole.size() - 4096, '\xFF')}) {
    folder.write("cache", damaged);
    {
      CacheFile cache(folder / "cache");
      EXPECT_EQ(cache.find("key"), std::nullopt);
      cache.keep("key", "again");
    }
    EXPECT_EQ(CacheFile(folder / "cache").find("key"), "again");
  }
}

TEST(OutputFolder, ChangesNothingUntilItIsCommitted) {
  const test::Scratch folder;
  folder.write("a.html", "old");
  OutputFolder(folder.path()).stage("a.html", "new");
  EXPECT_EQ(folder.read("a.html"), "old");
}

TEST(OutputFolder, DeletesOnlyWhatItWrote) {
  const test::Scratch folder;
  folder.write("students/mine.html", "the teacher's");
  for (const auto* page : {"students/gone.html", "students/stays.html"}) {
    OutputFolder out(folder.path());
    out.stage(page, "page");
    out.commit();
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "students/gone.html"));
  EXPECT_EQ(folder.read("students/stays.html"), "page");
  EXPECT_EQ(folder.read("students/mine.html"), "the teacher's");
}

TEST(OutputFolder, ASignatureHoldsUntilAReportIsTouched) {
  const test::Scratch folder;
  OutputFolder out(folder.path());
  out.stage("a.html", "page");
  out.commit();
  out.sign("build 1");
  EXPECT_TRUE(out.isSignedBy("build 1"));
  EXPECT_FALSE(out.isSignedBy("build 2"));
  folder.write("a.html", "edited");
  EXPECT_FALSE(out.isSignedBy("build 1"));
}

Results resultsOf(const std::string& student, Grade grade) {
  return {.problems = {{.id = "dadi", .title = "Dadi", .points = 15}},
          .students = {{.id = student, .name = "Ada", .problems = {{"dadi", std::move(grade)}}}}};
}

TEST(ResultsJson, WritesNotGradedAsNullAndReadsBackWhatItWrote) {
  const auto json = resultsJson(
      resultsOf("ada", {.evidence = {.error = Diagnostic{Message("cannot start {}", "\"gcc\"\n{}"),
                                                         {"a.c", 2, 3, "x"}}}}));
  EXPECT_THAT(json, HasSubstr(R"("verdict":"not-graded","score":null)"));
  EXPECT_EQ(resultsJson(parseResults(json, "results.json")), json);
}

TEST(ResultsJson, EscapesWhatJsonMust) {
  const auto json = resultsJson(resultsOf("a\"b\\c\n\x01\x7Fè\xFF", {.score = 0.1 + 0.2}));
  EXPECT_THAT(json, HasSubstr("\"id\":\"a\\\"b\\\\c\\n\\u0001\x7Fè\uFFFD\""));
  EXPECT_THAT(json, HasSubstr(R"("score":0.30000000000000004)"));
}

TEST(CachedEvidence, ComesBackWhole) {
  const FailedCase failed{.input = std::string("a\0b", 3),
                          .expected = "\xFF",
                          .verdict = Verdict::TimeLimit,
                          .explanation = Diagnostic{Message("took {}", "1 s"), {"a.c", 2, 3, "x"}}};
  const Evidence evidence{.stage = Stage::Run,
                          .groups = {{.name = "easy", .total = 2}, {.name = "hard", .total = 7}},
                          .counterexample = failed,
                          .failures = {failed, {}},
                          .failedCases = "0f",
                          .ownTests = OwnTests{.methods = 3, .versions = 6}};
  const auto again = parseEvidence(evidenceBytes(evidence));
  EXPECT_EQ(again.stage, Stage::Run);
  EXPECT_EQ(again.failures.at(0).expected, "\xFF");
  EXPECT_EQ(resultsJson(resultsOf("ada", {.evidence = again})),
            resultsJson(resultsOf("ada", {.evidence = evidence})));
}

TEST(ResultsJson, RefusesANewerFormatAndDamage) {
  EXPECT_THAT([] { parseResults(R"({"format": 2, "problems": [], "students": []})", "r.json"); },
              ThrowsMessage<InputError>(HasSubstr("from a newer grader")));
  EXPECT_THROW(parseResults(R"({"format": 1, "problems": [], "stud)", "r.json"), InputError);
  EXPECT_THROW(parseResults(R"({"format": 1, "problems": [], "students": [7]})", "r.json"),
               InputError);
}

TEST(Moves, NameChangedGradesAndStudentsWhoCameOrWent) {
  const auto before = resultsOf("ada", {.verdict = Verdict::WrongAnswer, .score = 10.5});
  EXPECT_THAT(movedGrades(before, before), ElementsAre());
  EXPECT_THAT(movedGrades(before, resultsOf("ada", {})),
              ElementsAre("ada: dadi 10.5 (wrong-answer) → not-graded"));
  EXPECT_THAT(movedGrades(before, resultsOf("bo", {})), ElementsAre("bo: new", "ada: gone"));
}

}  // namespace
}  // namespace grader
