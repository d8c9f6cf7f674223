#include <algorithm>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/mark/mark.hpp"
#include "grader/report/pages/markdown.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/pages/parts.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/mark_remarks.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

constexpr std::size_t mistakesOnPage = 30;

/// What their suspects say, if each has one and they all say the same.
std::string sharedReason(const Students& students, const ProblemSummary& problem,
                         const Wording& say) {
  std::set<std::string> reasons;
  for (const auto* student : students) {
    const auto& suspect = student->problems.at(problem.id).evidence.suspect;
    reasons.insert(suspect ? say.translated({suspect->why}).message.text() : "");
  }
  return reasons.size() == 1 ? *reasons.begin() : "";
}

/// One student's stands for them all.
void addCompileError(View& view, const Grade& grade, const Wording& say) {
  if (const auto cause = causeForTeacher(grade); cause && grade.verdict == Verdict::CompileError) {
    view.set({"hint", ""});
    view.set({"verdict", say.label(Verdict::CompileError)});
    view.add("error", diagnosticView(*cause, say));
  }
}

View mistakeView(const SharedMistake& mistake, const ProblemSummary& problem, const Wording& say) {
  const auto& [hint, smallest, students, repaired] = mistake;
  View view{
      {"hint", hint.empty() ? sharedReason(students, problem, say) : say.about(problem, hint)},
      {"verdict", say.label(smallest != nullptr ? smallest->verdict : Verdict::WrongAnswer)}};
  if (repaired != nullptr && repaired->repair) {
    view.set({"verdict", say("With this change, every case passes")});
    view.add("repair", repairView(repairedLines(*repaired->repair, *repaired)));
  }
  if (smallest != nullptr) {
    view.add("failure", failureView(*smallest, problem, say));
    const auto& cause =
        smallest->verdict == Verdict::WrongAnswer ? smallest->difference : smallest->explanation;
    if (cause) {
      view.add("explanation", diagnosticView({cause->message}, say));
    }
  }
  if (smallest == nullptr && !students.empty()) {
    addCompileError(view, students.front()->problems.at(problem.id), say);
  }
  addNames(view, students, problem, "../", say);
  return view;
}

void addMistakes(View& view, const Results& results, const ProblemSummary& problem,
                 const Wording& say) {
  Students others;
  std::size_t shown = 0;
  for (const auto& mistake : allMistakes(results, problem)) {
    if (++shown > mistakesOnPage) {
      others.insert(others.end(), mistake.students.begin(), mistake.students.end());
    } else {
      view.add("mistakes", mistakeView(mistake, problem, say));
    }
  }
  if (!others.empty()) {
    View rest{{"hint", ""}, {"verdict", say("Rarer mistakes")}};
    addNames(rest, others, problem, "../", say);
    view.add("mistakes", rest);
  }
}

void addRubric(View& view, const Results& results, const ProblemSummary& problem,
               const Wording& say) {
  for (const auto& item : problem.rubric) {
    std::vector<double> given;
    for (const auto& student : results.students) {
      if (const auto points = pointsGiven(student.problems.at(problem.id), item)) {
        given.push_back(*points);
      }
    }
    view.add("rubric", {{"title", say.about(problem, item.title)},
                        {"marked", given.size()},
                        {"mean", given.empty() ? "?" : say.number(meanOf(given))},
                        {"points", say.number(item.points)}});
  }
}

void addCasesToAdd(View& view, const Results& results, const ProblemSummary& problem,
                   const Wording& say) {
  for (const auto& missed : problem.casesToAdd) {
    View entry{{"input", trimmedEnd(missed.input)}, {"expected", trimmedEnd(missed.expected)}};
    entry.setWhole("yaml", std::string(trimmedEnd(missed.yaml)));
    addNames(entry, studentsAmong(results, missed.students), problem, "../", say);
    view.add("casesToAdd", entry);
  }
}

/// What the teacher is told of one student's solution.
void addSolution(View& view, const StudentResult& student, const ProblemSummary& problem,
                 const Wording& say) {
  const auto& grade = student.problems.at(problem.id);
  const auto& evidence = grade.evidence;
  if (const auto cause = causeForTeacher(grade)) {
    auto entry = studentLink(student, "../");
    entry.set({"anchor", anchorOf(problem)});
    entry.add("cause", diagnosticView({cause->message, cause->place}, say));
    entry.set({"edits", repairRemark(evidence, say)});
    view.add("suspects", entry);
  }
  if (!evidence.warnings.empty()) {
    auto entry = warningsView(evidence.warnings, true, say);
    entry.add("who", studentLink(student, "../"));
    view.add("warnings", entry);
  }
  if (grade.mark) {
    auto entry = studentLink(student, "../");
    entry.set({"anchor", anchorOf(problem)});
    for (const auto& remark : markRemarks(grade, problem, say)) {
      entry.add("remarks", {{"text", remark}});
    }
    view.add("marks", entry);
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
            {"toMark", counts.toMark.empty() ? "" : say("{} to mark", counts.toMark.size())},
            {"notGraded", counts.notGraded > 0 ? say("{} not graded", counts.notGraded) : ""}};
  view.setWhole("statement", statementHtml(say.statement(problem)));
  if (!counts.scores.empty()) {
    view.add("spread", histogramView(counts.scores, problem.points, say));
  }
  for (std::size_t i = 0; i < problem.groups.size() && counts.tested > 0; ++i) {
    view.add("groups", {{"name", say.about(problem, problem.groups[i].name)},
                        {"percent", percentOf(counts.passedGroups[i], counts.tested)}});
  }
  addCasesToAdd(view, results, problem, say);
  addRubric(view, results, problem, say);
  addMistakes(view, results, problem, say);
  addAllNames(view, results);
  for (const auto& hard : problem.hardestCases) {
    view.add("hardest", {{"input", trimmedEnd(hard.input)},
                         {"expected", trimmedEnd(hard.expected)},
                         {"group", say.about(problem, hard.group)},
                         {"failures", hard.failures}});
  }
  for (const auto& student : results.students) {
    addSolution(view, student, problem, say);
  }
  for (const auto& ranking : rankings(results, problem)) {
    view.add("rankings", rankingView(ranking, problem));
  }
  return view.render("report/web/problem.html", say);
}

}  // namespace grader
