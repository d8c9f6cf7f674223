#pragma once

#include "grader/explain/output/aligned_output.hpp"
#include "grader/explain/output/mismatch.hpp"
#include "grader/explain/output/right_wording.hpp"
#include "grader/model/evidence.hpp"

namespace grader {

/// The first write of a statement that was left in from looking for another mistake: all else is
/// right, and no case passes. Null if there is none.
const Written* leftoverIn(const Mismatch& mismatch, const AlignedOutput& aligned,
                          const RightWording& right, const Evidence& evidence);

}  // namespace grader
