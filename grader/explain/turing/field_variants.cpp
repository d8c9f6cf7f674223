#include "grader/explain/turing/field_variants.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace grader::explain_turing {
namespace {

constexpr std::size_t mostClassesBorrowed = 200;
constexpr std::size_t longestClassVaried = 70;
constexpr std::size_t longestClassShuffled = 16;

std::set<std::u32string> classesWritten(const turing::Program& program) {
  std::set<std::u32string> classes;
  for (const auto& rule : program.rules) {
    for (const auto& field : rule.fields) {
      if (field.members.size() > 1 && field.members.size() <= longestClassVaried &&
          classes.size() < mostClassesBorrowed) {
        classes.insert(field.members);
      }
    }
  }
  return classes;
}

/// Only if every letter has a number.
template <typename Number>
void addNumbered(std::set<Values>& classes, const std::u32string& letters, const Number& numberOf) {
  Values members;
  for (const auto letter : letters) {
    const std::optional<Value> number = numberOf(letter);
    if (!number) {
      return;
    }
    members.push_back(*number);
  }
  classes.insert(std::move(members));
}

void addWithOneReplaced(const NumberedField& now, const Values& others,
                        std::vector<NumberedField>& into) {
  for (std::size_t at = 0; at < now.members.size(); ++at) {
    for (const auto other : others) {
      into.emplace_back(now).members[at] = other;
    }
    for (std::size_t earlier = 0; earlier < at && at < longestClassShuffled; ++earlier) {
      auto& swapped = into.emplace_back(now).members;
      std::swap(swapped[at], swapped[earlier]);
    }
  }
}

void addWithOneMoreOrLess(const Values& members, ClassKind kind, const Values& others,
                          std::vector<NumberedField>& into) {
  for (const auto other : others) {
    if (std::ranges::count(members, other) == 0) {
      into.emplace_back(NumberedField{kind, members}).members.push_back(other);
    }
  }
  for (std::ptrdiff_t at = 0; at < std::ssize(members) && members.size() > 2; ++at) {
    auto& fewer = into.emplace_back(NumberedField{kind, members}).members;
    fewer.erase(fewer.begin() + at);
  }
}

}  // namespace

FieldVariants::FieldVariants(const RuleTable& table) : table_(table) {
  for (const auto& letters : classesWritten(table.machine().program)) {
    addNumbered(symbolClasses_, letters, [&](char32_t one) { return table.symbolNumber(one); });
    for (const auto& family : table.families()) {
      addNumbered(stateClasses_, letters, [&](char32_t one) {
        const auto found = family.states.find(one);
        return found != family.states.end() ? std::optional(found->second) : std::nullopt;
      });
    }
  }
}

std::vector<NumberedField> FieldVariants::of(const NumberedRule& rule, FieldName field,
                                             const Values& plainValues) const {
  std::vector<NumberedField> variants;
  const bool isClass = rule[field].kind != ClassKind::Single;
  if (isClass) {
    addSlips(rule, field, variants);
  }
  for (const auto value : plainValues) {
    variants.push_back({ClassKind::Single, {value}});
  }
  addClasses(rule, field, variants);
  if (!isClass) {
    addSlips(rule, field, variants);
  }
  std::erase(variants, rule[field]);
  return variants;
}

void FieldVariants::addSlips(const NumberedRule& rule, FieldName field,
                             std::vector<NumberedField>& into) const {
  const auto& now = rule[field];
  const auto* family = holdsStates(field) ? table_.familyOf(now.members) : nullptr;
  if ((holdsStates(field) && family == nullptr) || now.members.size() > longestClassVaried) {
    return;
  }
  const auto others = family != nullptr ? family->members() : table_.valuesOf(field);
  if (now.kind != ClassKind::Single) {
    addWithOneReplaced(now, others, into);
  }
  if (const auto kind = selects(field) ? freeKind(rule, field) : std::nullopt) {
    addWithOneMoreOrLess(now.members, *kind, others, into);
  }
}

void FieldVariants::addClasses(const NumberedRule& rule, FieldName field,
                               std::vector<NumberedField>& into) const {
  if (field == WrittenRule::Move) {
    return;
  }
  const auto& classes = holdsStates(field) ? stateClasses_ : symbolClasses_;
  for (const auto kind : kindsInStep(rule, field)) {
    const auto size = sizeElsewhere(rule, field, kind);
    for (const auto& members : classes) {
      if (members.size() == size) {
        into.push_back({kind, members});
      }
    }
  }
  if (const auto kind = selects(field) ? freeKind(rule, field) : std::nullopt) {
    for (const auto& members : classes) {
      into.push_back({*kind, members});
    }
  }
}

}  // namespace grader::explain_turing
