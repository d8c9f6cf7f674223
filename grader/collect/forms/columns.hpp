#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/rosters/sheet.hpp"

// What the columns of a form's sheet hold. The form names its own; the teacher words the rest.
namespace grader {

struct AnswerColumn {
  std::size_t index = 0;
  std::string heading;
  const Problem* problem = nullptr;  ///< If the heading names just one.
  bool holdsLinks = false;
  bool hasLineBreaks = false;
};

struct FormColumns {
  using Index = std::optional<std::size_t>;

  bool isMicrosofts = false;
  bool isEnglish = true;
  Index time;
  Index editTime;
  Index account;      ///< The address that the form itself collected.
  Index accountName;  ///< Only Microsoft gives it.

  // The teacher's questions.
  Index email;
  Index number;
  Index name;
  Index givenName;
  Index surname;
  Index problem;
  Index language;
  std::vector<AnswerColumn> answers;
  std::vector<std::size_t> partners;
  std::vector<std::size_t> notes;
  std::vector<std::size_t> others;
};

/// What the rows of a sheet have in common.
struct FormSheet {
  std::string fileName;
  SheetRow header;
  FormColumns columns;
};

/// Whether it has the heading that a form gives to its times.
bool isFormHeader(const SheetRow& row);

/// The index of the header, which may lie under a title.
std::size_t formHeaderIn(std::span<const SheetRow> rows);

/// `names` is null if the problems are not known. Who is who never depends on them.
FormColumns formColumns(const SheetRow& header, std::span<const SheetRow> rows,
                        const NameIndex* names);

}  // namespace grader
