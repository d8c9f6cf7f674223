#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "grader/languages/toolchain.hpp"

// Puts a student's Python files where the teacher's code looks for them.
namespace grader {

struct PlacedSolution {
  Solution solution;
  std::map<std::string, std::string> handedNames;  ///< Of the student's own, by where they now lie.
  std::set<std::string> spareUsed;                 ///< As far as placing them has shown.
  std::vector<std::string> reached;  ///< As handed in, those that the teacher's code itself names.
  bool hasBroken = false;            ///< Whether one that is used does not compile.

  /// Each place and its handed name in turn, as the harnesses take them.
  std::vector<std::string> namePairs(const std::string& folder) const;
};

/// `request` is for place_files.py, which this gives the sources. The student's first file that
/// has a place comes first.
PlacedSolution placePythonFiles(const Solution& solution, nlohmann::json request,
                                Toolchain& toolchain);

/// The solution and the provided files together. If it `isProgram`, a provided one may be the
/// start.
PlacedSolution placeAmongProvided(const Problem& problem, const Solution& solution,
                                  std::span<const std::string> snippets, bool isProgram,
                                  Toolchain& toolchain);

/// The teacher's mistake, if a reply of wanted_modules.py's `serve` tells of one.
void throwIfPythonMistake(const nlohmann::json& reply, const std::filesystem::path& folder);

}  // namespace grader
