#pragma once

#include <string>
#include <vector>

#include "grader/kinds/case_file.hpp"
#include "grader/model/suite.hpp"

namespace grader {

// A program's cases as a suite's file has them. Readers throw InputError.

Case readProgramCase(const yaml::Node& node, const Problem& problem);
std::vector<std::string> writeScenario(const Case& test, CaseWriter& writer);

}  // namespace grader
