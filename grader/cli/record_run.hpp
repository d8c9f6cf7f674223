#pragma once

#include "grader/cli/commands.hpp"
#include "grader/model/result.hpp"
#include "grader/store/output_folder.hpp"

namespace grader::cli {

/// The end of `grade` and `merge`: writes `results.json` and the reports, and prints the summary
/// and the grades that have moved since the folder's last run.
Exit recordRun(const Results& results, OutputFolder& out, unsigned jobs);

}  // namespace grader::cli
