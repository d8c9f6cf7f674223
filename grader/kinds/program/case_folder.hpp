#pragma once

#include <vector>

#include "grader/base/yaml/yaml.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// Each `NAME.in` under the folder that `node` names, with its `NAME.out`, `NAME.ans` or
/// `NAME.expected`. Throws InputError.
std::vector<Case> readCaseFolder(const yaml::Node& node, const Problem& problem);

}  // namespace grader
