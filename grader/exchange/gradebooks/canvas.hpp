#pragma once

#include <string_view>

#include "grader/exchange/gradebooks/gradebook.hpp"

namespace grader {

/// Sets one assignment's column of an exported gradebook. `assignment` is its title, its number or
/// its whole heading, and may be empty if there is only one. Throws InputError.
FilledSheet fillGradebook(const Results& results, ClassList gradebook, std::string_view assignment);

}  // namespace grader
