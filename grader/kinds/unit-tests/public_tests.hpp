#pragma once

#include <map>
#include <string>
#include <vector>

#include "grader/kinds/kind.hpp"

namespace grader {

/// The files of `tests/` that the visible `groups` need, and that give no other test away. Tests
/// that cannot be had without one are taken out of `groups`. `fileOf` has every test that counts.
PublicPart publicTests(const std::vector<SourceFile>& files,
                       const std::map<std::string, std::string>& fileOf,
                       std::vector<Group>& groups);

}  // namespace grader
