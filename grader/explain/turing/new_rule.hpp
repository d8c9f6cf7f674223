#pragma once

#include <map>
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

  /// Which symbols each state of a family reads.
  enum class Reads { TheSame, OneSymbol, ItsOwnLetter, Any };

  /// With `symbol`, a cell of a failing run that it may be for.
  Value state = 0;
  Value symbol = 0;
  const StateFamily* family = nullptr;  ///< If it is for more states than that one.
  Reads reads = Reads::TheSame;
  bool overrides = false;  ///< It may be an exception to a rule with classes.
  Value move = 0;
  Varies next = Varies::ByPattern;
  Varies write = Varies::ByPattern;
  const StateFamily* nextFamily = nullptr;  ///< Unless `next` is by pattern.
};

/// What a new rule may have in common with those that are written.
struct RulePatterns {
  explicit RulePatterns(const RuleTable& table);

  std::vector<const StateFamily*> families;
  /// From the symbol read to the one written. The first leaves each as it is.
  std::vector<std::map<Value, Value>> rewritings;
};

/// All but `shape` must outlive it.
std::unique_ptr<OpenRule> newRule(const RuleTable& table, const RuleCoverage& coverage,
                                  const RulePatterns& patterns, const RuleShape& shape);

}  // namespace grader::explain_turing
