#pragma once

#include <memory>

#include "grader/base/yaml/yaml.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// The `inputs` and `generate` of a `problem.yaml`; null if it has neither.
std::shared_ptr<const InputDescription> readInputDescription(const yaml::Node& root);

}  // namespace grader
