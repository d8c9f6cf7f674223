#pragma once

#include <filesystem>
#include <optional>

#include "grader/app/grade.hpp"
#include "grader/store/output_folder.hpp"

// What `grade` was asked to do, kept so that the marking page can do it again.
namespace grader {

/// `problems` is the folder that the request came to mean.
void noteGrading(const OutputFolder& out, const GradeRequest& request,
                 const std::filesystem::path& problems);

/// For results that no single `grade` made.
void forgetGrading(const OutputFolder& out);

/// `request` with what was noted in its `out`; none if nothing was. The jobs and the sandbox are
/// never noted, since they belong to whoever runs it now. Throws InputError.
std::optional<GradeRequest> asLastGraded(GradeRequest request);

}  // namespace grader
