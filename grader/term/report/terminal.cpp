#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/term/report/notices.hpp"
#include "grader/term/report/reports.hpp"
#include "grader/term/report/working.hpp"

namespace grader::term {
namespace {

Cell terminalCell(const Entry& entry, const Wording& say) {
  auto text = markText(entry, say);
  auto tone = entry.state == Entry::State::Marked ? Tone::Plain : Tone::Faint;
  if (entry.mark && entry.daysLate > 0) {
    text += " " + say("+{}d", entry.daysLate);
    tone = Tone::Partial;
  }
  if (entry.isDropped) {
    return {"(" + text + ")", Tone::Faint, true};
  }
  return {text, entry.state == Entry::State::Waiting ? Tone::Attention : tone, true};
}

Cell meanCell(std::optional<double> mean, bool isSettled, const Wording& say) {
  return mean ? Cell{say.number(*mean), Tone::Strong, true}
              : Cell{isSettled ? "" : "?", Tone::Attention, true};
}

std::string terminalLegend(const Gradebook& book, const Wording& say) {
  const auto any = [&](const auto& is) {
    return std::ranges::any_of(book.rows,
                               [&](auto& row) { return std::ranges::any_of(row.entries, is); });
  };
  std::vector<std::string> legend;
  if (any([](const Entry& entry) { return entry.mark && entry.daysLate > 0; })) {
    legend.push_back(say("+{}d", 2) + " " + say("{} day late|{} days late", 2));
  }
  if (any(&Entry::isDropped)) {
    legend.push_back("( ) " + say("dropped"));
  }
  if (any([](const Entry& entry) { return entry.state == Entry::State::Excused; })) {
    legend.push_back("EX " + say("excused"));
  }
  return joined(legend);
}

std::string noticeLine(const Notice& notice, const Wording& say) {
  constexpr std::size_t mostNamed = 8;
  std::vector<std::string> ids;
  for (std::size_t i = 0; i < std::min(notice.students.size(), mostNamed); ++i) {
    ids.push_back(notice.students[i]->id);
  }
  if (notice.students.size() > mostNamed) {
    ids.push_back("+" + std::to_string(notice.students.size() - mostNamed));
  }
  std::vector parts{notice.assignment != nullptr ? notice.assignment->id : "", joined(ids),
                    say.phrase(notice.message)};
  std::erase(parts, "");
  return printable(joined(parts, ": "));
}

}  // namespace

std::string gradebookTable(const Gradebook& book, const Palette& palette, const Wording& say) {
  const bool isUnderWay = book.isUnderWay();
  TableRow header{{say("Student"), Tone::Strong}};
  TableRow weights{{say("weight"), Tone::Faint}};
  for (const auto& assignment : book.course.assignments) {
    header.push_back({assignment.id, Tone::Strong, true});
    weights.push_back({amountText(assignment.weight, say), Tone::Faint, true});
  }
  header.push_back({isUnderWay ? say("So far") : say("Total"), Tone::Strong, true});
  weights.push_back({"/" + say.number(book.course.scale), Tone::Faint, true});
  std::vector rows{header, weights};
  for (const auto& row : book.rows) {
    auto& cells = rows.emplace_back(TableRow{{say.quoted(shownName(row))}});
    for (const auto& entry : row.entries) {
      cells.push_back(terminalCell(entry, say));
    }
    cells.push_back(meanCell(row.soFar, row.isComplete, say));
  }
  const auto legend = terminalLegend(book, say);
  return layOut(rows, palette) + (legend.empty() ? "" : "\n" + palette(Tone::Faint, legend) + "\n");
}

std::string attentionText(const Gradebook& book, const Wording& say) {
  std::string text;
  for (const auto& notice : noticesOf(book)) {
    text += "  " + noticeLine(notice, say) + "\n";
  }
  if (!text.empty()) {
    text = "\n" + say("Needs your attention") + ":\n" + text;
  }
  if (!book.questions.empty()) {
    text += "\n" + printable(pairingAdvice(book, say)) + "\n\n" + pairingsToFillIn(book, say);
  }
  return text;
}

}  // namespace grader::term
