#include "grader/collect/forms/columns.hpp"

#include <algorithm>
#include <functional>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/forms/cells.hpp"
#include "grader/collect/forms/headings.hpp"

namespace grader {
namespace {

FormColumns::Index firstHeaded(const SheetRow& header, const Pattern& pattern) {
  const auto found = std::ranges::find_if(
      header.cells, [&](const std::string& cell) { return pattern.isIn(spacedWords(cell)); });
  return found != header.cells.end() ? FormColumns::Index(found - header.cells.begin())
                                     : std::nullopt;
}

/// One column's heading, and the cells that say something.
struct FormQuestion {
  FormQuestion(const SheetRow& header, std::span<const SheetRow> rows, std::size_t column)
      : index(column), heading(header.text(column)), words(spacedWords(heading)) {
    for (const auto& row : rows) {
      if (column < row.cells.size() && !saysNothing(row.cells[column])) {
        cells.push_back(trimmed(row.cells[column]));
      }
    }
  }

  bool has(const Pattern& pattern) const { return pattern.isIn(words); }

  bool mostly(const std::function<bool(std::string_view)>& holds) const {
    return !cells.empty() && 2 * std::ranges::count_if(cells, holds) >= std::ssize(cells);
  }

  bool isShort() const {
    return !mostly([](std::string_view cell) {
      constexpr std::size_t longestLine = 150;
      return cell.size() > longestLine || looksLikeCode(cell) || isOnlyLinks(cell);
    });
  }

