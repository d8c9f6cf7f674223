#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/report/console.hpp"
#include "grader/report/wording/wording.hpp"
#include "grader/term/gradebook.hpp"

namespace grader::term {

/// What a server adds to the gradebook's page, besides the links to marking.
struct Serving {
  std::vector<Diagnostic> troubles;  ///< Why some marks may be out of date.
};

/// An assignment's folder in a relative link, with its slash.
std::string linkTo(const std::string& assignment);

/// The teacher's. `folder` is where the assignments' reports are.
std::string gradebookPage(const Gradebook& book, const std::filesystem::path& folder,
                          const Wording& say, const Serving* serving = nullptr);

/// It stands alone, and names nobody else.
std::string studentTermPage(const Gradebook& book, const GradebookRow& row, const Wording& say);

/// `id`, `name`, a column for each assignment, `total`; the same in every language.
std::string gradebookCsv(const Gradebook& book);

/// Needs a `workFolder` to itself. Throws InputError.
std::string gradebookXlsx(const Gradebook& book, const std::filesystem::path& workFolder,
                          const Wording& say);

std::string gradebookTable(const Gradebook& book, const Palette& palette, const Wording& say);

/// The notices and questions, for the terminal.
std::string attentionText(const Gradebook& book, const Wording& say);

}  // namespace grader::term
