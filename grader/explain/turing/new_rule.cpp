#include "grader/explain/turing/new_rule.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace grader::explain_turing {
namespace {

constexpr std::size_t longestListOfPairs = 24;

using PlainRules = std::vector<PlainRule>;

/// The field's value for each value of `key`, in order, if that decides it.
std::optional<Values> decidedBy(const PlainRules& plainRules, FieldName field, FieldName key) {
  std::map<Value, Value> values;
  for (const auto& plain : plainRules) {
    if (values.emplace(plain.values[key], plain.values[field]).first->second !=
        plain.values[field]) {
      return std::nullopt;
    }
  }
  Values members;
  for (const auto& [keyValue, value] : values) {
    members.push_back(value);
  }
  return members;
}

NumberedField fieldOf(ClassKind kind, Values members) {
  if (std::ranges::count(members, members.front()) == std::ssize(members)) {
    return {ClassKind::Single, {members.front()}};
  }
  return {kind, std::move(members)};
}

/// Each of the states with each of the symbols.
std::optional<NumberedRule> asProduct(const PlainRules& plainRules) {
  const bool hasOneSymbol =
      decidedBy(plainRules, WrittenRule::Read, WrittenRule::Read).value_or(Values()).size() == 1;
  NumberedRule rule;
  for (const auto field : allFields) {
    auto bySymbol = decidedBy(plainRules, field, WrittenRule::Read);
    auto byState = decidedBy(plainRules, field, WrittenRule::State);
    if (bySymbol && (field != WrittenRule::State || !byState)) {
      rule[field] = fieldOf(ClassKind::Square, std::move(*bySymbol));
    } else if (byState) {
      rule[field] =
          fieldOf(hasOneSymbol ? ClassKind::Square : ClassKind::Curly, std::move(*byState));
    } else {
      return std::nullopt;
    }
  }
  return rule;
}

/// All its classes advance together.
NumberedRule asPairs(const PlainRules& plainRules) {
  NumberedRule rule;
  for (const auto field : allFields) {
    Values members;
    for (const auto& plain : plainRules) {
      members.push_back(plain.values[field]);
    }
    rule[field] = fieldOf(ClassKind::Square, std::move(members));
  }
  return rule;
}

class NewRule : public OpenRule {
 public:
  NewRule(const RuleTable& table, const RuleCoverage& coverage,
          const std::vector<const StateFamily*>& families, const RuleShape& shape)
      : table_(table), coverage_(coverage), families_(families), shape_(shape) {}

  std::vector<std::size_t> cells() const override {
    std::vector<std::size_t> open;
    for (const auto state :
         shape_.family != nullptr ? shape_.family->members() : Values{shape_.state}) {
      for (const auto symbol : table_.valuesOf(WrittenRule::Read)) {
        const auto cell = table_.cellOf(state, symbol);
        const auto origin = table_.originOf(cell);
        if (!origin || (shape_.overrides && table_.cellsOf(*origin).size() > 1)) {
          open.push_back(cell);
        }
      }
    }
    return open;
  }

  Transition transitionAt(std::size_t cell, Choices& choices) const override {
    const auto plain = plainRuleAt(cell, choices);
    return plain ? table_.transitionOf(*plain) : table_.without(std::nullopt, cell);
  }

  std::vector<RuleChange> changes(Choices& choices) const override {
    PlainRules plainRules;
    for (const auto cell : cells()) {
      choices.begin(0, false);
      if (const auto plain = plainRuleAt(cell, choices); plain && !choices.isUndecided()) {
        plainRules.push_back(*plain);
      }
    }
    std::vector<RuleChange> ways;
    if (plainRules.empty()) {
      return ways;
    }
    const auto [first, last] = neighboursOf(plainRules);
    if (const auto product = asProduct(plainRules)) {
      ways.push_back({RuleChange::Sort::AddedAfter, last, *product});
      ways.push_back({RuleChange::Sort::AddedBefore, first, *product});
    }
    if (plainRules.size() <= longestListOfPairs) {
      ways.push_back({RuleChange::Sort::AddedAfter, last, asPairs(plainRules)});
    }
    std::erase_if(ways, [&](const RuleChange& way) {
      const auto& next = way.rule[WrittenRule::Next].members;
      return next.size() > 1 && table_.familyOf(next) == nullptr;
    });
    return ways;
  }

 private:
  using Varies = RuleShape::Varies;

  /// A pattern for the next state is a state's number, or counts on from their end: the same
  /// state, and then for each family one of these for the letter in its name.
  enum Letter : Value { SymbolRead, OwnLetter, LetterAfter, LetterBefore, LetterCount };

  Value stateCount() const { return static_cast<Value>(table_.machine().states.size()); }
  /// Likewise for the symbol to write: the symbol read, and then the state's own letter.
  Value symbolCount() const { return static_cast<Value>(table_.machine().width()); }

  char32_t ownLetter(Value state) const {
    return table_.machine().states[state][shape_.family->prefix.size()];
  }

