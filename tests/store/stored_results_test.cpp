#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/store/results_json.hpp"
#include "tests/support/results_text.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

Results stored(const std::string& json) {
  const Scratch folder;
  folder.write("results.json", json);
  return loadStoredResults(folder.path());
}

std::string refusalOf(const std::string& json) {
  try {
    stored(json);
  } catch (const InputError& error) {
    EXPECT_THAT(error.diagnostic().place.file, testing::EndsWith("results.json"));
    return error.diagnostic().message.text();
  }
  return "accepted";
}

std::string refusalAfter(std::string_view from, std::string_view to) {
  return refusalOf(replaced(resultsJson(smallClass()), from, to));
}

TEST(StoredResults, GiveTheSamePagesAgain) {
  auto results = classWriting("<odd> \"text\"");
  results.presentation = {ReportLanguage::Italian, 30, false};
  const auto again = stored(resultsJson(results));
  EXPECT_EQ(classPage(again), classPage(results));
  EXPECT_EQ(problemPage(again, again.problems[0]), problemPage(results, results.problems[0]));
  EXPECT_EQ(studentPage(again, again.students[1]), studentPage(results, results.students[1]));
}

TEST(StoredResults, TheLeastThatTheFormatAsksIsEnough) {
  const auto results = stored(R"({"format": 1,
    "problems": [{"id": "dadi", "title": "Dadi", "points": 15}],
    "students": [{"id": "rossi", "name": "Maria Rossi", "score": 10, "problems": {"dadi": {
      "verdict": "wrong-answer", "score": 10, "passed": 998, "total": 1000,
      "counterexample": {"input": "7/1/111", "expected": "21", "got": "11"}}}}]})");
  const Scratch folder;
  OutputFolder out(folder.path());
  stageReports(results, out, 2);
  out.commit();
  EXPECT_THAT(folder.read("students/rossi.html"), testing::HasSubstr("<mark>2</mark>1"));
  EXPECT_THAT(folder.read("problems/dadi.html"), testing::HasSubstr("Mean 10"));
  EXPECT_THAT(folder.read("index.html"), testing::HasSubstr("Maria Rossi"));
}

TEST(StoredResults, ADamagedFileIsRefused) {
  const auto whole = resultsJson(smallClass());
  for (const std::string& json :
       {std::string(), std::string("[]"), std::string(100'000, '['),
        whole.substr(0, whole.size() / 2), replaced(whole, "\"format\":1", "\"format\":2"),
        replaced(whole, "wrong-answer", "so-so"),
        replaced(whole, "\"score\":10", R"("score":"10")")}) {
    EXPECT_THAT(refusalOf(json), testing::StartsWith("cannot be read as results"));
  }
}

TEST(StoredResults, AFileThatDisagreesWithItselfIsRefused) {
  EXPECT_EQ(refusalAfter("\"id\":\"bice\"", "\"id\":\"ada\""), "there are two students 'ada'");
  EXPECT_EQ(refusalAfter("\"id\":\"twos\"", "\"id\":\"ones\""), "'ada' has no result for 'ones'");
  EXPECT_EQ(refusalAfter("[\"bice\"]", "[\"eva\"]"),
            "a mistake in 'twos' names 'eva', who is not a student");
  EXPECT_EQ(refusalAfter("Finta\",\"score\":2.5", "Finta\",\"score\":9"),
            "the total of 'bice' is not the sum of the scores, 2.5");
  EXPECT_EQ(refusalAfter("Fittizio\",\"score\":null", "Fittizio\",\"score\":0"),
            "'ciro' has a total, though a problem is not graded");
  EXPECT_EQ(refusalAfter("graded\",\"score\":null", "graded\",\"score\":0"),
            "the score of 'ciro' for 'twos' does not fit the verdict not-graded");
  EXPECT_EQ(refusalAfter("tapes\",\"visible", "ropes\",\"visible"),
            "the groups of 'ada' for 'twos' are not the problem's");
  EXPECT_EQ(refusalAfter("\"points\":10", "\"points\":1e300"),
            "the points of 'twos' are out of range");
}

}  // namespace
}  // namespace grader::test