  std::size_t index;
  std::string heading;
  std::string words;
  std::vector<std::string_view> cells;
};

/// Google starts with the time. Microsoft starts with a number, two times, an address and a name.
/// Returns the first column that is not of these.
std::size_t findFormsOwn(const SheetRow& header, std::span<const SheetRow> rows,
                         FormColumns& columns) {
  const auto& known = knownHeadings();
  const auto question = [&](std::size_t index) { return FormQuestion(header, rows, index); };
  // In a language that is not listed, the cells tell.
  const auto holdsTimes = [&](std::size_t index) {
    return question(index).mostly([](std::string_view cell) {
      const auto time = timeInCell(cell, DayOrder::DayFirst);
      return time && !time->isDateAlone;
    });
  };
  const auto google = firstHeaded(header, known.googlesTime);
  auto microsoft = firstHeaded(header, known.microsoftsTime);
  if (!google && !microsoft && holdsTimes(1) && holdsTimes(2)) {
    microsoft = 2;
  }
  if (microsoft && (!google || *microsoft < *google)) {
    columns.isMicrosofts = true;
    columns.time = microsoft;
    columns.editTime = firstHeaded(header, known.editTime);
    auto next = *microsoft + 1;
    const auto isAccount = [](std::string_view cell) {
      return contains(cell, "@") || isAnonymous(cell);
    };
    if (const auto one = question(next); one.has(known.email) || one.mostly(isAccount)) {
      columns.account = next++;
      if (const auto other = question(next); !contains(other.words, " ") && other.isShort()) {
        columns.accountName = next++;
      }
    }
    return next;
  }
  columns.time = google || !holdsTimes(0) ? google : 0;
  if (columns.time && question(*columns.time + 1).has(known.account) &&
      question(*columns.time + 1).mostly([](std::string_view cell) {
        return contains(cell, "@");
      })) {
    columns.account = *columns.time + 1;
  }
  return 0;
}

/// The part of a student's identity that the question asks for, if it is one.
FormColumns::Index* identityAsked(const FormQuestion& question, FormColumns& columns) {
  const auto& known = knownHeadings();
  // What is in brackets only explains: "Name (as in your e-mail)".
  const auto words =
      spacedWords(question.heading.substr(0, question.heading.find_first_of("(\n", 1)));
  if (!question.isShort() || known.teacher.isIn(words) ||
      (known.ofAThing.isIn(words) && !known.ofTheStudent.isIn(words))) {
    return nullptr;
  }
  if (question.mostly(
          [](std::string_view cell) { return contains(cell, "@") && !contains(cell, " "); })) {
    return &columns.email;
  }
  if (known.number.isIn(words)) {
    return &columns.number;
  }
  if (known.surname.isIn(words)) {
    return known.bothNames.isIn(words) ? &columns.name : &columns.surname;
  }
  if (known.givenName.isIn(words)) {
    return &columns.givenName;
  }
  return known.name.isIn(words) ? &columns.name : nullptr;
}

bool asksWhichProblem(const FormQuestion& question, const NameIndex* names) {
  const bool isHeadedSo = question.has(knownHeadings().problem);
  // "How hard was the exercise?" is answered with numbers too.
  const bool isPlain = isHeadedSo && question.has(knownHeadings().which);
  return question.isShort() && (isPlain || question.mostly([&](std::string_view cell) {
           return names != nullptr && !parseNumber<int>(cell) &&
                  names->find(cell).problems.size() == 1 && (isHeadedSo || names->find(cell).whole);
         }));
}

std::optional<AnswerColumn> asAnswer(const FormQuestion& question, const NameIndex* names) {
  const auto& known = knownHeadings();
  const auto match = names != nullptr ? names->find(excerpt(question.heading)) : NameMatch();
  const bool isHeadedSo =
      match.whole || (question.has(known.code) && (!match.problems.empty() || !question.isShort()));
  const bool holdsLinks = question.mostly(isOnlyLinks);
  if (question.has(known.notes) && !question.has(known.code) && !match.whole) {
    return std::nullopt;
  }
  if (!holdsLinks && !question.mostly(looksLikeCode) &&
      (!isHeadedSo || question.has(known.notes))) {
    return std::nullopt;
  }
  return {{question.index, question.heading,
           match.problems.size() == 1 ? match.problems.front() : nullptr, holdsLinks,
           std::ranges::any_of(question.cells,
                               [](std::string_view cell) { return contains(cell, "\n"); })}};
}

void assign(const FormQuestion& question, const NameIndex* names, FormColumns& columns) {
  const auto& known = knownHeadings();
  if (question.isShort() && question.has(known.partner)) {
    columns.partners.push_back(question.index);
    return;
  }
  auto* single = identityAsked(question, columns);
  if (single == nullptr && question.isShort() && question.has(known.language)) {
    single = &columns.language;
  } else if (single == nullptr && asksWhichProblem(question, names)) {
    single = &columns.problem;
  }
  if (single != nullptr && !single->has_value() && !question.cells.empty()) {
    *single = question.index;
  } else if (auto answer = asAnswer(question, names)) {
    columns.answers.push_back(std::move(*answer));
  } else {
    (question.has(known.notes) ? columns.notes : columns.others).push_back(question.index);
  }
}

}  // namespace

bool isFormHeader(const SheetRow& row) {
  return row.cells.size() > 1 && (firstHeaded(row, knownHeadings().googlesTime) ||
                                  firstHeaded(row, knownHeadings().microsoftsTime));
}

std::size_t formHeaderIn(std::span<const SheetRow> rows) {
  constexpr std::size_t mostTitleRows = 20;
  const auto top = rows.first(std::min(rows.size(), mostTitleRows));
  auto header = std::ranges::find_if(top, isFormHeader);
  if (header == top.end()) {
    header = std::ranges::max_element(top, {}, [](const SheetRow& row) {
      return std::ssize(row.cells) - std::ranges::count(row.cells, "");
    });
  }
  return header - top.begin();
}

FormColumns formColumns(const SheetRow& header, std::span<const SheetRow> rows,
                        const NameIndex* names) {
  const auto& known = knownHeadings();
  FormColumns columns;
  for (auto index = findFormsOwn(header, rows, columns); index < header.cells.size(); ++index) {
    const FormQuestion question(header, rows, index);
    const bool isFormsOwn = index == columns.time || index == columns.editTime ||
                            index == columns.account || question.has(known.quizTotal) ||
                            known.quizMark.isIn(question.heading);
    if (!isFormsOwn) {
      assign(question, names, columns);
    }
  }
  columns.isEnglish = contains(spacedWords(header.text(columns.time)), "TIME");
  return columns;
}

}  // namespace grader
