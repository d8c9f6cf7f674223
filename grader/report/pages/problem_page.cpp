#include "grader/base/text/strings.hpp"
#include "grader/report/pages/markdown.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/pages/parts.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

constexpr std::size_t mistakesOnPage = 30;

void addMistakes(View& view, const Results& results, const ProblemSummary& problem,
                 const Wording& say) {
  Students others;
  std::size_t shown = 0;
  for (const auto& [hint, smallest, students] : sharedMistakes(results, problem)) {
    if (++shown > mistakesOnPage) {
      others.insert(others.end(), students.begin(), students.end());
      continue;
    }
    View mistake{
        {"hint", say.about(problem, hint)},
        {"verdict", say.label(smallest != nullptr ? smallest->verdict : Verdict::WrongAnswer)}};
    if (smallest != nullptr) {
      mistake.add("failure", failureView(*smallest, problem, say));
      if (smallest->explanation && smallest->verdict != Verdict::WrongAnswer) {
        mistake.add("explanation", diagnosticView({smallest->explanation.value().message}, say));
      }
    }
    addNames(mistake, students, problem, "../", say);
    view.add("mistakes", mistake);
  }
  if (!others.empty()) {
    View rest{{"hint", ""}, {"verdict", say("Rarer mistakes")}};
    addNames(rest, others, problem, "../", say);
    view.add("mistakes", rest);
  }
}

View rankingView(const Ranking& ranking, const ProblemSummary& problem) {
  View view{{"bytes", ranking.measure == Measure::Bytes},
            {"rules", ranking.measure == Measure::Rules},
            {"steps", ranking.measure == Measure::Steps}};
  for (const auto& [student, amount, place] : ranking.solutions) {
    auto row = studentLink(*student, "../");
    row.set({"place", place});
    row.set({"amount", amount});
    if (ranking.measure == Measure::Bytes) {
      row.set({"language", student->problems.at(problem.id).evidence.language});
    }
    view.add("rows", row);
  }
  return view;
}

}  // namespace

std::string problemPage(const Results& results, const ProblemSummary& problem) {
  const Wording say(results.presentation.language);
  const auto counts = tally(results, problem);
  View view{{"lang", say.language()},
            {"title", say.about(problem, problem.title)},
            {"points", say("{} point|{} points", say.number(problem.points))},
            {"handedIn", say("handed in by {} of {}", counts.handedIn, results.students.size())},
            {"accepted", say("{} accepted|{} accepted", counts.accepted)},
            {"tested", say("of {} solution run|of {} solutions run", counts.tested)},
            {"notGraded", counts.notGraded > 0 ? say("{} not graded", counts.notGraded) : ""}};
  view.setWhole("statement", statementHtml(say.statement(problem)));
  if (!counts.scores.empty()) {
    view.add("spread", histogramView(counts.scores, problem.points, say));
  }
  for (std::size_t i = 0; i < problem.groups.size() && counts.tested > 0; ++i) {
    view.add("groups", {{"name", say.about(problem, problem.groups[i].name)},
                        {"percent", percentOf(counts.passedGroups[i], counts.tested)}});
  }
  addMistakes(view, results, problem, say);
  if (!counts.uncompiled.empty()) {
    View uncompiled{{"hint", ""}, {"verdict", say.label(Verdict::CompileError)}};
    addNames(uncompiled, counts.uncompiled, problem, "../", say);
    view.add("mistakes", uncompiled);
  }
  for (const auto& hard : problem.hardestCases) {
    view.add("hardest", {{"input", trimmedEnd(hard.input)},
                         {"expected", trimmedEnd(hard.expected)},
                         {"group", say.about(problem, hard.group)},
                         {"failures", hard.failures}});
  }
  for (const auto& student : results.students) {
    const auto& grade = student.problems.at(problem.id);
    for (const auto& warning : grade.evidence.warnings) {
      auto entry = diagnosticView(warning, say);
      entry.add("who", studentLink(student, "../"));
      view.add("warnings", entry);
    }
    if (grade.adjustment) {
      auto entry = studentLink(student, "../");
      entry.set({"text", adjustmentRemark(grade, say)});
      view.add("adjustments", entry);
    }
  }
  for (const auto& ranking : rankings(results, problem)) {
    view.add("rankings", rankingView(ranking, problem));
  }
  return view.render("report/web/problem.html", say);
}

}  // namespace grader
