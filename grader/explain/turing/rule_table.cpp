#include "grader/explain/turing/rule_table.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "grader/base/text/unicode.hpp"

namespace grader::explain_turing {
namespace {

using turing::Machine;

constexpr std::size_t longestNameInFamily = 40;

/// The last rule only names the new symbols and the new state, which comes last too.
Machine widened(std::string_view text, const std::u32string& symbols) {
  const auto plain = turing::compile(text, "");
  std::u32string finalState = U"DONE";
  while (std::ranges::count(plain.states, finalState) > 0) {
    finalState += U'_';
  }
  std::string members = "-";
  for (const auto symbol : symbols) {
    members += (symbol == U'.' ? "\\" : "") + turing::symbolName(symbol);
  }
  auto machine = turing::compile(
      fmt::format("{0}\n({1},[{2}],{1},-,-)", text, toUtf8(finalState), members), "");
  machine.program.rules.pop_back();
  std::fill_n(machine.table.rbegin(), machine.width(), Transition());
  return machine;
}

std::vector<ClassKind> kindsFor(FieldName field) {
  if (holdsStates(field)) {
    return {ClassKind::Square, ClassKind::Curly};
  }
  return {ClassKind::Square, ClassKind::Curly, ClassKind::Bare};
}

}  // namespace

void forEachPlainRule(const NumberedRule& rule,
                      const std::function<void(const PlainRule&)>& visit) {
  std::array<std::size_t, 4> sizes{1, 1, 1, 1};
  std::array<std::size_t, 4> slowestFirst{};
  std::size_t kinds = 0;
  std::size_t count = 1;
  for (const auto& [kind, members] : rule) {
    const auto number = static_cast<std::size_t>(kind);
    if (sizes[number] == 1 && members.size() > 1) {
      sizes[number] = members.size();
      slowestFirst.at(kinds++) = number;
      count *= members.size();
    }
  }
  PlainRule plain;
  for (; count > 0; --count) {
    for (const auto field : allFields) {
      plain.values[field] = rule[field].members[plain.placeIn(rule[field].kind)];
    }
    visit(plain);
    for (auto i = kinds; i > 0; --i) {
      const auto kind = slowestFirst[i - 1];
      if (++plain.places[kind] < sizes[kind]) {
        break;
      }
      plain.places[kind] = 0;
    }
  }
}

std::size_t sizeElsewhere(const NumberedRule& rule, FieldName field, ClassKind kind) {
  for (const auto other : allFields) {
    if (other != field && rule[other].kind == kind) {
      return rule[other].members.size();
    }
  }
  return 0;
}

std::vector<ClassKind> kindsInStep(const NumberedRule& rule, FieldName field) {
  auto kinds = kindsFor(field);
  std::erase_if(kinds, [&](ClassKind kind) { return sizeElsewhere(rule, field, kind) == 0; });
  return kinds;
}

std::optional<ClassKind> freeKind(const NumberedRule& rule, FieldName field) {
  auto kinds = kindsFor(field);
  if (rule[field].kind != ClassKind::Single) {
    kinds.insert(kinds.begin(), rule[field].kind);
  }
  std::erase_if(kinds, [&](ClassKind kind) { return sizeElsewhere(rule, field, kind) > 0; });
  return kinds.empty() ? std::nullopt : std::optional(kinds.front());
}

Values StateFamily::members() const {
  Values all;
  all.reserve(states.size());
  for (const auto& [letter, state] : states) {
    all.push_back(state);
  }
  return all;
}

bool StateFamily::has(Value state) const {
  return std::ranges::any_of(states, [&](const auto& member) { return member.second == state; });
}

RuleTable::RuleTable(std::string_view text, const std::u32string& symbols)
    : machine_(widened(text, symbols)),
      written_(machine_.table),
      overridden_(written_.size()),
      states_(machine_.states.size()),
      symbols_(machine_.width() - Machine::firstNamedSymbol + 1) {
  std::iota(states_.begin(), states_.end(), Value{0});
  std::iota(symbols_.begin() + 1, symbols_.end(), Value{Machine::firstNamedSymbol});
  numberRules();
  findFamilies();
  findStatesCutOff();
  cells_.resize(rules_.size());
  for (std::size_t cell = 0; cell < written_.size(); ++cell) {
    if (const auto origin = originOf(cell)) {
      cells_[*origin].push_back(cell);
    }
  }
  for (std::size_t index = 0; index < rules_.size(); ++index) {
    forEachPlainRule(rules_[index], [&](const PlainRule& plain) {
      if (originOf(cellOf(plain)) != index) {
        overridden_[cellOf(plain)] = transitionOf(plain);
      }
    });
  }
}

void RuleTable::numberRules() {
  std::map<std::u32string, Value> numbers;
  for (const auto state : states_) {
    numbers[machine_.states[state]] = state;
  }
  const auto numberOf = [&](const turing::Field& text, FieldName field, char32_t member) -> Value {
    if (holdsStates(field)) {
      return numbers.at(text.prefix + member + text.suffix);
    }
    return field == WrittenRule::Move ? static_cast<Value>(std::u32string_view(U"< >").find(member))
                                      : machine_.symbolFor(member);
  };
  for (const auto& written : machine_.program.rules) {
    auto& rule = rules_.emplace_back();
    for (const auto field : allFields) {
      const auto& text = written.fields[field];
      rule[field].kind = text.kind;
      for (const auto member : text.members) {
        rule[field].members.push_back(numberOf(text, field, member));
      }
      if (text.members.empty()) {
        rule[field].members = {numbers.at(text.prefix)};
      }
    }
  }
}

void RuleTable::findFamilies() {
  using Frame = std::pair<std::u32string, std::u32string>;
  std::map<Frame, std::map<char32_t, Value>> alike;
  for (const auto state : states_) {
    const auto& name = machine_.states[state];
    for (std::size_t at = 0; at < name.size() && name.size() <= longestNameInFamily; ++at) {
      alike[{name.substr(0, at), name.substr(at + 1)}][name[at]] = state;
    }
  }
  std::set<Frame> classes;
  for (const auto& written : machine_.program.rules) {
    for (const auto field : {WrittenRule::State, WrittenRule::Next}) {
      if (const auto& text = written.fields[field]; text.kind != ClassKind::Single) {
        classes.emplace(text.prefix, text.suffix);
      }
    }
  }
  for (auto& [frame, members] : alike) {
    if (members.size() > 1) {
      families_.push_back({frame.first, frame.second, std::move(members)});
    }
  }
  std::ranges::stable_partition(families_, [&](const StateFamily& family) {
    return classes.contains({family.prefix, family.suffix});
  });
  familiesOfStates_.resize(states_.size());
  for (std::size_t number = 0; number < families_.size(); ++number) {
    for (const auto state : families_[number].members()) {
      familiesOfStates_[state].push_back(number);
    }
  }
}

void RuleTable::findStatesCutOff() {
  isCutOff_.resize(states_.size());
  for (const auto state : states_) {
    isCutOff_[state] = state != 0 && hasRules(state);
  }
  for (std::size_t cell = 0; cell < written_.size(); ++cell) {
    if (written_[cell].defined && stateOf(written_[cell].next) != stateOf(cell)) {
      isCutOff_[stateOf(written_[cell].next)] = false;
    }
  }
}

const StateFamily* RuleTable::familyOf(const Values& states) const {
  for (const auto number : familiesOfStates_[states.front()]) {
    if (std::ranges::all_of(states, [&](Value state) { return families_[number].has(state); })) {
      return &families_[number];
    }
  }
  return nullptr;
}

const Values& RuleTable::valuesOf(FieldName field) const {
  if (field == WrittenRule::Move) {
    return moves_;
  }
  return holdsStates(field) ? states_ : symbols_;
}

std::optional<Value> RuleTable::symbolNumber(char32_t character) const {
  const auto symbol = machine_.symbolFor(character);
  return symbol != Machine::foreignSymbol ? std::optional<Value>(symbol) : std::nullopt;
}

std::u32string RuleTable::lettersOf(const NumberedField& numbered, FieldName field) const {
  const auto* family = holdsStates(field) ? familyOf(numbered.members) : nullptr;
  std::u32string letters;
  for (const auto member : numbered.members) {
    if (family != nullptr) {
      letters += machine_.states[member][family->prefix.size()];
    } else if (!holdsStates(field)) {
      letters += field == WrittenRule::Move ? U"< >"[member] : machine_.alphabet[member];
    }
  }
  return letters;
}

std::size_t RuleTable::cellOf(const PlainRule& plain) const {
  return cellOf(plain.values[WrittenRule::State], plain.values[WrittenRule::Read]);
}

Transition RuleTable::transitionOf(const PlainRule& plain) const {
  return {static_cast<turing::Row>(cellOf(plain.values[WrittenRule::Next], 0)),
          static_cast<turing::Symbol>(plain.values[WrittenRule::Write]),
          static_cast<std::int8_t>(static_cast<int>(plain.values[WrittenRule::Move]) - 1), true};
}

PlainRule RuleTable::plainRuleOf(std::size_t cell, const Transition& transition) const {
  return {{stateOf(cell), symbolOf(cell), stateOf(transition.next), transition.write,
           static_cast<Value>(transition.move + 1)}};
}

bool RuleTable::hasRules(Value state) const {
  return std::ranges::any_of(symbols_,
                             [&](Value symbol) { return written_[cellOf(state, symbol)].defined; });
}

std::optional<std::size_t> RuleTable::originOf(std::size_t cell) const {
  return written_[cell].defined ? std::optional<std::size_t>(machine_.origins[cell]) : std::nullopt;
}

const Transition& RuleTable::without(std::optional<std::size_t> index, std::size_t cell) const {
  return index && originOf(cell) == index ? overridden_[cell] : written_[cell];
}

void RuleTable::set(std::size_t cell, const Transition& transition) {
  changed_.push_back(cell);
  machine_.table[cell] = transition;
}

void RuleTable::apply(const RuleChange& change) {
  if (!change.adds()) {
    for (const auto cell : cells_[change.index]) {
      set(cell, overridden_[cell]);
    }
  }
  if (change.sort == RuleChange::Sort::Removal) {
    return;
  }
  const auto firstLater = change.index + (change.sort == RuleChange::Sort::AddedBefore ? 0 : 1);
  forEachPlainRule(change.rule, [&](const PlainRule& plain) {
    const auto cell = cellOf(plain);
    if (!written_[cell].defined || machine_.origins[cell] < firstLater) {
      set(cell, transitionOf(plain));
    }
  });
}

void RuleTable::restore() {
  for (const auto cell : changed_) {
    machine_.table[cell] = written_[cell];
  }
  changed_.clear();
}

}  // namespace grader::explain_turing
