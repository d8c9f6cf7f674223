// Each format-N/ holds what that release stored and printed. It is never written again: a later
// release may add to it, but must not lose or change any of it.

#include <fmt/format.h>

#include "grader/base/system/file.hpp"
#include "tests/support/cli.hpp"
#include "tests/support/help.hpp"
#include "tests/support/schemas.hpp"

namespace grader::test {
namespace {

std::string released(const std::string& name) {
  return inRepository("tests/released/format-1") / name;
}

/// The sandbox and its warning are the machine's, and a compiler words its log as it likes.
bool dependsOnTheMachine(const std::string& path) {
  return path == "/sandbox" || path == "/warnings" || path.ends_with("/log");
}

/// What `now` has lost or changed. New fields are no change, but new items of a list are.
std::vector<std::string> changes(const json& then, const json& now) {
  std::vector<std::string> found;
  for (const auto& change : json::diff(then, now)) {
    const std::string path = change.at("path");
    const bool isNewField = change.at("op") == "add" && !path.ends_with("/-");
    if (!isNewField && !dependsOnTheMachine(path)) {
      found.push_back(change.dump());
    }
  }
  return found;
}

TEST(Changes, AreAllButNewFields) {
  const auto then = json::parse(R"({"score": 1, "groups": [1]})");
  EXPECT_THAT(changes(then, json::parse(R"({"score": 1, "groups": [1], "new": 2})")),
              testing::IsEmpty());
  for (const auto* now : {R"({"score": 2, "groups": [1]})", R"({"groups": [1]})",
                          R"({"score": 1, "groups": [1, 2]})"}) {
    EXPECT_THAT(changes(then, json::parse(now)), testing::SizeIs(1)) << now;
  }
}

/// The one intended change to a fresh run: in place of all zeros, MasterMind's students are shown
/// an input as short that has distinct digits.
json withDistinctDigits(json results) {
  static const auto patches = json::parse(R"json({
    "contaBall([0,0,0,0],[0,0,0,0])":
        {"input": "contaBall([1,1,2,3],[1,4,5,6])", "got": "1", "group": null},
    "contaBall([0,0,0,0,0,0],[0,0,0,0,0,0])":
        {"input": "contaBall([7,2,8,3,9,5],[6,4,2,9,0,2])", "expected": "2"}})json");
  if (!results.is_structured()) {
    return results;
  }
  for (auto& part : results) {
    part = withDistinctDigits(part);
  }
  if (results.contains("counterexample")) {
    auto& shown = results.at("counterexample");
    shown.merge_patch(patches.value(shown.at("input").get<std::string>(), json::object()));
  }
  return results;
}

struct ReleasedClass {
  std::string name;
  std::string submissions;
  std::string problems;
  int exitCode = 0;
};

class Released : public Cli, public testing::WithParamInterface<ReleasedClass> {
 protected:
  static std::string kept(const std::string& file) {
    return released(GetParam().name + "/" + file);
  }

  /// MasterMind has since gained a last group of examples, and its statement and 421's say more.
  void restoreTheTwelve() const {
    const auto suite = folder.read("problems/mastermind/tests.yaml");
    folder.write("problems/mastermind/tests.yaml",
                 suite.substr(0, suite.find("  - name: six-digit examples")));
    const auto results = json::parse(readFile(kept("results.json")));
    for (const auto& problem : results.at("problems")) {
      const std::string id = problem.at("id");
      if (id != "mastermind" && id != "dice-421") {
        continue;
      }
      for (const auto& [language, texts] : problem.at("texts").items()) {
        folder.write(fmt::format("problems/{}/statement.{}.md", id, language),
                     texts.at("statement").get<std::string>());
      }
    }
  }

  /// As they were at the release.
  void copyProblems() const {
    folder.copy(GetParam().problems, "problems");
    if (std::filesystem::exists(folder / "problems/mastermind")) {
      restoreTheTwelve();
    }
  }

  Finished gradeAgain() const {
    return grader(GetParam().exitCode, {"grade", GetParam().submissions, "--problems", "problems",
                                        "--adjustments", kept("adjustments.yaml")});
  }

  void expectTheKeptReports(const Finished& finished, bool wasRun = true) const {
    const auto results = json::parse(readFile(kept("results.json")));
    const auto printed = readFile(kept("printed.txt"));
    EXPECT_THAT(changes(wasRun ? withDistinctDigits(results) : results,
                        jsonIn(folder, "reports/results.json")),
                testing::IsEmpty());
    EXPECT_EQ(folder.read("reports/grades.csv"), readFile(kept("grades.csv")));
    EXPECT_THAT(finished.out,
                testing::StartsWith(
                    wasRun ? replaced(printed, "[0,0,0,0,0,0],[0,0,0…", "[7,2,8,3,9,5],[6,4,2…")
                           : printed));
    EXPECT_THAT(validate("results", {folder / "reports/results.json"}), exitsWith(0));
  }
};

TEST_P(Released, ResultsStillOpenWhole) {
  folder.copy(kept("results.json"), "reports/results.json");
  expectTheKeptReports(grader(0, {"report", "reports"}), /*wasRun=*/false);
  EXPECT_EQ(folder.read("reports/results.json"), readFile(kept("results.json")));
  EXPECT_THAT(grader(0, {"export", "junit", "reports"}).out, HasSubstr("The teacher changed"));
}

TEST_P(Released, AFreshRunGivesTheSameAndSoDoesOneFromTheCache) {
  folder.copy(kept("results.json"), "reports/results.json");
  copyProblems();
  const auto fresh = gradeAgain();
  expectTheKeptReports(fresh);
  EXPECT_THAT(fresh.out, HasSubstr("No grade has moved"));

  const auto written = folder.read("reports/results.json");
  expectTheKeptReports(gradeAgain());
  EXPECT_EQ(folder.read("reports/results.json"), written);
}

INSTANTIATE_TEST_SUITE_P(
    Format1, Released,
    testing::Values(ReleasedClass{"sample", inRepository("submissions"), inRepository("problems")},
                    ReleasedClass{"own", released("own/class"), released("own/problems"), 3}),
    [](const auto& one) { return one.param.name; });

TEST(ReleasedCommands, AreAllThereWithTheirFlags) {
  auto now = commandsInHelp();
  const auto listing = readFile(released("commands.txt"));
  ASSERT_GT(lines(listing).size(), 20);
  for (const auto line : lines(listing)) {
    const auto parts = words(line);
    const auto flags = std::ranges::find(parts, "-h");
    EXPECT_THAT((now[{parts.begin() + 1, flags}]), testing::IsSupersetOf(Words(flags, parts.end())))
        << line;
  }
}

TEST(ResultsSchema, RefusesWhatTheGraderWouldNotWrite) {
  const Scratch folder;
  const auto text = readFile(released("own/results.json"));
  for (const auto& [right, wrong] : {std::pair{R"("verdict":"accepted")", R"("verdict":"fine")"},
                                     {R"("score":10)", R"("score":"10")"},
                                     {R"("passed":)", R"("past":)"},
                                     {R"("format":1)", R"("format":2)"}}) {
    EXPECT_THAT(validate("results", {folder.write("results.json", replaced(text, right, wrong))}),
                exitsWith(1))
        << wrong;
  }
}

}  // namespace
}  // namespace grader::test
