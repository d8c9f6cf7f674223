#pragma once

#include <span>

#include "grader/explain/editor.hpp"

// Evidence for a quick suspect. Each costs a build and a run.
namespace grader::explain_java {

bool passesWith(const Subject& subject, const Candidate& change,
                std::span<const Case* const> cases);

/// The failing case, and a dozen others from all over the suite.
bool passesSampleWith(const Subject& subject, const Candidate& change, const Case& failing);

}  // namespace grader::explain_java
