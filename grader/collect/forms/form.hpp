#pragma once

#include <string>
#include <string_view>

#include "grader/collect/downloads/download.hpp"

// The sheet of a Google or Microsoft form in which students pasted their work. See docs/forms.md.
namespace grader {

/// By its ending: CSV, or a spreadsheet's own.
bool hasSheetName(std::string_view name);

/// Whether it has the heading that a form gives to its times.
bool isFormsSheet(std::string_view bytes);

/// Without `known`, the students are the same but have no files. Throws InputError.
Download readForm(std::string_view bytes, const std::string& fileName, const KnownProblems* known);

}  // namespace grader
