#pragma once

#include "grader/base/yaml/yaml.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// The list under `rules`. The problem's points must be known. Throws InputError.
std::vector<Rule> readRules(const yaml::Node& node, const Problem& problem);

}  // namespace grader
