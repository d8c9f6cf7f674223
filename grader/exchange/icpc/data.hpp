#pragma once

#include <string>
#include <vector>

#include "grader/exchange/icpc/package.hpp"

// A package's `data/`. Cases and folders go by their paths, such as `data/secret/01`, with no
// extension. These throw InputError.
namespace grader::icpc {

/// Cases that earn their weight together or not at all.
struct CaseGroup {
  std::string name;
  double weight = 0;
  std::vector<std::string> cases;
};

/// At any depth.
std::vector<std::string> casesUnder(const Package& package, const std::string& folder);

/// The samples, then the secret cases.
std::vector<std::string> judgedCases(const Package& package);

/// What the case or folder says under one of `keys`, or else the nearest folder above it.
const yaml::Node* inherited(const Package& package, const std::string& path,
                            const std::vector<std::string>& keys);

/// The hidden groups, which give every solution the score that the package would.
std::vector<CaseGroup> scoredGroups(const Package& package);

}  // namespace grader::icpc
