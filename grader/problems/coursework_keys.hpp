#pragma once

#include "grader/base/yaml/yaml.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// `provided/`, `starter/`, `build`, `memory_checks` and `rules`. Throws InputError.
void readCoursework(const yaml::Node& root, Problem& problem);

}  // namespace grader
