#include "grader/explain/turing/open_field.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace grader::explain_turing {
namespace {

/// One field of a written rule, which is to become a class of some of `values`.
class OpenField : public OpenRule {
 public:
  OpenField(const RuleTable& table, std::size_t index, FieldName field, ClassKind kind,
            const StateFamily* family)
      : table_(table),
        index_(index),
        field_(field),
        kind_(kind),
        size_(sizeElsewhere(rule(), field, kind)),
        values_(family != nullptr ? family->members() : table.valuesOf(field)),
        likely_(size_) {
    if (const auto& now = rule()[field].members; now.size() == size_) {
      for (std::size_t place = 0; place < size_; ++place) {
        addLikely(place, now[place]);
      }
    }
    for (const auto other : allFields) {
      if (other != field && rule()[other].kind == kind) {
        addLikely(table.lettersOf(rule()[other], other), family);
      }
    }
  }

 protected:
  const RuleTable& table() const { return table_; }
  const NumberedRule& rule() const { return table_.rules()[index_]; }
  std::size_t index() const { return index_; }
  FieldName field() const { return field_; }
  ClassKind kind() const { return kind_; }
  /// 0 if no other class advances with it, so that it may have any size.
  std::size_t size() const { return size_; }
  const Values& values() const { return values_; }
  /// What stands at that place now, and what the classes beside it have there.
  const Values& likelyAt(std::size_t place) const { return likely_[place]; }

  Values likeliestFirst(std::size_t place) const {
    auto ordered = likely_[place];
    std::ranges::copy_if(values_, std::back_inserter(ordered), [&](Value value) {
      return std::ranges::count(likely_[place], value) == 0;
    });
    return ordered;
  }

  RuleChange changedTo(Values members) const {
    RuleChange change{RuleChange::Sort::Field, index_, rule(), field_};
    change.rule[field_] = {members.size() > 1 ? kind_ : ClassKind::Single, std::move(members)};
    return change;
  }

 private:
  void addLikely(std::size_t place, Value value) {
    if (std::ranges::count(values_, value) > 0 && std::ranges::count(likely_[place], value) == 0) {
      likely_[place].push_back(value);
    }
  }

  void addLikely(const std::u32string& letters, const StateFamily* family) {
    for (std::size_t place = 0; place < letters.size(); ++place) {
      if (family != nullptr && family->states.contains(letters[place])) {
        addLikely(place, family->states.at(letters[place]));
      } else if (const auto symbol = table_.symbolNumber(letters[place]);
                 symbol && family == nullptr) {
        addLikely(place, *symbol);
      }
    }
  }

  const RuleTable& table_;
  std::size_t index_;
  FieldName field_;
  ClassKind kind_;
  std::size_t size_;
  Values values_;
  std::vector<Values> likely_;
};

/// The next state, the symbol to write or the move: a value is chosen for each place.
class OpenAction : public OpenField {
 public:
  using OpenField::OpenField;

  std::vector<std::size_t> cells() const override { return table().cellsOf(index()); }

  Transition transitionAt(std::size_t cell, Choices& choices) const override {
    if (plainRules_.empty()) {
      forEachPlainRule(changedTo({0}).rule,
                       [&](const PlainRule& plain) { plainRules_[table().cellOf(plain)] = plain; });
    }
    auto plain = plainRules_.at(cell);
    const auto place = plain.placeIn(kind());
    plain.values[field()] = choices.pick({field(), place}, [&] { return likeliestFirst(place); });
    return table().transitionOf(plain);
  }

  std::vector<RuleChange> changes(Choices& choices) const override {
    Values members;
    members.reserve(size());
    for (std::size_t place = 0; place < size(); ++place) {
      members.push_back(choices.chosen({field(), place}).value_or(likeliestFirst(place).front()));
    }
    return {changedTo(std::move(members))};
  }

 private:
  mutable std::map<std::size_t, PlainRule> plainRules_;  ///< By cell, once it is needed.
};

/// The state or the symbol to read: for each value it is chosen whether the class has it, and
/// where. A choice is `leftOut`, or one more than the place.
class OpenCondition : public OpenField {
 public:
  using OpenField::OpenField;

