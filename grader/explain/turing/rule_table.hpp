#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grader/kinds/turing/machine/machine.hpp"

namespace grader::explain_turing {

using turing::ClassKind;
using turing::Transition;
using turing::WrittenRule;
using FieldName = WrittenRule::Position;

/// A state's row, a symbol's column, or a move from 0 for left to 2 for right.
using Value = std::uint32_t;
using Values = std::vector<Value>;

struct NumberedField {
  ClassKind kind = ClassKind::Single;
  Values members;

  bool operator==(const NumberedField&) const = default;
};

/// A written rule with numbers for its names.
using NumberedRule = std::array<NumberedField, 5>;

constexpr std::array allFields{WrittenRule::State, WrittenRule::Read, WrittenRule::Next,
                               WrittenRule::Write, WrittenRule::Move};

inline bool holdsStates(FieldName field) {
  return field == WrittenRule::State || field == WrittenRule::Next;
}

/// Whether the field says when its rule applies, and not what it does.
inline bool selects(FieldName field) {
  return field == WrittenRule::State || field == WrittenRule::Read;
}

/// One of the plain rules that a rule with classes stands for.
struct PlainRule {
  std::array<Value, 5> values{};
  std::array<std::size_t, 4> places{};  ///< Which member of each kind of class.

  std::size_t placeIn(ClassKind kind) const { return places[static_cast<std::size_t>(kind)]; }
};

/// In the order in which they override one another.
void forEachPlainRule(const NumberedRule& rule, const std::function<void(const PlainRule&)>& visit);

/// The size of that kind of class in the rule's other fields, or 0 if they have none.
std::size_t sizeElsewhere(const NumberedRule& rule, FieldName field, ClassKind kind);

/// Those that the field could be written with: a state needs brackets.
std::vector<ClassKind> kindsInStep(const NumberedRule& rule, FieldName field);
std::optional<ClassKind> freeKind(const NumberedRule& rule, FieldName field);

/// States whose names differ in one letter, so that one class can name any of them.
struct StateFamily {
  std::u32string prefix;
  std::u32string suffix;
  std::map<char32_t, Value> states;

  Values members() const;
  bool has(Value state) const;
};

struct RuleChange {
  enum class Sort { Field, Removal, AddedBefore, AddedAfter };

  Sort sort = Sort::Field;
  std::size_t index = 0;  ///< Of the written rule that changes, or beside which one is added.
  NumberedRule rule;
  FieldName field = WrittenRule::State;

  bool adds() const { return sort == Sort::AddedBefore || sort == Sort::AddedAfter; }
};

/// A machine whose table can be changed and put back, without reading its text again.
class RuleTable {
 public:
  /// It gains a final state, and a column for each of `symbols`. Throws CompileError.
  RuleTable(std::string_view text, const std::u32string& symbols);

  const turing::Machine& machine() const { return machine_; }
  const std::vector<NumberedRule>& rules() const { return rules_; }
  /// Those that the program writes as classes come first.
  const std::vector<StateFamily>& families() const { return families_; }
  const StateFamily* familyOf(const Values& states) const;
  const Values& valuesOf(FieldName field) const;
  std::optional<Value> symbolNumber(char32_t character) const;
  /// What the field's class spells, as `[0..9]` does in `carry[0..9]`.
  std::u32string lettersOf(const NumberedField& numbered, FieldName field) const;

  std::size_t cellOf(Value state, Value symbol) const { return state * machine_.width() + symbol; }
  Value stateOf(std::size_t cell) const { return static_cast<Value>(cell / machine_.width()); }
  Value symbolOf(std::size_t cell) const { return static_cast<Value>(cell % machine_.width()); }
  std::size_t cellOf(const PlainRule& plain) const;
  Transition transitionOf(const PlainRule& plain) const;
  PlainRule plainRuleOf(std::size_t cell, const Transition& transition) const;

  // These five are about the machine as it was written.
  bool hasRules(Value state) const;
  /// Whether the state has rules, but no other state leads to it.
  bool isCutOff(Value state) const { return isCutOff_[state]; }
  std::optional<std::size_t> originOf(std::size_t cell) const;
  const std::vector<std::size_t>& cellsOf(std::size_t index) const { return cells_[index]; }
  /// What the cell would do without that rule, or with all of them.
  const Transition& without(std::optional<std::size_t> index, std::size_t cell) const;

  void set(std::size_t cell, const Transition& transition);
  /// Only for a cell that has been set.
  void reset(std::size_t cell, const Transition& transition) { machine_.table[cell] = transition; }
  void apply(const RuleChange& change);
  /// The cells set since the last `restore`, some more than once.
  const std::vector<std::size_t>& changedCells() const { return changed_; }
  void restore();

 private:
  void numberRules();
  void findFamilies();
  void findStatesCutOff();

  turing::Machine machine_;
  std::vector<Transition> written_;
  std::vector<Transition> overridden_;
  std::vector<NumberedRule> rules_;
  std::vector<std::vector<std::size_t>> cells_;
  std::vector<StateFamily> families_;
  std::vector<std::vector<std::size_t>> familiesOfStates_;
  std::vector<bool> isCutOff_;
  Values states_;
  Values symbols_;
  Values moves_{2, 0, 1};
  std::vector<std::size_t> changed_;
};

}  // namespace grader::explain_turing
