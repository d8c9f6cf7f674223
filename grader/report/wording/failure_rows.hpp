#pragma once

#include <string>
#include <vector>

#include "grader/report/wording/wording.hpp"

namespace grader {

struct FailureRow {
  enum class Role { Name, Command, Input, Expected, Got };

  Role role;
  std::string label;  ///< In lower case.
  std::string text;
  std::string absence;  ///< What to say in place of an empty text.
};

/// A failed case as every report lays it out.
std::vector<FailureRow> rowsOf(const FailedCase& failure, const ProblemSummary& problem,
                               const Wording& say);

/// Whether marking where `got` differs from `expected` would help.
bool isComparable(const FailedCase& failure);

/// "Smallest failing case found", or what fits a case that no search could shrink.
std::string failureHeading(const FailedCase& failure, const Wording& say);

}  // namespace grader
