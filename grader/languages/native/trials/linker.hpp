#pragma once

#include <string>
#include <vector>

#include "grader/languages/native/trials/units.hpp"

namespace grader::native {

struct Linked {
  Executable program;
  std::vector<std::string> units;   ///< Those of the solution that are in it.
  std::vector<std::string> absent;  ///< What it needs and nothing defines. Using one ends a trial.
};

/// Links `objects` with those units that define what they need. `likely` ones come first, even
/// before a library; the others are compiled only if the linker misses something.
Linked linkTrials(std::vector<Object> objects, const std::vector<std::string>& options,
                  Units& units, const std::vector<std::string>& likely, const Setting& setting);

}  // namespace grader::native