  bool applies(std::size_t cell, Choices& choices) const {
    const auto isIn = [&](Choices::Key key, bool isLikely) {
      return choices.pick(key, [&] { return isLikely ? Values{1, 0} : Values{0, 1}; }) == 1;
    };
    const bool isLikely = coverage_.isDoubtful(cell);
    if (shape_.pairsUp) {
      return isIn({WrittenRule::Read, cell}, isLikely);
    }
    const auto state = table_.stateOf(cell);
    return isIn({WrittenRule::Read, table_.symbolOf(cell)}, isLikely) &&
           (state == shape_.state || isIn({WrittenRule::State, state}, isLikely));
  }

  std::optional<PlainRule> plainRuleAt(std::size_t cell, Choices& choices) const {
    if (!applies(cell, choices)) {
      return std::nullopt;
    }
    const auto state = table_.stateOf(cell);
    const auto symbol = table_.symbolOf(cell);
    const auto subject = [&](Varies varies) -> Value {
      if (varies == Varies::ByPattern) {
        return 0;
      }
      return varies == Varies::WithSymbol ? symbol : state;
    };
    const auto next = stateMeant(choices.pick({WrittenRule::Next, subject(shape_.next)},
                                              [&] { return nextOptions(state, symbol); }),
                                 state, symbol);
    const auto move =
        choices.pick({WrittenRule::Move}, [&] { return table_.valuesOf(WrittenRule::Move); });
    const auto write = symbolMeant(
        choices.pick({WrittenRule::Write, subject(shape_.write)}, [&] { return writeOptions(); }),
        state, symbol);
    if (!write || !next) {
      return std::nullopt;
    }
    return PlainRule{{state, symbol, *next, *write, move}};
  }

  Values writeOptions() const {
    auto options = table_.valuesOf(WrittenRule::Write);
    if (shape_.write == Varies::ByPattern) {
      options.insert(options.begin(), symbolCount());
      if (shape_.family != nullptr) {
        options.push_back(symbolCount() + 1);
      }
    }
    return options;
  }

  std::optional<Value> symbolMeant(Value choice, Value state, Value symbol) const {
    if (choice <= symbolCount()) {
      return choice == symbolCount() ? symbol : choice;
    }
    return table_.symbolNumber(ownLetter(state));
  }

  Values nextPatterns() const {
    Values patterns{stateCount()};
    const Value ways = shape_.family != nullptr ? LetterCount : OwnLetter;
    for (Value family = 0; family < families_.size(); ++family) {
      for (Value way = 0; way < ways; ++way) {
        patterns.push_back(stateCount() + 1 + family * LetterCount + way);
      }
    }
    const auto& states = table_.valuesOf(WrittenRule::Next);
    patterns.insert(patterns.end(), states.begin(), states.end());
    return patterns;
  }

  /// A state that nothing leads to is likely to be where the missing rule led.
  Values nextOptions(Value state, Value symbol) const {
    auto options = shape_.next == Varies::ByPattern ? nextPatterns() : shape_.nextFamily->members();
    std::erase_if(options, [&](Value choice) { return !stateMeant(choice, state, symbol); });
    std::ranges::stable_partition(options, [&](Value choice) {
      return table_.isCutOff(stateMeant(choice, state, symbol).value_or(0));
    });
    return options;
  }

  std::optional<Value> stateMeant(Value choice, Value state, Value symbol) const {
    if (choice <= stateCount()) {
      return choice == stateCount() ? state : choice;
    }
    const auto pattern = choice - stateCount() - 1;
    const auto way = pattern % LetterCount;
    auto letter = way == SymbolRead ? table_.machine().alphabet[symbol] : ownLetter(state);
    letter += way == LetterAfter ? 1 : 0;
    letter -= way == LetterBefore ? 1 : 0;
    const auto& states = families_[pattern / LetterCount]->states;
    const auto found = states.find(letter);
    return found != states.end() ? std::optional(found->second) : std::nullopt;
  }

  /// The first and the last rule for the same states, or else one that leads to them.
  std::pair<std::size_t, std::size_t> neighboursOf(const PlainRules& plainRules) const {
    std::set<Value> states;
    for (const auto& plain : plainRules) {
      states.insert(plain.values[WrittenRule::State]);
    }
    for (const auto field : {WrittenRule::State, WrittenRule::Next}) {
      std::vector<std::size_t> found;
      for (std::size_t index = 0; index < table_.rules().size(); ++index) {
        if (std::ranges::any_of(table_.rules()[index][field].members,
                                [&](Value state) { return states.contains(state); })) {
          found.push_back(index);
        }
      }
      if (!found.empty()) {
        return {found.front(), found.back()};
      }
    }
    return {0, 0};
  }

  const RuleTable& table_;
  const RuleCoverage& coverage_;
  const std::vector<const StateFamily*>& families_;
  RuleShape shape_;
};

}  // namespace

std::unique_ptr<OpenRule> newRule(const RuleTable& table, const RuleCoverage& coverage,
                                  const std::vector<const StateFamily*>& families,
                                  const RuleShape& shape) {
  return std::make_unique<NewRule>(table, coverage, families, shape);
}

}  // namespace grader::explain_turing
