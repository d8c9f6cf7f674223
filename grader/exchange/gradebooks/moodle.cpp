#include <algorithm>
#include <array>
#include <iterator>
#include <set>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/wording/mark_remarks.hpp"

namespace grader {
namespace {

enum class Commentary { ScoresOnly, WithLeads };

/// Each problem's score, the sentence that its page leads with if it failed, and the mark.
std::string commentOn(const Results& results, const StudentResult& student, Commentary commentary) {
  constexpr std::size_t longestLead = 400;
  const Wording say(results.presentation.language);
  std::vector<std::string> lines;
  for (const auto& problem : results.problems) {
    const auto& grade = student.problems.at(problem.id);
    auto line = fmt::format("{}: {}/{}", problem.title, grade.score.value_or(0), problem.points);
    if (grade.mark && !grade.mark->reason.empty()) {
      line += " (" + grade.mark->reason + ")";
    }
    lines.push_back(line);
    if (commentary == Commentary::ScoresOnly) {
      continue;
    }
    if (const auto lead = leadLine(findingsOf(grade, results.presentation), say); !lead.empty()) {
      lines.push_back(excerpt(lead, longestLead));
    }
    std::ranges::move(markDetails(grade, problem, say), std::back_inserter(lines));
  }
  return joined(lines, "\n");
}

/// Moodle's reader of CSV takes a backslash for an escape.
constexpr auto commentEscapes = std::to_array<std::array<std::string_view, 2>>(
    {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\\", "&#92;"}, {"\n", "<br>"}});

std::string commentHtml(std::string text) {
  for (const auto& [plain, escaped] : commentEscapes) {
    text = replaced(text, plain, escaped);
  }
  return "<p>" + text + "</p>";
}

/// The same for a comment as we write it, and as the next worksheet gives it back.
std::string commentLetters(std::string text) {
  if (text.starts_with("<p>") && text.ends_with("</p>")) {
    text = text.substr(3, text.size() - 7);
    std::for_each(commentEscapes.rbegin(), commentEscapes.rend(),
                  [&](const auto& escape) { text = replaced(text, escape[1], escape[0]); });
  }
  auto letters = toCodePoints(text);
  std::erase_if(letters, isSpace);
  return toUtf8(letters);
}

/// A worksheet has the editor's comments without their links, pictures and formatting, and with
/// three spaces for the end of a paragraph. Uploading that would replace the real comment.
bool isHarmedByUpload(std::string_view comment) {
  return contains(comment, "   ") || contains(comment, "\\\"") || comment.ends_with('\\');
}

std::size_t worksheetColumn(const ClassList& worksheet, std::string_view english,
                            std::string_view italian) {
  const auto column = worksheet.column({english, italian});
  if (!column) {
    throw InputError(Message("has no '{}' or '{}' column: expected the grading worksheet of a "
                             "Moodle assignment that is graded in points",
                             english, italian),
                     {worksheet.fileName, worksheet.rows.front().line});
  }
  return *column;
}

/// Why the Status column keeps our grade out of this row; empty if it does not.
Message reasonToHold(const GradeRow& row, const FillOptions& options) {
  const auto& status = row.listed.status;
  const auto name = rowName(row.listed);
  if (status.work != MoodleStatus::Work::None && handedInNothing(*row.result)) {
    return Message(
        "{} gets no zero, since Moodle says '{}'; download the work again, or set a "
        "score in adjustments.yaml",
        name, status.summary);
  }
  const bool isSettled = status.work == MoodleStatus::Work::Submitted ||
                         std::ranges::all_of(row.result->problems, [](const auto& one) {
                           return one.second.mark && one.second.mark->score;
                         });
  if (status.extension.empty() || isSettled || options.overwrite) {
    return {};
  }
  const auto end = latestEndOfExtension(status);
  if (!end) {
    return Message(
        "{} has an extension until '{}', which cannot be read as a date; the row is "
        "left as it was, unless you add --overwrite",
        name, status.extension);
  }
  return *end < options.downloadedAt
             ? Message()
             : Message(
                   "{} has an extension until {}; the row is left as it was, unless you add "
                   "--overwrite",
                   name, status.extension);
}

/// Returns whether the cell can be uploaded as it now is.
bool fillComment(const Results& results, ClassList& worksheet, const GradeRow& row,
                 std::size_t column, bool overwrite, FilledSheet& filled) {
  auto& cells = worksheet.rows[row.listed.row];
  const auto written = cells.text(column);
  const auto found = commentLetters(written);
  const auto comment = commentOn(results, *row.result, Commentary::WithLeads);
  const auto scores = commentOn(results, *row.result, Commentary::ScoresOnly);
  const auto cell = row.listed.student.platformId + " comment";
  const bool isFragile = isHarmedByUpload(cells.cells[column]);
  // A comment that is only a picture or a recording comes as spaces.
  const bool isOurs = found.empty()
                          ? !isFragile
                          : isOursToFill(filled.exported, cell, found) ||
                                found == commentLetters(comment) || found == commentLetters(scores);
  if (row.isHeld || !row.result->score) {
    return !isFragile || (isOurs && !contains(written, "\\"));
  }
  if (!isOurs) {
    constexpr std::size_t longestQuoted = 80;
    filled.warnings.push_back({Message(overwrite ? "the comment of {} is replaced: '{}'"
                                                 : "{} already has a comment, which is kept: '{}'",
                                       rowName(row.listed), excerpt(written, longestQuoted)),
                               worksheet.placeOf(row.listed)});
    if (!overwrite) {
      return !isFragile;
    }
  }
  noteExported(filled.exported, cell, commentLetters(comment));
  setCell(cells, column, commentHtml(comment));
  return true;
}

std::vector<Message> uploadAdvice(const ClassList& worksheet, const FilledSheet& filled) {
  std::vector<Message> advice{
      Message("Upload the grades first and the feedback zip last, or Moodle skips the grades and "
              "does not say so."),
      Message(worksheet.column({"Identificativo"})
                  ? "In Italian, Moodle also skips every grade that it already has, unless you "
                    "tick \"Consenti la modifica di record...\" (\"Allow updating records that "
                    "have been modified more recently\"). That "
                    "can replace marks entered since this worksheet was downloaded."
                  : "Moodle also skips rows that changed after this worksheet was downloaded. "
                    "Export again with a new worksheet, or tick \"Allow updating records that have "
                    "been modified more recently\" to replace them.")};
  if (!filled.gradesOnly.empty()) {
    advice.push_back(Message(
        "Upload both worksheets. moodle-grades-only.csv has the students with a comment of yours, "
        "and leaves the comments as they are."));
  }
  return advice;
}

}  // namespace

std::string moodleComment(const Results& results, const StudentResult& student) {
  return commentHtml(commentOn(results, student, Commentary::WithLeads));
}

FilledSheet fillWorksheet(const Results& results, ClassList worksheet, const FillOptions& options) {
  worksheetColumn(worksheet, "Identifier", "Identificativo");
  const auto grade = worksheetColumn(worksheet, "Grade", "Valutazione");
  const auto maximum = worksheetColumn(worksheet, "Maximum grade", "Valutazione massima");
  const auto comment = worksheet.column({"Feedback comments", "Commenti", "Commenti di feedback"});
  const auto changeable =
      worksheet.column({"Grade can be changed", "La valutazione può essere cambiata"});

  std::set<std::size_t> leftOut;
  for (std::size_t i = 1; comment && i < worksheet.rows.size(); ++i) {
    auto& cells = worksheet.rows[i].cells;
    cells.resize(std::max(cells.size(), *comment + 1));
    if (isHarmedByUpload(cells[*comment])) {
      leftOut.insert(i);
    }
  }
  auto filled = matchRows(results, worksheet, options);
  std::vector gradesOnly{worksheet.rows.front()};
  for (auto& row : filled.rows) {
    const auto& cells = worksheet.rows[row.listed.row];
    const auto warn = [&](Message message) {
      filled.warnings.push_back({std::move(message), worksheet.placeOf(row.listed)});
    };
    if (const auto reason = reasonToHold(row, options); !reason.empty()) {
      row.isHeld = true;
      warn(reason);
    } else if (!row.listed.status.remarks.empty()) {
      warn(Message("Moodle says of {}: {}", rowName(row.listed), row.listed.status.remarks));
    }
    const GradeColumn grades{grade, "grade", maximumIn(worksheet, cells, maximum)};
    const bool hasChanged = fillGrade(results, worksheet, row, grades, options.overwrite, filled);
    if (!comment || fillComment(results, worksheet, row, *comment, options.overwrite, filled)) {
      leftOut.erase(row.listed.row);
    } else if (hasChanged) {
      gradesOnly.push_back(cells);
    }
    if (cells.text(changeable) == "No") {
      warn(Message("Moodle has locked the grade of {}, and will skip it", rowName(row.listed)));
    }
  }

  std::vector<SheetRow> uploaded;
  for (std::size_t i = 0; i < worksheet.rows.size(); ++i) {
    if (!leftOut.contains(i)) {
      uploaded.push_back(worksheet.rows[i]);
    }
  }
  // Moodle does not use it, and cannot read it back if it holds `"\""`.
  const auto onlineText = worksheet.column({"Online text", "Testo online"});
  filled.bytes = bytesWithout(uploaded, {onlineText});
  filled.gradesOnly = gradesOnly.size() > 1 ? bytesWithout(gradesOnly, {onlineText, comment}) : "";
  filled.advice = uploadAdvice(worksheet, filled);
  return filled;
}

}  // namespace grader
