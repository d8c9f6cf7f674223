#pragma once

#include <set>
#include <vector>

#include "grader/explain/turing/rule_table.hpp"

namespace grader::explain_turing {

/// What a field of a rule may have been meant to be: any one value, its class with one slip undone,
/// or a class that the program has elsewhere.
class FieldVariants {
 public:
  /// `table` must outlive it.
  explicit FieldVariants(const RuleTable& table);

  /// Those most like the field come first. `plainValues` are the ones to try on their own.
  std::vector<NumberedField> of(const NumberedRule& rule, FieldName field,
                                const Values& plainValues) const;

 private:
  void addSlips(const NumberedRule& rule, FieldName field, std::vector<NumberedField>& into) const;
  void addClasses(const NumberedRule& rule, FieldName field,
                  std::vector<NumberedField>& into) const;

  const RuleTable& table_;
  std::set<Values> stateClasses_;
  std::set<Values> symbolClasses_;
};

}  // namespace grader::explain_turing
