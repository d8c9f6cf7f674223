#pragma once

#include <string>
#include <string_view>

#include "grader/kinds/case_file.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/suite.hpp"

// The loaders throw InputError.
namespace grader {

constexpr std::string_view teachersSuiteFile = "tests.yaml";
constexpr std::string_view generatedSuiteFile = "generated.yaml";

/// Inputs and answers come back in the problem's normal spelling.
Suite parseSuite(std::string_view bytes, const std::string& fileName, const Problem& problem);

std::string groupsText(const std::vector<Group>& groups, const Kind& kind, CaseWriter writer);

/// What `generated.yaml` holds.
std::string suiteText(const Suite& suite, const Kind& kind);

/// One of the problem's two files; empty if it is absent.
Suite loadSuite(const Problem& problem, std::string_view fileName);

/// The seed that the problem's `generated.yaml` was made with; 1 if there is none to be read.
std::uint64_t recordedSeed(const Problem& problem);

}  // namespace grader
