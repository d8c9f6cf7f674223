#pragma once

#include <memory>
#include <vector>

#include "grader/explain/turing/open_rule.hpp"
#include "grader/explain/turing/rule_coverage.hpp"

namespace grader::explain_turing {

/// The shape of a rule that may be missing.
struct RuleShape {
  /// How the next state or the symbol to write is chosen.
  enum class Varies {
    ByPattern,  ///< Once: a value, or one such as "the symbol read".
    WithSymbol,
    WithState,
  };

  Value state = 0;
  const StateFamily* family = nullptr;  ///< If it is for more states than that one.
  bool pairsUp = false;                 ///< Each of them reads symbols of its own.
  bool overrides = false;               ///< It may be an exception to a rule with classes.
  Varies next = Varies::ByPattern;
  Varies write = Varies::ByPattern;
  const StateFamily* nextFamily = nullptr;  ///< Unless `next` is by pattern.
};

/// `families` are those that a pattern may lead to. All three must outlive it.
std::unique_ptr<OpenRule> newRule(const RuleTable& table, const RuleCoverage& coverage,
                                  const std::vector<const StateFamily*>& families,
                                  const RuleShape& shape);

}  // namespace grader::explain_turing
