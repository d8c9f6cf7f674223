#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/model/runner.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

class Toolchain;

/// A solution that is being looked into, and what it takes to run changed copies of it.
struct Subject {
  const CheckedSuite& suite;
  /// Its files are UTF-8 with Unix line ends, and include the spare ones that it needs.
  Solution solution;
  const RunnerFactory& runners;
  Toolchain& toolchain;

  const Problem& problem() const { return suite.problem(); }
  /// One file, with none of the teacher's beside it.
  bool standsAlone() const { return solution.files.size() == 1 && problem().provided.empty(); }
  /// Null for a file that is not the student's.
  const SourceFile* file(std::string_view name) const;
  /// Empty if there is no such line.
  std::string_view line(std::string_view fileName, std::size_t number) const;
};

/// Empty if there is no such line.
std::string_view lineOf(const Solution& solution, std::string_view fileName, std::size_t number);

/// `solution` as a `Subject` holds it.
Solution asText(Solution solution, const std::vector<std::string>& spareUsed);

}  // namespace grader
