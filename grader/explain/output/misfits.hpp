#pragma once

#include <optional>

#include "grader/explain/output/aligned_output.hpp"
#include "grader/explain/output/mismatch.hpp"
#include "grader/explain/output/right_wording.hpp"
#include "grader/model/evidence.hpp"

namespace grader {

/// A statement whose output fits no right answer, whatever the values are. A wrong value may come
/// before it.
std::optional<Suspect> misfitIn(const Mismatch& mismatch, const AlignedOutput& aligned,
                                const RightWording& right, const Evidence& evidence);

}  // namespace grader
