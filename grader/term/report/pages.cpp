#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/exchange/web_address.hpp"
#include "grader/report/pages/parts.hpp"
#include "grader/report/pages/view.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/mark_remarks.hpp"
#include "grader/term/report/notices.hpp"
#include "grader/term/report/reports.hpp"
#include "grader/term/report/working.hpp"

namespace grader::term {
namespace {

std::string_view styleOfEntry(const Entry& entry, double scale) {
  if (entry.state != Entry::State::Marked) {
    return entry.state == Entry::State::Waiting ? "pending" : "absent";
  }
  if (entry.mark == rounded(scale)) {
    return "good";
  }
  return entry.mark > 0.0 ? "partial" : "bad";
}

View entryView(const Gradebook& book, std::size_t index, const Entry& entry, const Wording& say) {
  const auto& assignment = book.course.assignments[index];
  return {{"mark", markText(entry, say)},
          {"style", styleOfEntry(entry, book.course.scale)},
          {"arithmetic", markArithmetic(book, index, entry, say)},
          {"remarks", entryRemarks(assignment, entry, say)},
          {"dropped", entry.isDropped}};
}

View termView(const Gradebook& book, const Wording& say) {
  View view{{"lang", say.language()},
            {"course", titleOf(book.course, say)},
            {"full", say.number(book.course.scale)},
            {"totalRule", totalRuleText(book.course, say)}};
  view.setWhole("term_css", compactFile("term/report/web/term.css"));
  std::map<std::string, std::vector<std::string>> titlesByRule;
  for (const auto& assignment : book.course.assignments) {
    if (assignment.late) {
      titlesByRule[lateRuleText(*assignment.late, say)].push_back(assignment.title);
    }
  }
  for (const auto& [rule, titles] : titlesByRule) {
    const bool isForAll = titles.size() == book.course.assignments.size();
    view.add("lateRules", {{"rule", rule}, {"for", isForAll ? "" : joined(titles)}});
  }
  return view;
}

View rowView(const Gradebook& book, const GradebookRow& row, const Wording& say) {
  View view{{"id", row.id},
            {"name", shownName(row)},
            {"page", "students/" + pageName(row.id)},
            {"mean", row.soFar ? say.number(*row.soFar) : ""},
            {"complete", row.isComplete},
            {"meanArithmetic", meanArithmetic(book, row, say)}};
  for (std::size_t i = 0; i < row.entries.size(); ++i) {
    const auto& entry = row.entries[i];
    auto cell = entryView(book, i, entry, say);
    cell.set({"late", entry.mark && entry.daysLate > 0 ? say("+{}d", entry.daysLate) : ""});
    if (entry.result != nullptr) {
      cell.set({"feedback",
                linkTo(book.course.assignments[i].id) + "students/" + pageName(entry.result->id)});
    }
    view.add("cells", cell);
  }
  return view;
}

View columnView(const Gradebook& book, std::size_t index, const std::filesystem::path& folder,
                const Wording& say) {
  const auto& assignment = book.course.assignments[index];
  View view{{"heading", assignment.title},
            {"weight", amountText(assignment.weight, say)},
            {"due", timeText(book.course, assignment.due)}};
  if (!book.results[index]) {
    return view;
  }
  std::vector<double> marks;
  std::size_t late = 0;
  for (const auto& row : book.rows) {
    if (const auto& entry = row.entries[index]; entry.state == Entry::State::Marked) {
      marks.push_back(entry.mark.value());
      late += entry.daysLate > 0 ? 1 : 0;
    }
  }
  view.set({"folder", linkTo(assignment.id)});
  view.set({"similar", exists(folder / assignment.id / "similar.html")});
  view.set({"marked", marks.size()});
  view.set({"late", late});
  view.set({"average", marks.empty() ? "" : say.number(meanOf(marks))});
  return view;
}

void addAttention(View& view, const Gradebook& book, const Wording& say) {
  for (const auto& notice : noticesOf(book)) {
    View item{{"message", say.phrase(notice.message)}};
    if (const auto* assignment = notice.assignment) {
      item.set({"assignment", assignment->title});
      const bool isGraded = book.results[assignment - book.course.assignments.data()] != nullptr;
      item.set({"folder", isGraded ? linkTo(assignment->id) : ""});
    }
    for (const auto* row : notice.students) {
      item.add("who", {{"name", shownName(*row)}, {"page", "students/" + pageName(row->id)}});
    }
    view.add(notice.holdsTotals ? "holding" : "warnings", item);
    view.set({"attention", true});
  }
  if (!book.questions.empty()) {
    view.set({"attention", true});
    view.set({"pairingAdvice", pairingAdvice(book, say)});
    view.setWhole("pairings", pairingsToFillIn(book, say));
  }
}

void addProblemRows(View& view, const Results& results, const StudentResult& result,
                    const Wording& say) {
  for (const auto& problem : results.problems) {
    const auto& grade = result.problems.at(problem.id);
    view.add("problems", {{"problem", say.about(problem, problem.title)},
                          {"tone", styleOf(grade, problem)},
                          {"verdict", say.label(grade.verdict)},
                          {"score", grade.score ? say.number(*grade.score) : "?"},
                          {"points", say.number(problem.points)},
                          {"adjustment", adjustmentRemark(grade, problem, say)}});
  }
}

}  // namespace

std::string linkTo(const std::string& assignment) {
  return percentEncoded(assignment) + "/";
}

std::string gradebookPage(const Gradebook& book, const std::filesystem::path& folder,
                          const Wording& say, const Serving* serving) {
  auto view = termView(book, say);
  view.set({"title", titleOf(book.course, say)});
  view.set({"studentCount", say("{} student|{} students", book.rows.size())});
  view.set({"assignmentCount", say("{} assignment|{} assignments", book.results.size())});
  view.set({"lateSign", say("+{}d", 2)});
  view.set({"lateWords", say("{} day late|{} days late", 2)});
  view.set({"underWay", book.isUnderWay()});
  view.set({"served", serving != nullptr});
  for (const auto& trouble : serving != nullptr ? serving->troubles : std::vector<Diagnostic>()) {
    view.add("troubles", diagnosticView(trouble, say));
  }
  addAttention(view, book, say);
  for (std::size_t i = 0; i < book.results.size(); ++i) {
    view.add("columns", columnView(book, i, folder, say));
  }
  std::vector<double> means;
  for (const auto& row : book.rows) {
    view.add("rows", rowView(book, row, say));
    if (row.soFar) {
      means.push_back(*row.soFar);
    }
  }
  if (!means.empty()) {
    view.add("spread", histogramView(means, book.course.scale, say));
  }
  return view.render("term/report/web/gradebook.html", say);
}

std::string studentTermPage(const Gradebook& book, const GradebookRow& row, const Wording& say) {
  auto view = termView(book, say);
  view.set({"title", shownName(row)});
  view.set({"mean", row.soFar ? say.number(*row.soFar) : ""});
  view.set({"complete", row.isComplete});
  view.set({"meanArithmetic", meanArithmetic(book, row, say)});
  for (std::size_t i = 0; i < row.entries.size(); ++i) {
    const auto& entry = row.entries[i];
    const auto& assignment = book.course.assignments[i];
    auto card = entryView(book, i, entry, say);
    card.set({"heading", assignment.title});
    card.set({"counts", entry.mark.has_value()});
    card.set({"weight", amountText(assignment.weight, say)});
    card.set({"due", timeText(book.course, entry.due)});
    card.set({"extended", entry.isExtended});
    card.set({"handedIn", timeText(book.course, entry.handedIn)});
    if (entry.state == Entry::State::Marked) {
      addProblemRows(card, *book.results[i], *entry.result, say);
    }
    view.add("cards", card);
  }
  return view.render("term/report/web/student.html", say);
}

}  // namespace grader::term
