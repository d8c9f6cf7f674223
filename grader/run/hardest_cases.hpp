#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

/// Indices of cases. As text it is a hexadecimal digit for every four.
class CaseSet {
 public:
  void insert(std::size_t index);
  std::string toText() const;

 private:
  std::vector<unsigned char> digits_;
};

/// Every case that someone failed, in the suite's order. It uses up the evidence's `failedCases`.
std::vector<HardCase> countFailures(const CheckedSuite& suite,
                                    std::vector<StudentResult>& students);

/// Keeps the few that most students failed; of equally hard ones, the shortest.
void keepHardest(std::vector<HardCase>& cases);

}  // namespace grader
