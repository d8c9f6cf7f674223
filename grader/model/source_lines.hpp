#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "grader/model/evidence.hpp"
#include "grader/model/explanation.hpp"

namespace grader {

/// Empty if the evidence does not hold that line.
std::string lineOfSource(const Evidence& evidence, std::string_view file, std::size_t number);

/// What an edit leaves of its line, on either side of it.
struct Surroundings {
  std::string head;
  std::string tail;
};

/// Both are empty if the evidence does not hold the line.
Surroundings surroundingsOf(const Edit& edit, const Evidence& evidence);

/// The same change, with the whole line as `before`.
Edit onWholeLine(const Edit& edit, const Evidence& evidence);

}  // namespace grader
