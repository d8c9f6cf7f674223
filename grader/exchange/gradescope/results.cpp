#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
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
#include "grader/report/wording/mark_remarks.hpp"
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

/// One student's work on one problem, as Gradescope's tests.
class ProblemTests {
 public:
  ProblemTests(const ProblemSummary& problem, const Grade& grade, Presentation presentation)
      : problem_(problem),
        grade_(grade),
        wording_(presentation.language),
        title_(wording_.about(problem, problem.title)) {
    // On Gradescope a hidden case is never shown to a student.
    presentation.hideCounterexamples = true;
    lead_ = leadText(findingsOf(grade, presentation), Palette(), wording_);
  }

  void addTo(Json& tests) const {
    const auto error = lead_.empty() ? say("No file for this problem was found.") : lead_;
    const auto name = title_ + ": " + say(nameOf(grade_.verdict));
    if (grade_.verdict == Verdict::NotGraded) {
      // A doubt about the files is the student's to mend. Any other cause may quote a hidden case.
      const auto& cause = grade_.evidence.error;
      const bool isTheirs = grade_.evidence.sources.empty();
      tests.push_back(
          testEntry(title_ + ": " + say("not graded"), isTheirs ? "visible" : "hidden", false,
                    cause && !isTheirs ? describe(wording_.translated(*cause)) : error));
    } else if (grade_.evidence.groups.empty()) {
      tests.push_back(scored(testEntry(name, "visible", false, error),
                             grade_.automaticScore.value(), problem_.automaticPoints()));
    } else {
      addGroups(tests);
      addRulesAndOwnTests(tests);
      if (!std::ranges::all_of(problem_.groups, &GroupSummary::visible)) {
        tests.push_back(verdictTest());
      }
    }
    if (grade_.mark) {
      tests.push_back(markTest());
    }
  }

 private:
  std::string say(std::string_view pattern, const auto&... values) const {
    return wording_(pattern, values...);
  }

  std::string failureText(const FailedCase& failure) const {
    auto text = fmt::format("\n{}\n", say(nameOf(failure.verdict)));
    for (const auto& row : rowsOf(failure, problem_, wording_)) {
      text += fmt::format("{}:\n{}\n", row.label,
                          printableBlock(row.text.empty() ? say("(empty)") : row.text, "  "));
    }
    return text + detailsText(failure, notesOn(failure), Palette(), wording_);
  }

  std::string groupText(const GroupCount& group) const {
    const auto& evidence = grade_.evidence;
    auto text = say("{} of {} cases pass", group.passed, group.total) + ".\n";
    if (evidence.counterexample && evidence.counterexample->group == group.name) {
      return text + failureText(*evidence.counterexample);
    }
    const auto failure = std::ranges::find(evidence.failures, group.name, &FailedCase::group);
    return failure != evidence.failures.end() ? text + failureText(*failure) : text;
  }

  void addGroups(Json& tests) const {
    // Said at once only where a visible group fails, or it would tell that a hidden one does.
    auto unsaid = lead_.empty() ? "" : lead_ + "\n";
    for (std::size_t i = 0; i < grade_.evidence.groups.size(); ++i) {
      const auto& group = grade_.evidence.groups[i];
      const auto& summary = problem_.groups.at(i);
      const bool passed = group.passed == group.total;
      const auto opening = summary.visible && !passed ? std::exchange(unsaid, "") : "";
      tests.push_back(scored(
          testEntry(title_ + ": " + wording_.about(problem_, group.name),
                    summary.visible ? "visible" : "hidden", passed, opening + groupText(group)),
          grade_.groupScores.at(i), summary.points));
    }
  }

  void addRulesAndOwnTests(Json& tests) const {
    for (const auto& broken : grade_.evidence.brokenRules) {
      tests.push_back(testEntry(title_ + ": " + say("broken rule"), "visible", false,
                                ruleRemark(broken, problem_, wording_) + "\n" +
                                    describe(wording_.translated(broken.breach)) + "\n"));
    }
    if (const auto& own = grade_.evidence.ownTests) {
      auto test = testEntry(
          title_ + ": " + say("own tests"), "hidden", own->noticed == own->versions,
          say("They notice {} of {} wrong versions.", own->noticed, own->versions) + "\n");
      test["score"] = grade_.ownTestsScore;
      tests.push_back(std::move(test));
    }
  }

  /// Gradescope shows the total at once unless some test waits, and `hidden` ones do not count as
  /// waiting. This one does, or the total would tell how the hidden groups went.
  Json verdictTest() const {
    const auto points = pointsRemark(grade_, problem_, wording_);
    auto text = fmt::format("{}: {}.\n{}", say(nameOf(grade_.verdict)), points, lead_);
    if (!grade_.evidence.hint.empty()) {
      text += fmt::format("{}: {}\n", say("Hint"), wording_.about(problem_, grade_.evidence.hint));
    }
    return testEntry(title_, "after_published", grade_.verdict == Verdict::Accepted, text);
  }

  /// It waits too, since it tells the score.
  Json markTest() const {
    auto test = testEntry(title_ + ": " + say("From your teacher"), "after_published",
                          grade_.score >= grade_.automaticScore,
                          joined(markRemarks(grade_, problem_, wording_), "\n") + "\n");
    test["score"] = rounded(grade_.score.value_or(0) - grade_.automaticScore.value_or(0));
    return test;
  }

  const ProblemSummary& problem_;
  const Grade& grade_;
  Wording wording_;
  std::string title_;
  std::string lead_;
};

std::optional<double> autograderScore(const Grade& grade) {
  return grade.score || grade.mark ? grade.score : grade.automaticScore;
}

}  // namespace

std::optional<double> autograderScore(const StudentResult& student) {
  double total = 0;
  for (const auto& [id, grade] : student.problems) {
    const auto score = autograderScore(grade);
    if (!score) {
      return std::nullopt;
    }
    total += *score;
  }
  return rounded(total);
}

std::string gradescopeResults(const Results& results, const StudentResult& student) {
  const Wording say(results.presentation.language);
  auto tests = Json::array();
  std::string output;
  for (const auto& problem : results.problems) {
    const auto& grade = student.problems.at(problem.id);
    ProblemTests(problem, grade, results.presentation).addTo(tests);
    if (!autograderScore(grade)) {
      output += say("{} is not graded. This is not a zero: please tell your teacher.",
                    say.about(problem, problem.title)) +
                "\n";
    } else if (grade.awaitsRubric()) {
      output += say("{}: the teacher has {} more points to mark, which are not counted here.",
                    say.about(problem, problem.title), say.number(totalPoints(problem.rubric))) +
                "\n";
    }
  }
  for (const auto& warning : warningsForStudent(student.warnings, say)) {
    output += describe(warning) + "\n";
  }
  if (!student.unmatched.empty()) {
    output += say("Not used for any problem: {}", printable(joined(student.unmatched))) + "\n";
  }

  Json record{{"output", output}, {"output_format", "text"}, {"stdout_visibility", "hidden"}};
  if (const auto score = autograderScore(student)) {
    record["score"] = *score;
  } else {
    for (auto& test : tests) {
      test.erase("score");
    }
  }
  record["tests"] = std::move(tests);
  return record.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace grader
