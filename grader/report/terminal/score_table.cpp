#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/report/summary/marking.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/terminal/terminal.hpp"
#include "grader/report/wording/mark_remarks.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

Cell cellOf(const Grade& grade, const ProblemSummary& problem, const Wording& say) {
  const auto score = scoreInBrief(grade, say);
  // Beside a score, the mark of a missing solution would read as a minus sign.
  const auto mark =
      grade.verdict == Verdict::Missing && !score.empty() ? "" : markOf(grade.verdict);
  return {std::string(trimmed(fmt::format("{} {}", mark, score))), toneOf(grade, problem), true};
}

/// Ids are broken at their hyphens, to keep twelve columns within a terminal.
std::vector<TableRow> headerRows(const Results& results, const Wording& say) {
  std::vector<std::vector<std::string>> columns{{say("Student")}};
  for (const auto& problem : results.problems) {
    const auto broken = replaced(problem.id, "-", "-\n");
    auto& parts = columns.emplace_back();
    for (const auto part : lines(broken)) {
      const bool fits = !parts.empty() && parts.back().size() + part.size() <= 8;
      (fits ? parts.back() : parts.emplace_back()) += part;
    }
  }
  columns.push_back({say("Total")});
  std::vector<TableRow> rows(std::ranges::max(columns, {}, &std::vector<std::string>::size).size());
  for (auto& parts : columns) {
    parts.insert(parts.begin(), rows.size() - parts.size(), "");
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row].push_back({parts[row], Tone::Strong, !rows[row].empty()});
    }
  }
  return rows;
}

std::string footnotes(const Results& results, const Palette& palette, const Wording& say) {
  std::set<Verdict> seen;
  std::string adjustments;
  bool awaitsRubric = false;
  for (const auto& student : results.students) {
    for (const auto& [id, grade] : student.problems) {
      seen.insert(grade.verdict);
      awaitsRubric = awaitsRubric || grade.awaitsRubric();
      if (grade.mark && grade.mark->altersScore()) {
        const auto& problem = *std::ranges::find(results.problems, id, &ProblemSummary::id);
        adjustments += printable(fmt::format("* {}, {}: {}", say.quoted(displayName(student)), id,
                                             adjustmentRemark(grade, problem, say))) +
                       "\n";
      }
    }
  }
  seen.erase(Verdict::Accepted);
  std::vector<std::string> legend;
  legend.reserve(seen.size());
  for (const auto verdict : seen) {
    legend.push_back(fmt::format("{} {}", markOf(verdict), say(nameOf(verdict))));
  }
  if (awaitsRubric) {
    legend.push_back("+? " + say("the rubric is still to mark"));
  }
  std::string text;
  for (const auto& note : {joined(legend), scaleRemark(results, say)}) {
    text += note.empty() ? "" : palette(Tone::Faint, note) + "\n";
  }
  return text + adjustments;
}

}  // namespace

Tone toneOf(const Grade& grade, const ProblemSummary& problem) {
  if (!grade.score) {
    return Tone::Attention;
  }
  if (hasFullMarks(grade, problem)) {
    return Tone::Good;
  }
  if (grade.verdict == Verdict::Missing && grade.score == 0) {
    return Tone::Faint;
  }
  return *grade.score > 0 ? Tone::Partial : Tone::Bad;
}

std::string scoreTable(const Results& results, const Palette& palette) {
  const Wording say(results.presentation.language);
  auto rows = headerRows(results, say);
  auto& outOf = rows.emplace_back(TableRow{{say("out of"), Tone::Faint}});
  for (const auto& problem : results.problems) {
    outOf.push_back({say.number(problem.points), Tone::Faint, true});
  }
  outOf.push_back({say.number(fullMarks(results)), Tone::Faint, true});

  const bool isContest = results.scoring == Scoring::Contest;
  for (auto& row : rows) {
    row.insert(row.begin(), isContest ? 1 : 0, Cell());
  }
  for (const auto& [student, place] : standings(results)) {
    auto& row = rows.emplace_back();
    if (isContest) {
      row.push_back({place > 0 ? fmt::format("{}.", place) : "", Tone::Plain, true});
    }
    row.push_back({say.quoted(displayName(*student))});
    for (const auto& problem : results.problems) {
      row.push_back(cellOf(student->problems.at(problem.id), problem, say));
    }
    const auto total = shownTotal(results, *student);
    row.push_back(total ? Cell{say.number(*total), Tone::Strong, true}
                        : Cell{"?", Tone::Attention, true});
  }
  const auto notes = footnotes(results, palette, say);
  return layOut(rows, palette) + (notes.empty() ? "" : "\n" + notes);
}

}  // namespace grader
