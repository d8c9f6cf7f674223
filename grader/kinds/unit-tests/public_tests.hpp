#pragma once

#include <map>
#include <string>
#include <vector>

#include "grader/kinds/kind.hpp"
#include "grader/kinds/unit-tests/shared_file.hpp"

namespace grader {

/// Of every test that counts, by its name. The files are from `tests/`.
using TestPlaces = std::map<std::string, Place>;

/// The files of `tests/` that the visible `groups` need, and that give no other test away. Tests
/// that cannot be had without one are taken out of `groups`. Each of the `copies` stands in for a
/// file that holds both kinds of test.
PublicPart publicTests(const std::vector<SourceFile>& files, const TestPlaces& places,
                       std::vector<Group>& groups, const std::vector<VisibleCopy>& copies = {});

}  // namespace grader
