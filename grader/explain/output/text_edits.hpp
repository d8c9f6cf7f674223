#pragma once

#include <span>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/explain/examiner.hpp"

namespace grader {

/// Changes to literals that would bring a wrong answer nearer to the right one, best first and few.
/// They are surer if `watched` says which statement printed what.
std::vector<Candidate> textEdits(const Subject& subject, const Failure& failure,
                                 const Watched& watched, std::span<const Literal> literals);

}  // namespace grader
