#include "grader/base/text/strings.hpp"
#include "grader/mark/mark.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/exports/workbook.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/mark_remarks.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

void fillTotals(WorkbookSheet sheet, const Results& results, const Wording& say) {
  const bool rescaled = results.presentation.scale.has_value();
  const bool isContest = results.scoring == Scoring::Contest;
  for (const auto& problem : results.problems) {
    sheet.heading(problem.id);
  }
  if (rescaled) {
    sheet.heading(say("Points"));
  }
  sheet.heading(say("Total"));
  if (isContest) {
    sheet.heading(say("Place"));
  }
  sheet.heading(say("Remarks"), 60);
  for (const auto& [student, place] : standings(results)) {
    sheet.startRow();
    sheet.text(student->id);
    sheet.text(student->name);
    for (const auto& problem : results.problems) {
      sheet.number(student->problems.at(problem.id).score);
    }
    if (rescaled) {
      sheet.number(student->score);
    }
    sheet.number(shownTotal(results, *student));
    if (isContest) {
      sheet.number(place > 0 ? std::optional(static_cast<double>(place)) : std::nullopt);
    }
    std::vector remarks{student->score ? "" : say.label(Verdict::NotGraded),
                        lateRemark(*student, say), marksRemark(results, *student, say)};
    std::erase(remarks, "");
    sheet.text(joined(remarks, ". "));
  }
  sheet.finishTable();
  sheet.startRow();
  sheet.startRow();
  sheet.text(scaleRemark(results, say));
}

void fillProblem(WorkbookSheet sheet, const Results& results, const ProblemSummary& problem,
                 const Wording& say) {
  sheet.heading(say("Verdict"), 22);
  sheet.heading(say("Score"));
  sheet.heading(say("Cases passed"));
  sheet.heading(say("Cases"));
  for (const auto& group : problem.groups) {
    sheet.heading(say.about(problem, group.name));
  }
  for (const auto& item : problem.rubric) {
    sheet.heading(say.about(problem, item.title));
  }
  sheet.heading(say("Hint"), 60);
  sheet.heading(say("Remarks"), 60);
  sheet.heading(say("Where it goes wrong"), 60);
  sheet.heading(say("Repair"), 60);
  for (const auto& student : results.students) {
    const auto& grade = student.problems.at(problem.id);
    sheet.startRow();
    sheet.text(student.id);
    sheet.text(student.name);
    sheet.text(say(nameOf(grade.verdict)));
    sheet.number(grade.score);
    const bool counted = grade.verdict != Verdict::NotGraded;
    sheet.number(counted ? std::optional(static_cast<double>(grade.evidence.passed))
                         : std::nullopt);
    sheet.number(static_cast<double>(grade.evidence.total));
    for (std::size_t i = 0; i < problem.groups.size(); ++i) {
      sheet.number(i < grade.groupScores.size() ? std::optional(grade.groupScores[i])
                                                : std::nullopt);
    }
    for (const auto& item : problem.rubric) {
      sheet.number(pointsGiven(grade, item));
    }
    sheet.text(say.about(problem, grade.evidence.hint));
    auto remarks = markRemarks(grade, problem, say);
    if (grade.evidence.error && !grade.isAdjusted()) {
      remarks.insert(remarks.begin(), say.translated(*grade.evidence.error).message.text());
    }
    sheet.text(joined(remarks, "; "));
    sheet.text(causeRemark(grade, say));
    sheet.text(repairRemark(grade.evidence, say));
  }
  sheet.finishTable();
}

}  // namespace

std::string gradesXlsx(const Results& results, const std::filesystem::path& workFolder) {
  const Wording say(results.presentation.language);
  Workbook book(workFolder);
  fillTotals(book.addSheet(say("Grades"), say), results, say);
  for (const auto& problem : results.problems) {
    fillProblem(book.addSheet(problem.id, say), results, problem, say);
  }
  return book.close();
}

}  // namespace grader
