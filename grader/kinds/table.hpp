#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "grader/kinds/kind.hpp"

namespace grader {

/// One of each, with no keys read.
std::vector<std::shared_ptr<Kind>> allKinds();

std::vector<std::string> kindNames();

/// A problem for a teacher's tool, which is a whole program whatever the kind that it serves.
Problem asProgram(std::string id);

/// Throws InputError if `map` has a key that `keysOf` gives for other kinds, but not for `kind`.
void refuseOtherKindsKeys(const yaml::Node& map, const Kind& kind,
                          std::vector<std::string> (Kind::*keysOf)() const);

/// Throws InputError, with no place.
std::shared_ptr<Kind> kindNamed(std::string_view name);

}  // namespace grader
