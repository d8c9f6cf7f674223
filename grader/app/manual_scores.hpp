#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/model/submission.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {

/// Notes that `grade` took the folder's manual scores from this file; empty for the folder's own.
/// `merge` notes none, since its scores come from the shards.
void noteAdjustmentsFile(const OutputFolder& out, const std::optional<std::string>& file);

/// What the teacher now says about stored results. The file that was noted has the whole say; if
/// none was, the folder's own is laid over the scores in the results. Throws InputError.
ManualScores currentManualScores(const Results& results, const OutputFolder& out,
                                 std::vector<Diagnostic>& warnings);

}  // namespace grader
