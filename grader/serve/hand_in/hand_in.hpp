#pragma once

#include "grader/run/job_limit.hpp"
#include "grader/serve/graded_run.hpp"
#include "grader/serve/serve.hpp"
#include "grader/serve/site.hpp"

namespace grader::serve {

/// Where the list of hand-ins lies under the teacher's link.
constexpr const char* handInsPath = "hand-ins/";

/// Gives the site its students' side, and adds `handInsPath` to the teacher's. It resumes where an
/// earlier server stopped. `run` and `jobs` must outlive the site. Throws InputError.
void addHandIn(Site& site, const ServeRequest& request, GradedRun& run, JobLimit& jobs);

}  // namespace grader::serve
