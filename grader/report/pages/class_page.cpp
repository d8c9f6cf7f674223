#include <algorithm>
#include <array>
#include <ctime>
#include <set>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/pages/parts.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/problem_digest.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/mark_remarks.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

/// In UTC, so that a page does not depend on where it was made.
std::string saveTime(std::int64_t milliseconds) {
  return fmt::format("{:%F %T}", fmt::gmtime(static_cast<std::time_t>(milliseconds / 1000)));
}

void addStudentsMatters(View& view, const Results& results, const StudentResult& student,
                        const Wording& say) {
  const auto about = [&](const char* list, View item) {
    item.add("who", studentLink(student, ""));
    view.add(list, item);
  };
  for (const auto& file : student.unmatched) {
    about("unmatched", {{"file", file}});
  }
  for (const auto& warning : student.warnings) {
    about("warnings", diagnosticView(warning, say));
  }
  if (student.receipt.isLate) {
    about("late", {{"text", lateRemark(student, say)}});
  }
  if (!trimmed(student.notes).empty()) {
    about("notes", {{"text", say.relayed(excerpt(trimmed(student.notes), 4000))}});
  }
  for (const auto& problem : results.problems) {
    if (const auto& grade = student.problems.at(problem.id);
        grade.mark && grade.mark->altersScore()) {
      about("adjustments", {{"problem", say.about(problem, problem.title)},
                            {"text", adjustmentRemark(grade, problem, say)}});
    }
  }
}

View casesToAddView(const Results& results, const ProblemSummary& problem, const Wording& say) {
  std::vector<std::string> ids;
  for (const auto& missed : problem.casesToAdd) {
    ids.insert(ids.end(), missed.students.begin(), missed.students.end());
  }
  View view{{"problem", say.about(problem, problem.title)},
            {"problemPage", pageName(problem.id)},
            {"cases", say("{} case to add|{} cases to add", problem.casesToAdd.size())}};
  addNames(view, studentsAmong(results, ids), problem, "", say);
  return view;
}

void addWorkToMark(View& view, const Results& results, const ProblemSummary& problem,
                   const Wording& say) {
  const auto add = [&](const char* list, const Students& students) {
    if (!students.empty()) {
      View entry{{"problem", say.about(problem, problem.title)}};
      addNames(entry, students, problem, "", say);
      view.add(list, entry);
    }
  };
  const auto counts = tally(results, problem);
  add("toMark", counts.toMark);
  add("zeros", counts.zeros);
}

View attentionView(const Results& results, const Wording& say) {
  View view;
  for (const auto& [problem, reason, students] : ungraded(results)) {
    View entry{{"problem", say.about(*problem, problem->title)}};
    if (reason != nullptr) {
      entry.add("reason", diagnosticView(*reason, say));
    }
    addNames(entry, students, *problem, "", say);
    view.add("ungraded", entry);
  }
  for (const auto& problem : results.problems) {
    addWorkToMark(view, results, problem, say);
    if (!problem.casesToAdd.empty()) {
      view.add("casesToAdd", casesToAddView(results, problem, say));
    }
  }
  for (const auto& file : results.unmatched) {
    view.add("unmatched", {{"file", file}});
  }
  for (const auto& warning : classWarnings(results)) {
    view.add("warnings", diagnosticView(warning, say));
  }
  for (const auto& student : results.students) {
    addStudentsMatters(view, results, student, say);
  }
  const auto has = [&](const char* list) { return view.has(list); };
  view.set({"any",
            std::ranges::any_of(std::array{"ungraded", "toMark", "zeros", "casesToAdd", "unmatched",
                                           "warnings", "late", "notes", "adjustments"},
                                has)});
  return view;
}

View scoreCellView(const Grade& grade, const ProblemSummary& problem, const Wording& say) {
  auto remarks = markRemarks(grade, problem, say);
  if (grade.evidence.repair) {
    remarks.push_back(say("Repair") + ": " + repairRemark(grade.evidence, say));
  }
  return {{"style", styleOf(grade, problem)},
          {"anchor", anchorOf(problem)},
          {"score", scoreInBrief(grade, say)},
          {"mark", grade.verdict == Verdict::Accepted ? "✓" : markOf(grade.verdict)},
          {"remarks", joined(remarks, "\n")}};
}

void addScoreRows(View& view, const Results& results, const Wording& say) {
  const bool isContest = results.scoring == Scoring::Contest;
  const bool showsSaves = isContest && std::ranges::any_of(results.students, [](const auto& one) {
                            return one.lastSave.has_value();
                          });
  view.set({"contest", isContest});
  view.set({"saves", showsSaves});
  std::set<Verdict> seen;
  for (const auto& [student, place] : standings(results)) {
    auto row = studentLink(*student, "");
    const auto total = shownTotal(results, *student);
    row.set({"id", excerpt(student->id, 200)});
    row.set({"total", total ? say.number(*total) : ""});
    if (isContest) {
      row.set({"place", place > 0 ? std::to_string(place) : "?"});
    }
    if (showsSaves) {
      row.set({"saved", student->lastSave ? saveTime(student->lastSave.value()) : "-"});
    }
    for (const auto& problem : results.problems) {
      const auto& grade = student->problems.at(problem.id);
      row.add("cells", scoreCellView(grade, problem, say));
      seen.insert(grade.verdict);
    }
    view.add("rows", row);
  }
  for (const auto verdict : seen) {
    view.add("legend", {{"mark", verdict == Verdict::Accepted ? "✓" : markOf(verdict)},
                        {"verdict", say.label(verdict)}});
  }
}

}  // namespace

std::string classPage(const Results& results, bool hasSimilarWork) {
  const Wording say(results.presentation.language);
  View view{{"lang", say.language()},
            {"title", results.scoring == Scoring::Contest ? say("Ranking") : say("Class results")},
            {"similar", hasSimilarWork},
            {"studentCount", say("{} student|{} students", results.students.size())},
            {"problemCount", say("{} problem|{} problems", results.problems.size())},
            {"full", say.number(fullMarks(results))},
            {"scoring", scoringRemark(results.scoring, say)},
            {"scale", scaleRemark(results, say)},
            {"sandbox", results.sandbox.empty() ? "" : say("Sandbox: {}.", results.sandbox)}};
  view.add("attention", attentionView(results, say));

  std::vector<double> totals;
  for (const auto& student : results.students) {
    if (const auto total = shownTotal(results, student)) {
      totals.push_back(*total);
    }
  }
  if (!totals.empty()) {
    view.add("spread", histogramView(totals, fullMarks(results), say));
  }
  if (totals.size() < results.students.size()) {
    view.set({"withoutTotal", say("{} student has no total yet.|{} students have no total yet.",
                                  results.students.size() - totals.size())});
  }
  for (const auto& problem : results.problems) {
    const auto counts = tally(results, problem);
    view.add("problems", {{"title", say.about(problem, problem.title)},
                          {"page", pageName(problem.id)},
                          {"anchor", anchorOf(problem)},
                          {"points", say.number(problem.points)},
                          {"accepted", counts.accepted},
                          {"handedIn", counts.handedIn},
                          {"percent", percentOf(counts.accepted, counts.handedIn)}});
  }
  addScoreRows(view, results, say);
  return view.render("report/web/class.html", say);
}

}  // namespace grader
