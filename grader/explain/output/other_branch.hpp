#pragma once

#include "grader/explain/output/mismatch.hpp"
#include "grader/explain/output/right_wording.hpp"
#include "grader/model/evidence.hpp"

namespace grader {

/// A sentence that no case expects, such as "invalid input", may still be right for some input.
/// The other cases show whether it is the choice of sentence that is wrong: the solution prints the
/// expected one in a case that it passes, or prints this one where yet another is expected.
bool tookAnotherBranch(const Subject& subject, const Evidence& evidence, const Mismatch& mismatch,
                       const RightWording& right);

}  // namespace grader
