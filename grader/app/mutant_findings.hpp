#pragma once

#include <string>
#include <vector>

#include "grader/app/verify.hpp"
#include "grader/explain/mutation/source_mutants.hpp"

namespace grader {

/// What `verify` says of the mutants of the solution with this name.
std::vector<Finding> mutantFindings(const std::string& name, const SourceMutation& report,
                                    const Wording& say);

}  // namespace grader
