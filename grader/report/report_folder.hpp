#pragma once

#include "grader/model/result.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {

/// Stages the pages and the spreadsheets. The same results always give the same bytes.
void stageReports(const Results& results, OutputFolder& out, unsigned jobs);

}  // namespace grader
