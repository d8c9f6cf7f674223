#pragma once

#include "grader/base/yaml/yaml.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// The name of a file or folder that lies within the problem's folder.
std::string readOwnFile(const yaml::Node& node, const std::filesystem::path& folder);

/// `compare`, `checker`, `validator` and `generator`. The reference must be known.
void readJudging(const yaml::Node& root, Problem& problem);

}  // namespace grader
