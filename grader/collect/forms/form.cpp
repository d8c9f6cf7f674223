#include "grader/collect/forms/form.hpp"

#include <algorithm>
#include <memory>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/forms/answers.hpp"
#include "grader/collect/forms/cells.hpp"
#include "grader/collect/matching/project_files.hpp"
#include "grader/collect/rosters/class_list.hpp"

namespace grader {
namespace {

constexpr std::size_t maxFormColumns = 1000;
constexpr std::size_t maxRowsOfOneStudent = 1000;

bool hasFormHeader(const NamedSheet& sheet) {
  return !sheet.rows.empty() && isFormHeader(sheet.rows[formHeaderIn(sheet.rows)]);
}

std::vector<SheetRow> responseRows(std::string_view bytes, const std::string& fileName) {
  auto sheets = parseSheets(bytes, fileName);
  if (std::ranges::any_of(sheets, hasFormHeader)) {
    std::erase_if(sheets, std::not_fn(hasFormHeader));
    if (sheets.size() > 1) {
      throw InputError(Message("has responses in '{}' and in '{}'; save the right sheet as CSV",
                               sheets[0].name, sheets[1].name),
                       {fileName});
    }
  }
  return sheets.empty() ? std::vector<SheetRow>() : std::move(sheets.front().rows);
}

std::string quotedHeadings(const SheetRow& header) {
  constexpr std::size_t mostShown = 12;
  std::vector<std::string> headings;
  for (std::size_t i = 0; i < std::min(header.cells.size(), mostShown); ++i) {
    headings.push_back("'" + excerpt(header.text(i), 60) + "'");
  }
  return joined(headings) + (header.cells.size() > mostShown ? ", …" : "");
}

void checkColumns(const FormSheet& sheet, const std::vector<FormResponse>& responses,
                  const KnownProblems* known) {
  const auto refuse = [&](const Message& cause) {
    throw InputError(Message("{}; its headings are {}", cause, quotedHeadings(sheet.header)),
                     {sheet.fileName, sheet.header.line});
  };
  const auto& answers = sheet.columns.answers;
  if (known != nullptr && answers.empty()) {
    refuse(
        Message("no column holds pasted code, as in the responses to a form (a list of students "
                "goes with --roster)"));
  }
  if (std::ranges::all_of(responses, [](const FormResponse& one) {
        return one.email.empty() && one.number.empty() && one.name.empty();
      })) {
    refuse(Message("no column says whose each row is: head one 'Name', 'Email' or 'Student ID'"));
  }
  const auto isForAnother = [&](const AnswerColumn& column) {
    return column.problem != nullptr &&
           std::ranges::count(known->catalog.chosen, column.problem->id, &Problem::id) == 0;
  };
  if (known != nullptr && std::ranges::all_of(answers, isForAnother)) {
    refuse(Message("no column is for a problem that is being graded: head one '{}'",
                   known->catalog.chosen.front().id));
  }
}

/// Only one, since they mostly have one cause.
std::optional<Diagnostic> warningAboutTimes(const FormSheet& sheet,
                                            const std::vector<FormResponse>& responses) {
  if (!sheet.columns.time) {
    return {{Message("has no column of times, so the lowest row of each student counts"),
             {sheet.fileName}}};
  }
  for (const auto& response : responses) {
    try {
      if (!response.time() && !response.writtenTime.empty()) {
        parseClockTime(response.writtenTime);
      }
    } catch (const InputError& error) {
      return {{Message("the time of row {} is not known: {}", response.row.number,
                       error.diagnostic().message),
               {sheet.fileName}}};
    }
  }
  return std::nullopt;
}

UnopenedWork workOf(const std::shared_ptr<const FormSheet>& sheet, Respondent respondent,
                    const KnownProblems* known) {
  if (respondent.responses.size() > maxRowsOfOneStudent) {
    respondent.doubt = Message("has more than {} rows for this student", maxRowsOfOneStudent);
  }
  auto student = respondent.student;
  return {std::move(student), [sheet, known, one = std::move(respondent)](HandIn& handIn) {
            for (const auto& warning : one.warnings) {
              handIn.warnings.push_back({warning, {sheet->fileName}});
            }
            if (!one.doubt.empty()) {
              handIn.refusals.push_back({one.doubt, {sheet->fileName}});
            } else if (known != nullptr) {
              addLatestAnswers(*sheet, one, *known, handIn);
            }
          }};
}

}  // namespace

bool hasSheetName(std::string_view name) {
  return isOneOf(extensionOf(name), ".csv .tsv .xlsx .xlsm .xls .ods");
}

bool isFormsSheet(std::string_view bytes) try {
  return std::ranges::any_of(parseSheets(bytes, ""), hasFormHeader);
} catch (const InputError&) {
  return false;
}

Download readForm(std::string_view bytes, const std::string& fileName, const KnownProblems* known) {
  auto rows = responseRows(bytes, fileName);
  const auto headerAt = formHeaderIn(rows);
  if (headerAt + 1 >= rows.size()) {
    throw InputError(Message("has no responses"), {fileName});
  }
  const auto header = rows[headerAt];
  // Its "Online text" holds code too, but without the line breaks or the uploaded files.
  if (isMoodleWorksheet(header)) {
    throw InputError(Message("is Moodle's worksheet: grade the download, with this as --roster"),
                     {fileName});
  }
  if (header.cells.size() > maxFormColumns) {
    throw InputError(Message("has more than {} columns", maxFormColumns), {fileName});
  }
  // The header comes again where two sheets were put together.
  std::erase_if(rows, [&](const SheetRow& row) {
    return row.number <= header.number || row.cells == header.cells;
  });
  const auto sheet = std::make_shared<const FormSheet>(
      FormSheet{excerpt(fileNameOf(fileName)), header,
                formColumns(header, rows, known != nullptr ? &known->names : nullptr)});
  auto responses = formResponses(rows, sheet->columns);
  // Such as a total that the teacher added.
  std::erase_if(responses, [&](const FormResponse& one) {
    return !one.readings[0] && one.email.empty() &&
           (sheet->columns.time || one.name.empty() || one.row.cells.size() == 1) &&
           std::ranges::none_of(one.row.cells, looksLikeCode) &&
           std::ranges::none_of(one.row.cells, isOnlyLinks);
  });
  checkColumns(*sheet, responses, known);

  Download download;
  if (auto warning = warningAboutTimes(*sheet, responses)) {
    download.warnings.push_back(std::move(*warning));
  }
  for (auto& respondent : respondentsOf(std::move(responses))) {
    download.handedIn.push_back(workOf(sheet, std::move(respondent), known));
  }
  return download;
}

}  // namespace grader
