#include "grader/explain/turing/new_rule.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <utility>

namespace grader::explain_turing {
namespace {

constexpr std::size_t longestListOfPairs = 24;
constexpr std::size_t mostFamiliesTried = 64;
constexpr std::size_t mostRewritings = 24;

/// From a state's own letter to that of the next state, in a machine that counts in its states.
constexpr int longestStep = 42;

char32_t stepped(char32_t letter, int step) {
  return static_cast<char32_t>(static_cast<int>(letter) + step);
}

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
  members.reserve(values.size());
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
    members.reserve(plainRules.size());
    for (const auto& plain : plainRules) {
      members.push_back(plain.values[field]);
    }
    rule[field] = fieldOf(ClassKind::Square, std::move(members));
  }
  return rule;
}

class NewRule : public OpenRule {
 public:
  NewRule(const RuleTable& table, const RuleCoverage& coverage, const RulePatterns& patterns,
          const RuleShape& shape)
      : table_(table), coverage_(coverage), patterns_(patterns), shape_(shape) {}

  std::vector<std::size_t> cells() const override {
    std::vector<std::size_t> open;
    for (const auto state :
         shape_.family != nullptr ? shape_.family->members() : Values{shape_.state}) {
      for (const auto symbol : table_.valuesOf(WrittenRule::Read)) {
        const auto cell = table_.cellOf(state, symbol);
        const auto origin = table_.originOf(cell);
        if (mayRead(state, symbol) &&
            (!origin || (shape_.overrides && table_.cellsOf(*origin).size() > 1))) {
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
  using Reads = RuleShape::Reads;
  using Varies = RuleShape::Varies;

  /// A choice of the next state is its number, or counts on from their end: the same state, and
  /// then for each family the member named by the symbol read, or by a step from its own letter.
  static constexpr Value waysToFamily = 2 + 2 * longestStep;
  Value stateCount() const { return static_cast<Value>(table_.machine().states.size()); }
  /// Likewise for the symbol to write: the state's own letter, and then each rewriting.
  Value symbolCount() const { return static_cast<Value>(table_.machine().width()); }

  char32_t ownLetter(Value state) const {
    return table_.machine().states[state][shape_.family->prefix.size()];
  }

  bool mayRead(Value state, Value symbol) const {
    if (shape_.reads == Reads::ItsOwnLetter) {
      return table_.symbolNumber(ownLetter(state)) == symbol;
    }
    return shape_.reads != Reads::OneSymbol || symbol == shape_.symbol;
  }

  bool applies(std::size_t cell, Choices& choices) const {
    const auto isIn = [&](Choices::Key key, bool isLikely) {
      return choices.pick(key, [&] { return isLikely ? Values{1, 0} : Values{0, 1}; }) == 1;
    };
    const bool isLikely = coverage_.isDoubtful(cell);
    if (shape_.reads == Reads::ItsOwnLetter || shape_.reads == Reads::OneSymbol) {
      return table_.stateOf(cell) == shape_.state ||
             isIn({WrittenRule::State, table_.stateOf(cell)}, true);
    }
    if (shape_.reads == Reads::Any) {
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
    const auto write = symbolMeant(choices.pick({WrittenRule::Write, subject(shape_.write)},
                                                [&] { return writeOptions(symbol); }),
                                   state, symbol);
    if (!write || !next) {
      return std::nullopt;
    }
    return PlainRule{{state, symbol, *next, *write, shape_.move}};
  }

  Values writeOptions(Value symbol) const {
    auto options = table_.valuesOf(WrittenRule::Write);
    if (shape_.write != Varies::ByPattern) {
      return options;
    }
    options.insert(options.begin(), symbolCount() + 1);
    for (Value number = 1; number < patterns_.rewritings.size(); ++number) {
      if (patterns_.rewritings[number].contains(symbol)) {
        options.push_back(symbolCount() + 1 + number);
      }
    }
    if (shape_.family != nullptr) {
      options.push_back(symbolCount());
    }
    return options;
  }

  std::optional<Value> symbolMeant(Value choice, Value state, Value symbol) const {
    if (choice <= symbolCount()) {
      return choice < symbolCount() ? choice : table_.symbolNumber(ownLetter(state));
    }
    const auto& rewriting = patterns_.rewritings[choice - symbolCount() - 1];
    const auto found = rewriting.find(symbol);
    return found != rewriting.end() ? std::optional(found->second) : std::nullopt;
  }

  Values nextPatterns(Value state) const {
    std::multimap<int, Value> bySizeOfStep;
    for (Value family = 0; family < patterns_.families.size(); ++family) {
      const auto first = stateCount() + 1 + family * waysToFamily;
      bySizeOfStep.emplace(0, first);
      if (shape_.family == nullptr) {
        continue;
      }
      for (const auto& [letter, member] : patterns_.families[family]->states) {
        const auto step = static_cast<int>(letter) - static_cast<int>(ownLetter(state));
        if (std::abs(step) <= longestStep) {
          bySizeOfStep.emplace(std::abs(step), first + static_cast<Value>(1 + longestStep + step));
        }
      }
    }
    Values patterns{stateCount()};
    for (const auto& [size, pattern] : bySizeOfStep) {
      patterns.push_back(pattern);
    }
    const auto& states = table_.valuesOf(WrittenRule::Next);
    patterns.insert(patterns.end(), states.begin(), states.end());
    return patterns;
  }

  /// A state that nothing leads to is likely to be where the missing rule led. A final state is
  /// plainer than another in which the machine happens to stop.
  Values nextOptions(Value state, Value symbol) const {
    auto options =
        shape_.next == Varies::ByPattern ? nextPatterns(state) : shape_.nextFamily->members();
    std::erase_if(options, [&](Value choice) { return !stateMeant(choice, state, symbol); });
    std::ranges::stable_partition(
        options, [&](Value choice) { return choice >= stateCount() || !table_.hasRules(choice); });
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
    const auto way = pattern % waysToFamily;
    const auto letter = way == 0
                            ? table_.machine().alphabet[symbol]
                            : stepped(ownLetter(state), static_cast<int>(way) - 1 - longestStep);
    const auto& states = patterns_.families[pattern / waysToFamily]->states;
    const auto found = states.find(letter);
    return found != states.end() ? std::optional(found->second) : std::nullopt;
  }

  /// The first and the last rule for the same states, or else for others of their family, or else
  /// that lead to them.
  std::pair<std::size_t, std::size_t> neighboursOf(const PlainRules& plainRules) const {
    Values own;
    own.reserve(plainRules.size());
    for (const auto& plain : plainRules) {
      own.push_back(plain.values[WrittenRule::State]);
    }
    const auto* family = shape_.family != nullptr ? shape_.family : table_.familyOf(own);
    const auto related = family != nullptr ? family->members() : Values();
    for (const auto& [field, states] : {std::pair(WrittenRule::State, own),
                                        {WrittenRule::State, related},
                                        {WrittenRule::Next, own}}) {
      std::vector<std::size_t> found;
      for (std::size_t index = 0; index < table_.rules().size(); ++index) {
        const auto& members = table_.rules()[index][field].members;
        if (std::ranges::find_first_of(members, states) != members.end()) {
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
  const RulePatterns& patterns_;
  RuleShape shape_;
};

}  // namespace

RulePatterns::RulePatterns(const RuleTable& table) {
  for (const auto& family : table.families()) {
    if (families.size() < mostFamiliesTried) {
      families.push_back(&family);
    }
  }
  for (const int step : {0, 1, -1}) {
    auto& rewriting = rewritings.emplace_back();
    for (const auto symbol : table.valuesOf(WrittenRule::Read)) {
      if (const auto other = table.symbolNumber(stepped(table.machine().alphabet[symbol], step))) {
        rewriting[symbol] = *other;
      }
    }
  }
  for (const auto& rule : table.rules()) {
    const auto& read = rule[WrittenRule::Read];
    const auto& write = rule[WrittenRule::Write];
    if (read.kind == ClassKind::Single || read.kind != write.kind || read == write) {
      continue;
    }
    std::map<Value, Value> rewriting;
    for (std::size_t place = 0; place < read.members.size(); ++place) {
      rewriting[read.members[place]] = write.members[place];
    }
    if (rewritings.size() < mostRewritings && std::ranges::count(rewritings, rewriting) == 0) {
      rewritings.push_back(std::move(rewriting));
    }
  }
}

std::unique_ptr<OpenRule> newRule(const RuleTable& table, const RuleCoverage& coverage,
                                  const RulePatterns& patterns, const RuleShape& shape) {
  return std::make_unique<NewRule>(table, coverage, patterns, shape);
}

}  // namespace grader::explain_turing
