#include <xlsxwriter.h>

#include <limits>
#include <memory>
#include <set>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/mark/mark.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/mark_remarks.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

/// Filled cell by cell, in reading order.
class Sheet {
 public:
  Sheet(lxw_worksheet* sheet, lxw_format* heading, const Wording& say)
      : sheet_(sheet), heading_(heading), say_(say) {}

  void heading(std::string_view title, double width = 0) {
    width = std::max(width, static_cast<double>(std::min<std::size_t>(title.size(), 24) + 4));
    worksheet_set_column(sheet_, column_, column_, width, nullptr);
    lastColumn_ = column_;
    text(title);
  }

  /// A string cell is never read as a formula, whatever it starts with.
  void text(std::string_view value) {
    constexpr std::size_t longest = 4000;
    worksheet_write_string(sheet_, row_, column_++,
                           documentText(say_.quoted(excerpt(value, longest))).c_str(),
                           row_ == 0 ? heading_ : nullptr);
  }

  void number(std::optional<double> value) {
    if (value) {
      worksheet_write_number(sheet_, row_, column_, *value, nullptr);
    }
    ++column_;
  }

  void startRow() {
    ++row_;
    column_ = 0;
  }

  void finishTable() {
    worksheet_freeze_panes(sheet_, 1, 2);
    worksheet_autofilter(sheet_, 0, 0, row_, lastColumn_);
  }

 private:
  lxw_worksheet* sheet_;
  lxw_format* heading_;
  Wording say_;
  lxw_row_t row_ = 0;
  lxw_col_t column_ = 0;
  lxw_col_t lastColumn_ = 0;
};

class Workbook {
 public:
  explicit Workbook(const std::filesystem::path& folder)
      : folder_(folder), file_(folder / "draft.xlsx") {
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder_.data()};
    book_.reset(workbook_new_opt(file_.c_str(), &options));
    check(book_ ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
    // Any fixed date, so that the same grades make the same file.
    lxw_doc_properties properties{.created = 946'684'800};
    workbook_set_properties(book_.get(), &properties);
    heading_ = workbook_add_format(book_.get());
    format_set_bold(heading_);
    format_set_bottom(heading_, LXW_BORDER_THIN);
  }

  /// With the columns that say who a row is about.
  Sheet addSheet(std::string_view title, const Wording& say) {
    auto* added = workbook_add_worksheet(book_.get(), freeName(title).c_str());
    check(added != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    Sheet sheet(added, heading_, say);
    sheet.heading(say("Id"), 16);
    sheet.heading(say("Name"), 26);
    return sheet;
  }

  std::string close() {
    check(workbook_close(book_.release()));
    auto bytes = readFile(file_, std::numeric_limits<std::uintmax_t>::max());
    std::filesystem::remove(file_);
    return bytes;
  }

 private:
  void check(lxw_error error) const {
    if (error != LXW_NO_ERROR) {
      throw InputError(Message("cannot be written: {}", lxw_strerror(error)), {file_});
    }
  }

  /// Excel allows 31 characters, not all of them, and does not tell upper from lower case.
  std::string freeName(std::string_view title) {
    auto letters = toCodePoints(printable(title)).substr(0, 26);
    const auto isRefused = [](char32_t letter) {
      return letter >= 0xfffe ||
             std::u32string_view(U"[]:*?/\\'").find(letter) != std::string::npos;
    };
    std::ranges::replace_if(letters, isRefused, U'_');
    auto name = toUtf8(letters);
    for (int copy = 2; !takenNames_.insert(upperCased(name)).second; ++copy) {
      name = toUtf8(letters) + " " + std::to_string(copy);
    }
    return name;
  }

  std::string folder_;
  std::filesystem::path file_;
  std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book_{nullptr, lxw_workbook_free};
  lxw_format* heading_ = nullptr;
  std::set<std::string> takenNames_{"", "HISTORY"};
};

void fillTotals(Sheet sheet, const Results& results, const Wording& say) {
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

void fillProblem(Sheet sheet, const Results& results, const ProblemSummary& problem,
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
