#pragma once

#include <string>
#include <vector>

#include "grader/explain/output/alignment.hpp"
#include "grader/explain/output/right_wording.hpp"
#include "grader/explain/output/sightings.hpp"

namespace grader {

/// A literal that would have printed what is expected, where it was seen.
struct Rewording {
  std::string spelling;     ///< Between the quotes.
  std::vector<bool> drops;  ///< For each value of the old one, whether it is no longer printed.
  double likelihood = 1;
};

/// None if the literal is not to blame for any of the changes.
std::vector<Rewording> rewordingsOf(const Sighting& sighting, char quote, const Mismatch& mismatch,
                                    const Alignment& alignment, const RightWording& right);

}  // namespace grader
