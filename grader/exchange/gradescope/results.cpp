#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/exchange/gradescope/gradescope.hpp"
#include "grader/report/summary/disclosure.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/terminal/terminal.hpp"
#include "grader/report/wording/failure_rows.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

using Json = nlohmann::ordered_json;

Json testEntry(const std::string& name, const char* visibility, bool passed,
               const std::string& output) {
  return {{"name", name},
          {"visibility", visibility},
          {"status", passed ? "passed" : "failed"},
          {"output", output},
          {"output_format", "text"}};
}

Json scored(Json test, double score, double points) {
  test["score"] = score;
  test["max_score"] = points;
  return test;
}

std::string gradescopeFailure(const FailedCase& failure, const ProblemSummary& problem) {
  auto text = fmt::format("\n{}\n", nameOf(failure.verdict));
  for (const auto& row : rowsOf(failure, problem, Wording())) {
    text += fmt::format("{}:\n{}\n", row.label,
                        row.text.empty() ? "  (empty)" : printableBlock(row.text, "  "));
  }
  return text + detailsText(failure, notesOn(failure), Palette(), Wording());
}

std::string groupText(const ProblemSummary& problem, const Grade& grade, const GroupCount& group) {
  auto text = fmt::format("{} of {} cases pass.\n", group.passed, group.total);
  if (grade.evidence.counterexample && grade.evidence.counterexample->group == group.name) {
    return text + gradescopeFailure(*grade.evidence.counterexample, problem);
  }
  const auto failure = std::ranges::find(grade.evidence.failures, group.name, &FailedCase::group);
  return failure != grade.evidence.failures.end() ? text + gradescopeFailure(*failure, problem)
                                                  : text;
}

/// Gradescope shows the total at once unless some test waits, and `hidden` ones do not count as
/// waiting. This one does, or the total would tell how the hidden groups went.
Json verdictTest(const ProblemSummary& problem, const Grade& grade, const std::string& lead) {
  auto text = fmt::format("{}: {} of {} points.\n", nameOf(grade.verdict), grade.score.value(),
                          problem.points);
  text += lead;
  if (!grade.evidence.hint.empty()) {
    text += "Hint: " + grade.evidence.hint + "\n";
  }
  return testEntry(problem.title, "after_published", grade.verdict == Verdict::Accepted, text);
}

void addGroups(Json& tests, const ProblemSummary& problem, const Grade& grade,
               const std::string& lead) {
  // Said at once only where a visible group fails, or it would tell that a hidden one does.
  auto unsaid = lead;
  for (std::size_t i = 0; i < grade.evidence.groups.size(); ++i) {
    const auto& group = grade.evidence.groups[i];
    const auto& summary = problem.groups.at(i);
    const bool passed = group.passed == group.total;
    const auto opening = summary.visible && !passed ? std::exchange(unsaid, "") : "";
    tests.push_back(
        scored(testEntry(problem.title + ": " + group.name, summary.visible ? "visible" : "hidden",
                         passed, opening + groupText(problem, grade, group)),
               grade.groupScores.at(i), summary.points));
  }
  for (const auto& broken : grade.evidence.brokenRules) {
    tests.push_back(
        testEntry(problem.title + ": broken rule", "visible", false,
                  ruleRemark(broken, problem, Wording()) + "\n" + describe(broken.breach) + "\n"));
  }
  if (const auto& own = grade.evidence.ownTests) {
    auto test = testEntry(
        problem.title + ": own tests", "hidden", own->noticed == own->versions,
        fmt::format("They notice {} of {} wrong versions.\n", own->noticed, own->versions));
    test["score"] = grade.ownTestsScore;
    tests.push_back(std::move(test));
  }
  if (!std::ranges::all_of(problem.groups, &GroupSummary::visible)) {
    tests.push_back(verdictTest(problem, grade, lead));
  }
}

void addProblem(Json& tests, const ProblemSummary& problem, const Grade& grade, bool showRepairs) {
  // On Gradescope a hidden case is never shown to a student.
  const auto findings =
      findingsOf(grade, {.hideCounterexamples = true, .showRepairs = showRepairs});
  const auto lead = leadText(findings, Palette(), Wording());
  const auto error = findings.lead ? lead : "No file for this problem was found.";
  if (grade.verdict == Verdict::NotGraded) {
    // A doubt about the files is the student's to mend. Any other cause may quote a hidden case.
    const auto& cause = grade.evidence.error;
    const bool isTheirs = grade.evidence.sources.empty();
    tests.push_back(testEntry(problem.title + ": not graded", isTheirs ? "visible" : "hidden",
                              false, cause && !isTheirs ? describe(*cause) : error));
  } else if (grade.evidence.groups.empty()) {
    tests.push_back(scored(testEntry(fmt::format("{}: {}", problem.title, nameOf(grade.verdict)),
                                     "visible", false, error),
                           grade.score.value(), problem.points));
  } else {
    addGroups(tests, problem, grade, lead);
  }
}

}  // namespace

std::string gradescopeResults(const Results& results, const StudentResult& student) {
  auto tests = Json::array();
  std::string output;
  for (const auto& problem : results.problems) {
    const auto& grade = student.problems.at(problem.id);
    addProblem(tests, problem, grade, results.presentation.showRepairs);
    if (!grade.score) {
      output += fmt::format("{} is not graded. This is not a zero: please tell your teacher.\n",
                            problem.title);
    }
  }
  for (const auto& warning : warningsForStudent(student.warnings, Wording())) {
    output += describe(warning) + "\n";
  }
  if (!student.unmatched.empty()) {
    output += "Not used for any problem: " + printable(joined(student.unmatched)) + "\n";
  }
  Json record{{"output", output}, {"output_format", "text"}, {"stdout_visibility", "hidden"}};
  if (student.score) {
    record["score"] = *student.score;
  } else {
    for (auto& test : tests) {
      test.erase("score");
    }
  }
  record["tests"] = std::move(tests);
  return record.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace grader
