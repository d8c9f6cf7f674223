#include "grader/serve/marking/marks.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/model/source_lines.hpp"
#include "grader/report/summary/line_diff.hpp"
#include "grader/report/summary/marking.hpp"

namespace grader::serve::marking {
namespace {

constexpr std::size_t longestRemark = 4000;
constexpr std::size_t mostLinesNamed = 6;

/// With either decimal mark.
double typedPoints(std::string_view typed, const std::string& name, double most) {
  const auto points = parseNumber<double>(replaced(trimmed(typed), ",", "."));
  if (!points || !std::isfinite(*points) || std::signbit(*points)) {
    throw InputError(
        Message("expected a number such as 10 or 2.5, found '{}'", excerpt(typed, 80)));
  }
  if (*points > most) {
    throw InputError(Message("{} is worth {} points at most", name, fmt::format("{}", most)));
  }
  return std::min(rounded(*points), most);
}

std::string typedRemark(std::string_view typed) {
  if (typed.size() > longestRemark) {
    throw InputError(Message("has {} bytes; the limit is {}", typed.size(), longestRemark));
  }
  return std::string(trimmed(withUnixLineEnds(toUtf8(toCodePoints(typed)))));
}

/// Says which work is being marked. A flag stays for as long as any older mark does.
MarkEntry aboutThisWork(const Answer& answer, MarkEntry entry, bool keepsOlderMarks = true) {
  const auto& grade = answer.grade;
  entry.mark.work =
      grade.isMarkedOnOtherWork() && keepsOlderMarks ? grade.setFor : digestOfWork(grade);
  return tidied(std::move(entry));
}

MarkEntry rescored(const Answer& answer, MarkEntry entry, std::optional<double> score,
                   std::optional<double> change, std::string reason) {
  auto& mark = entry.mark;
  if (change && !answer.grade.automaticScore) {
    throw InputError(
        Message("{} has no automatic score to change; give the whole score", answer.student.id));
  }
  if ((score || change) && reason.empty()) {
    throw InputError(Message("give a reason; the student will read it"));
  }
  mark.score = score;
  mark.change = change;
  mark.reason = std::move(reason);
  const bool keepsOlderMarks = !mark.rubric.empty() || !mark.comments.empty();
  return aboutThisWork(answer, std::move(entry), keepsOlderMarks);
}

std::string linesOf(const std::vector<Edit>& edits) {
  std::vector<std::string> places;
  for (const auto& edit : edits) {
    if (places.size() == mostLinesNamed) {
      places.emplace_back("…");
      break;
    }
    places.push_back(fmt::format("{}:{}", edit.file, edit.line));
  }
  return joined(places);
}

std::string textOf(const DiffLine& line) {
  std::string text;
  for (const auto& stretch : line.stretches) {
    text += stretch.text;
  }
  return text;
}

}  // namespace

MarkEntry withScore(const Answer& answer, MarkEntry entry, std::string_view typed,
                    std::string_view reason) {
  const auto text = replaced(replaced(trimmed(typed), "−", "-"), "–", "-");
  if (text.empty()) {
    return rescored(answer, std::move(entry), {}, {}, "");
  }
  const bool isChange = text.starts_with('+') || text.starts_with('-');
  const auto points =
      typedPoints(text.substr(isChange ? 1 : 0), answer.problem.id, answer.problem.points);
  if (!isChange) {
    return rescored(answer, std::move(entry), points, {}, typedRemark(reason));
  }
  const auto change = text.starts_with('-') && points > 0 ? -points : points;
  return rescored(answer, std::move(entry), {}, change, typedRemark(reason));
}

MarkEntry withRubricPoints(const Answer& answer, MarkEntry entry, const RubricItem& item,
                           std::string_view typed) {
  entry.mark.rubric.erase(item.id);
  if (!trimmed(typed).empty()) {
    entry.mark.rubric[item.id] = typedPoints(typed, item.id, item.points);
  }
  return aboutThisWork(answer, std::move(entry));
}

MarkEntry withComment(const Answer& answer, MarkEntry entry, Comment comment,
                      std::optional<std::size_t> replaced) {
  auto& comments = entry.mark.comments;
  comment.text = typedRemark(comment.text);
  const auto& sources = answer.grade.evidence.sources;
  const auto source = std::ranges::find(sources, comment.file, &SourceText::name);
  if (comment.line == 0 || comment.text.empty()) {
    comment = {.text = comment.text};
  } else if (source == sources.end() || comment.line > lines(source->text).size()) {
    throw InputError(Message("{} has no line {}", excerpt(comment.file), comment.line));
  }

  if (replaced && *replaced < comments.size()) {
    comments[*replaced] = std::move(comment);
    std::erase(comments, Comment());
  } else if (comment.text.empty()) {
    throw InputError(Message("a comment needs a text"));
  } else if (std::ranges::count(comments, comment) == 0) {
    comments.push_back(std::move(comment));
  }
  return aboutThisWork(answer, std::move(entry));
}

MarkEntry confirmed(const Answer& answer, MarkEntry entry) {
  return aboutThisWork(answer, std::move(entry), false);
}

MarkEntry leftAsItIs(const Answer& answer, MarkEntry entry, const Wording& say) {
  entry.leftAsIs = runOf(answer.grade);
  if (!isUnmarkedZero(answer.grade)) {
    return entry;
  }
  return withComment(answer, std::move(entry), {.text = say("Your teacher has read this work.")},
                     {});
}

std::optional<Correction> correctionBy(const Repair& repair, const Answer& answer) {
  const auto& problem = answer.problem;
  // Each group's points are rounded.
  const auto slack = 0.005 * static_cast<double>(problem.groups.size() + 1);
  if (problem.automaticPoints() - totalPoints(problem.groups) > slack) {
    return std::nullopt;
  }
  Correction correction{.earns = problem.automaticPoints()};
  for (const auto& edit : repair.edits) {
    correction.edits.push_back(onWholeLine(edit, answer.grade.evidence));
  }
  return correction;
}

std::vector<Edit> editsBetween(const SourceText& before, const std::string& after) {
  std::vector<Edit> edits;
  Edit above{before.name, 0};  // The last line that both have.
  std::size_t next = 0;        // The edit that takes the next new line.
  bool isInChange = false;
  const auto old = lines(before.text);
  for (const auto& line : lineDiff({1, after, before.text}, before.text.size() + after.size())) {
    const auto text = textOf(line);
    if (line.side == DiffLine::Side::Both) {
      above = {before.name, line.number, text, text};
      next = edits.size();
      isInChange = false;
    } else if (line.side == DiffLine::Side::Got) {
      edits.push_back({before.name, line.number, text, ""});
      isInChange = true;
    } else if (next < edits.size()) {
      edits[next++].after = text;
    } else if (isInChange || above.line > 0) {
      auto& edit = std::exchange(isInChange, true) ? edits.back() : edits.emplace_back(above);
      edit.after += "\n" + text;
      next = edits.size();
    } else {
      above.after += text + "\n";
      const std::string first(old.empty() ? "" : old.front());
      edits = {{before.name, 1, first, above.after + first}};
      next = edits.size();
    }
  }
  return edits;
}

MarkEntry withCorrection(const Answer& answer, MarkEntry entry, const Correction& correction,
                         const CorrectionTerms& terms, const Wording& say) {
  const auto cost = typedPoints(terms.cost, answer.problem.id, answer.problem.points);
  const auto score = rounded(std::max(0.0, correction.earns - cost));
  const auto automatic = answer.grade.automaticScore.value_or(0);
  if (score < automatic) {
    throw InputError(Message("at this cost {} would get {}, which is less than the {} earned",
                             answer.student.id, say.number(score), say.number(automatic)));
  }
  auto reason = typedRemark(terms.reason);
  if (reason.empty()) {
    reason = say("Corrected by your teacher: {}", linesOf(correction.edits)) +
             (cost > 0 ? fmt::format(" (−{})", say.number(cost)) : "");
  }
  // A whole score would leave the rubric out.
  entry = answer.problem.rubric.empty()
              ? rescored(answer, std::move(entry), score, {}, reason)
              : rescored(answer, std::move(entry), {}, rounded(score - automatic), reason);
  auto& comments = entry.mark.comments;
  std::erase_if(comments, [&](const Comment& one) { return isStockRemark(one.text, say); });
  for (const auto& edit : terms.isShown ? correction.edits : std::vector<Edit>()) {
    const auto now = excerpt(trimmed(edit.after));
    comments.push_back(
        {edit.file, edit.line,
         say("Corrected by your teacher: {}", now.empty() ? say("this line goes") : now)});
  }
  return entry;
}

bool isStockRemark(std::string_view text, const Wording& say) {
  return text.starts_with(say("Corrected by your teacher: {}", "")) ||
         text == say("Your teacher has read this work.");
}

}  // namespace grader::serve::marking