  std::vector<std::size_t> cells() const override {
    auto open = table().cellsOf(index());
    for (const auto value : values()) {
      for (const auto other : rule()[otherField()].members) {
        const auto cell = isState() ? table().cellOf(value, other) : table().cellOf(other, value);
        if (table().originOf(cell).value_or(0) <= index()) {
          open.push_back(cell);
        }
      }
    }
    return open;
  }

  Transition transitionAt(std::size_t cell, Choices& choices) const override {
    if (transitions_.empty()) {
      forEachPlainRule(changedTo({0}).rule, [&](const PlainRule& plain) {
        transitions_[{plain.values[otherField()], plain.placeIn(kind()) + 1}] =
            table().transitionOf(plain);
      });
    }
    const auto value = isState() ? table().stateOf(cell) : table().symbolOf(cell);
    const auto other = isState() ? table().symbolOf(cell) : table().stateOf(cell);
    const auto& otherwise = table().without(index(), cell);
    if (std::ranges::find(values(), value) == values().end()) {
      return otherwise;
    }
    const auto choice = choices.pick({field(), value}, [&] {
      return placesFor(value, !otherwise.defined || table().originOf(cell) == index(), choices);
    });
    const auto found = transitions_.find({other, choice});
    return found != transitions_.end() ? found->second : otherwise;
  }

  std::vector<RuleChange> changes(Choices& choices) const override {
    Values members;
    if (size() == 0) {
      std::ranges::copy_if(values(), std::back_inserter(members), [&](Value value) {
        const bool isWritten = std::ranges::count(rule()[field()].members, value) > 0;
        return choices.chosen({field(), value}).value_or(isWritten ? 1 : leftOut) != leftOut;
      });
    }
    for (std::size_t place = 0; place < size(); ++place) {
      // Where no case needs a member, one that no case meets does no harm.
      auto others = likeliestFirst(place);
      auto found = std::ranges::find_if(
          others, [&](Value value) { return choices.chosen({field(), value}) == place + 1; });
      if (found == others.end()) {
        found = std::ranges::find_if(others, [&](Value value) {
          return !choices.chosen({field(), value}) && std::ranges::count(members, value) == 0;
        });
      }
      members.push_back(found != others.end() ? *found : others.front());
    }
    return members.empty() ? std::vector<RuleChange>() : std::vector{changedTo(members)};
  }

 private:
  static constexpr Value leftOut = 0;

  bool isState() const { return field() == WrittenRule::State; }
  FieldName otherField() const { return isState() ? WrittenRule::Read : WrittenRule::State; }

  Values placesFor(Value value, bool isLikelyIn, Choices& choices) const {
    Values places(size() == 0 ? 1 : 0, 1);
    for (Value choice = 1; choice <= size(); ++choice) {
      if (!choices.isTaken(field(), choice)) {
        places.push_back(choice);
      }
    }
    std::ranges::stable_partition(places, [&](Value choice) {
      return size() > 0 && std::ranges::count(likelyAt(choice - 1), value) > 0;
    });
    places.insert(isLikelyIn ? places.end() : places.begin(), leftOut);
    return places;
  }

  /// By the other field's value and the choice, once it is needed.
  mutable std::map<std::pair<Value, std::size_t>, Transition> transitions_;
};

}  // namespace

std::vector<std::unique_ptr<OpenRule>> withOpenField(
    const RuleTable& table, std::size_t index, FieldName field,
    const std::vector<const StateFamily*>& families) {
  const auto& rule = table.rules()[index];
  auto kinds = kindsInStep(rule, field);
  if (const auto kind = selects(field) ? freeKind(rule, field) : std::nullopt) {
    kinds.push_back(*kind);
  }
  const std::vector<const StateFamily*> none{nullptr};
  std::vector<std::unique_ptr<OpenRule>> open;
  for (const auto kind : kinds) {
    for (const auto* family : holdsStates(field) ? families : none) {
      if (selects(field)) {
        open.push_back(std::make_unique<OpenCondition>(table, index, field, kind, family));
      } else {
        open.push_back(std::make_unique<OpenAction>(table, index, field, kind, family));
      }
    }
  }
  return open;
}

}  // namespace grader::explain_turing
