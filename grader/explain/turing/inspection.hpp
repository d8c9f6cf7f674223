#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "grader/explain/turing/rule_coverage.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader::explain_turing {

/// A machine, and what it does with some of a problem's cases.
struct Inspection {
  /// Throws CompileError.
  Inspection(std::string_view text, Demands demands);
  Inspection(const Inspection&) = delete;
  Inspection& operator=(const Inspection&) = delete;

  RuleTable table;
  TapeTrials trials;
  RuleCoverage coverage;
};

/// Null if the machine is too large to look into, or fails none of the cases tried. `suite` and
/// `cases` must outlive it.
std::unique_ptr<Inspection> inspect(const CheckedSuite& suite, std::string_view text,
                                    std::vector<const Case*> cases);

}  // namespace grader::explain_turing
