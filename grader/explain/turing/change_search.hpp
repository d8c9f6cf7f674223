#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "grader/explain/turing/field_variants.hpp"
#include "grader/explain/turing/new_rule.hpp"
#include "grader/explain/turing/rule_coverage.hpp"

namespace grader::explain_turing {

/// How far a change is from undoing a likely slip.
enum class Oddness { LeadsToStateCutOff, SameSize, Resized, Reshaped };

Oddness oddnessOf(const RuleTable& table, const RuleChange& change);

/// Whether it adds an exception, or a rule for a final state. Either may only undo what wrong rules
/// elsewhere have done.
bool mayHideMistake(const RuleTable& table, const RuleChange& change);

/// Looks for one change to a machine's rules that mends it. It tries small slips before it works
/// out whole classes or new rules.
class ChangeSearch {
 public:
  /// The machine must fail a case. Both must outlive it.
  ChangeSearch(TapeTrials& trials, const RuleCoverage& coverage);

  /// Changes after which every case passes, each to another rule, the least odd first.
  std::vector<RuleChange> whole(Work allowance);
  /// Changes that mend some failures and break nothing, the best first. Call it last.
  std::vector<RuleChange> partial(Work allowance);

 private:
  /// An open rule, with its share of the work.
  struct Attempt {
    Completion completion;
    double share = 1;
  };

  std::vector<std::size_t> haltingLike(std::size_t number) const;
  std::vector<RuleChange> newRuleFor(const std::vector<std::size_t>& numbers, Work allowance);

  std::vector<RuleChange> listed(Work until, bool onePerRule);
  void tryVariants(std::size_t index, FieldName field, Work until, bool takesOne,
                   std::vector<RuleChange>& found);
  bool mayBeToBlame(std::size_t index, FieldName field) const;
  Values plainValuesFor(std::size_t index, FieldName field) const;

  void openFields();
  void openAtHalt(bool onlyPatterns);
  void openExceptions(bool onlyPatterns);
  void openShapesAt(std::size_t cell, bool overrides, double share, bool onlyPatterns);
  void openShapes(RuleShape shape, double share, bool onlyPatterns);
  std::vector<const StateFamily*> familiesNear(Value start) const;
  std::vector<RuleChange> completed(Work until);

  TapeTrials& trials_;
  const RuleTable& table_;
  const RuleCoverage& coverage_;
  FieldVariants variants_;
  RulePatterns patterns_;
  std::vector<Attempt> attempts_;
  std::size_t mostAttempts_ = 0;
  Work round_ = 0;
  bool mendsAll_ = true;
};

}  // namespace grader::explain_turing
