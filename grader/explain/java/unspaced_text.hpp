#pragma once

#include <span>
#include <vector>

#include "grader/explain/editor.hpp"

// A JUnit test often takes the white space out of a text before it compares it, so that no literal
// is found in the answer as it is written.
namespace grader::explain_java {

bool isComparedUnspaced(const Failure& failure);

/// For the literals that spell the one short stretch in which the answer differs.
std::vector<Candidate> unspacedEdits(const Subject& subject, const Failure& failure,
                                     std::span<const Literal> literals);

}  // namespace grader::explain_java
