#pragma once

#include <string>
#include <string_view>

#include "grader/model/result.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {

/// Stages the pages and the spreadsheets. The same results always give the same bytes.
void stageReports(const Results& results, OutputFolder& out, unsigned jobs);

// A page's file name depends on its id alone. It is safe on any disk and in a URL, and differs from
// that of every other id, even where a disk ignores case.

/// `rossi.html` for `rossi`; `de-luca~` and a digest for `De Luca`.
std::string pageName(std::string_view id);

}  // namespace grader
