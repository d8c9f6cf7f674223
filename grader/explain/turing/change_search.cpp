#include "grader/explain/turing/change_search.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "grader/explain/turing/open_field.hpp"

namespace grader::explain_turing {
namespace {

constexpr std::size_t mostChangesKept = 4;
constexpr std::size_t mostPartialChanges = 200;
constexpr std::size_t failuresAimedAt = 3;
constexpr std::size_t mostRulesOpened = 80;
constexpr std::size_t mostCellsOpened = 12;
constexpr std::size_t mostCellsOpenedFully = 2;
constexpr Work workOfFirstRound = 20'000;
constexpr Work workOfFieldsAlone = 30 * workPerMillisecond;
constexpr Value noMove = 1;
constexpr Work workOfVariant = 10;
constexpr Work workOfOpening = 300;
constexpr Work leastWorkOfAttempt = 3000;
constexpr std::uint64_t patienceForSlowMachines = 64;

/// Actions first: a change to one leaves the rule where its writer put it.
constexpr std::array fieldsInOrder{WrittenRule::Move, WrittenRule::Write, WrittenRule::Next,
                                   WrittenRule::Read, WrittenRule::State};

bool hasClass(const NumberedRule& rule) {
  return std::ranges::any_of(
      rule, [](const NumberedField& field) { return field.kind != ClassKind::Single; });
}

}  // namespace

Oddness oddnessOf(const RuleTable& table, const RuleChange& change) {
  if (change.sort != RuleChange::Sort::Field) {
    return Oddness::Reshaped;
  }
  const auto& before = table.rules()[change.index][change.field].members;
  const auto& after = change.rule[change.field].members;
  if (change.field == WrittenRule::Next &&
      std::ranges::any_of(after, [&](Value state) { return table.isCutOff(state); })) {
    return Oddness::LeadsToStateCutOff;
  }
  if (before.size() == after.size()) {
    return Oddness::SameSize;
  }
  return before.size() > 1 && after.size() > 1 ? Oddness::Resized : Oddness::Reshaped;
}

bool mayHideMistake(const RuleTable& table, const RuleChange& change) {
  if (!change.adds()) {
    return false;
  }
  bool overrides = false;
  bool isFinal = true;
  forEachPlainRule(change.rule, [&](const PlainRule& plain) {
    overrides = overrides || table.originOf(table.cellOf(plain)).has_value();
    isFinal = isFinal && !table.hasRules(plain.values[WrittenRule::State]);
  });
  return isFinal || (overrides && change.sort == RuleChange::Sort::AddedAfter);
}

ChangeSearch::ChangeSearch(TapeTrials& trials, const RuleCoverage& coverage)
    : trials_(trials),
      table_(trials.table()),
      coverage_(coverage),
      variants_(table_),
      patterns_(table_) {}

std::vector<RuleChange> ChangeSearch::whole(Work allowance) {
  const auto start = trials_.work();
  const auto percent = [&](Work part) { return start + allowance / 100 * part; };
  auto found = listed(percent(60), true);
  if (!found.empty()) {
    std::ranges::stable_sort(found, {},
                             [&](const RuleChange& one) { return oddnessOf(table_, one); });
    return found;
  }
  mostAttempts_ = allowance / leastWorkOfAttempt;
  const auto upTo = [&](Work part) {
    return std::min(percent(100), trials_.work() + allowance / 100 * part);
  };
  // A new rule could stand in for a change to a written one, and an exception for either, so each
  // has a turn before the next joins in.
  openFields();
  found = completed(std::min(upTo(40), trials_.work() + workOfFieldsAlone));
  if (found.empty()) {
    openAtHalt(false);
    found = completed(upTo(15));
  }
  if (found.empty()) {
    openExceptions(false);
    found = completed(upTo(30));
  }
  if (found.empty()) {
    trials_.setPatience(patienceForSlowMachines);
    found = listed(upTo(10), true);
    trials_.setPatience(1);
  }
  return found.empty() ? completed(percent(100)) : found;
}

std::vector<RuleChange> ChangeSearch::partial(Work allowance) {
  mendsAll_ = false;
  const auto& failing = trials_.failing();
  const auto aims = std::min(failuresAimedAt, failing.size());
  std::multimap<std::size_t, RuleChange, std::greater<>> byFailuresMended;
  for (std::size_t aim = 0; aim < aims; ++aim) {
    const auto number = failing[aim * failing.size() / aims];
    const auto third = allowance / aims / 3;
    // Of two that mend as much, a new rule is the safer: it takes nothing away.
    auto found = newRuleFor(haltingLike(number), third);
    if (found.empty()) {
      found = newRuleFor({number}, third);
    }
    trials_.askOnlyFor({number});
    std::ranges::move(listed(trials_.work() + third, false), std::back_inserter(found));
    for (auto& change : found) {
      const auto mended = trials_.failuresMendedBy(change);
      byFailuresMended.emplace(mended, std::move(change));
    }
  }
  std::vector<RuleChange> best;
  std::set<std::pair<std::size_t, bool>> places;
  for (auto& [mended, change] : byFailuresMended) {
    if (best.size() < mostChangesKept && places.emplace(change.index, change.adds()).second) {
      best.push_back(std::move(change));
    }
  }
  return best;
}

/// The failing case, and others that stop in its state's family: one rule may be missing for all.
std::vector<std::size_t> ChangeSearch::haltingLike(std::size_t number) const {
  const auto stateAtEnd = [&](std::size_t one) -> std::optional<Value> {
    const auto cell = coverage_.cellsUsedBy(one).front();
    return table_.originOf(cell) ? std::nullopt : std::optional(table_.stateOf(cell));
  };
  const auto own = stateAtEnd(number);
  const auto* family = own ? table_.familyOf({*own}) : nullptr;
  std::vector<std::size_t> alike{number};
  std::ranges::copy_if(trials_.failing(), std::back_inserter(alike), [&](std::size_t other) {
    const auto state = stateAtEnd(other);
    return other != number && state && (state == own || (family != nullptr && family->has(*state)));
  });
  return alike;
}

std::vector<RuleChange> ChangeSearch::newRuleFor(const std::vector<std::size_t>& numbers,
                                                 Work allowance) {
  trials_.askOnlyFor(numbers);
  attempts_.clear();
  mostAttempts_ = allowance / leastWorkOfAttempt;
  openAtHalt(true);
  openExceptions(true);
  return completed(trials_.work() + allowance);
}

std::vector<RuleChange> ChangeSearch::listed(Work until, bool onePerRule) {
  std::vector<RuleChange> found;
  for (const auto index : coverage_.rulesInOrder()) {
    if (trials_.work() >= until ||
        found.size() >= (onePerRule ? mostChangesKept : mostPartialChanges)) {
      break;
    }
    trials_.spend(coverage_.cellsUsedBy(trials_.target()).size());
    const auto before = found.size();
    const auto wantsMore = [&] { return !onePerRule || found.size() == before; };
    if (const RuleChange removal{RuleChange::Sort::Removal, index};
        mayBeToBlame(index, WrittenRule::Move) && trials_.holds(removal)) {
      found.push_back(removal);
    }
    for (const auto field : fieldsInOrder) {
      if (wantsMore() && mayBeToBlame(index, field)) {
        tryVariants(index, field, until, onePerRule, found);
      }
    }
  }
  return found;
}

void ChangeSearch::tryVariants(std::size_t index, FieldName field, Work until, bool takesOne,
                               std::vector<RuleChange>& found) {
  RuleChange change{RuleChange::Sort::Field, index, table_.rules()[index], field};
  auto variants = variants_.of(change.rule, field, plainValuesFor(index, field));
  trials_.spend(workOfVariant * (variants.size() + coverage_.cellsUsedBy(trials_.target()).size()));
  for (auto& variant : variants) {
    change.rule[field] = std::move(variant);
    if (trials_.work() >= until || found.size() >= mostPartialChanges) {
      return;
    }
    if (trials_.holds(change)) {
      found.push_back(change);
      if (takesOne) {
        return;
      }
    }
  }
}

/// What a rule does can mend only the cases that use it. Where it applies can mend others, if they
/// come to its state or to its symbol.
bool ChangeSearch::mayBeToBlame(std::size_t index, FieldName field) const {
  if (!selects(field) && mendsAll_ && !coverage_.mayBeInEveryFailure(index)) {
    return false;
  }
  const auto& rule = table_.rules()[index];
  return std::ranges::any_of(coverage_.cellsUsedBy(trials_.target()), [&](std::size_t cell) {
    if (field == WrittenRule::Read) {
      return std::ranges::count(rule[WrittenRule::State].members, table_.stateOf(cell)) > 0;
    }
    return field == WrittenRule::State
               ? std::ranges::count(rule[WrittenRule::Read].members, table_.symbolOf(cell)) > 0
               : table_.originOf(cell) == index;
  });
}

Values ChangeSearch::plainValuesFor(std::size_t index, FieldName field) const {
  if (!selects(field) || coverage_.ofRule(index).failing > 0) {
    return table_.valuesOf(field);
  }
  std::set<Value> met;
  for (const auto cell : coverage_.cellsUsedBy(trials_.target())) {
    met.insert(field == WrittenRule::State ? table_.stateOf(cell) : table_.symbolOf(cell));
  }
  return {met.begin(), met.end()};
}

void ChangeSearch::openFields() {
  round_ = 0;
  auto order = coverage_.rulesInOrder();
  order.resize(std::min(order.size(), mostRulesOpened));
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    const auto index = order[rank];
    const auto& rule = table_.rules()[index];
    const auto share = 0.2 + 2 / static_cast<double>(1 + rank);
    for (const auto field : fieldsInOrder) {
      const bool mayNeedClass = hasClass(rule) || selects(field);
      if (!mayNeedClass || 2 * attempts_.size() >= mostAttempts_ || !mayBeToBlame(index, field)) {
        continue;
      }
      for (auto& open : withOpenField(table_, index, field, patterns_.families)) {
        attempts_.push_back({Completion(std::move(open)), holdsStates(field) ? share / 3 : share});
        trials_.spend(workOfOpening);
      }
    }
  }
}

void ChangeSearch::openAtHalt(bool onlyPatterns) {
  round_ = 0;
  if (const auto cell = coverage_.cellsUsedBy(trials_.target()).front(); !table_.originOf(cell)) {
    openShapesAt(cell, false, 1, onlyPatterns);
  }
}

/// A missing rule may be an exception to a rule with classes that the failing run uses.
void ChangeSearch::openExceptions(bool onlyPatterns) {
  round_ = 0;
  auto cells = coverage_.cellsUsedBy(trials_.target());
  std::erase_if(cells, [&](std::size_t cell) {
    const auto origin = table_.originOf(cell);
    return origin && table_.cellsOf(*origin).size() == 1;
  });
  std::ranges::stable_sort(cells, std::greater(), [&](std::size_t cell) {
    return coverage_.isDoubtful(cell) ? 1 + coverage_.suspicion(coverage_.ofCell(cell)) : 0;
  });
  for (std::size_t rank = 0; rank < std::min(cells.size(), mostCellsOpened); ++rank) {
    openShapesAt(cells[rank], true, 1 / static_cast<double>(3 + rank),
                 onlyPatterns || rank >= mostCellsOpenedFully);
  }
}

void ChangeSearch::openShapesAt(std::size_t cell, bool overrides, double share, bool onlyPatterns) {
  using Reads = RuleShape::Reads;
  RuleShape shape{
      .state = table_.stateOf(cell), .symbol = table_.symbolOf(cell), .overrides = overrides};
  openShapes(shape, share, onlyPatterns);
  for (const auto* family : patterns_.families) {
    if (!family->has(shape.state)) {
      continue;
    }
    shape.family = family;
    for (const auto reads : {Reads::OneSymbol, Reads::ItsOwnLetter, Reads::TheSame, Reads::Any}) {
      shape.reads = reads;
      openShapes(shape, reads == Reads::Any ? share / 4 : share, onlyPatterns);
    }
  }
}

void ChangeSearch::openShapes(RuleShape shape, double share, bool onlyPatterns) {
  using Varies = RuleShape::Varies;
  if (attempts_.size() >= mostAttempts_) {
    return;
  }
  const auto open = [&](double weight) {
    for (const auto move : table_.valuesOf(WrittenRule::Move)) {
      // A rule that stays can rewrite one cell in countless ways, so its search seldom ends.
      const auto part = move == noMove || shape.family != nullptr ? 0.3 : 1;
      shape.move = move;
      attempts_.push_back(
          {Completion(newRule(table_, coverage_, patterns_, shape)), share * weight * part});
      trials_.spend(workOfOpening);
    }
  };
  open(40);
  if (onlyPatterns) {
    return;
  }
  std::vector ways{Varies::WithSymbol};
  if (shape.family != nullptr) {
    ways.push_back(Varies::WithState);
  }
  const auto near = familiesNear(shape.state);
  for (const auto way : ways) {
    shape.next = Varies::ByPattern;
    shape.write = way;
    open(10);
    shape.next = way;
    for (const auto* family : patterns_.families) {
      const double weight = std::ranges::count(near, family) > 0 ? 8 : 0.5;
      shape.nextFamily = family;
      shape.write = Varies::ByPattern;
      open(weight);
      for (const auto other : ways) {
        shape.write = other;
        open(weight);
      }
    }
  }
}

/// Those of the state, those that their rules lead to, and those with a state that nothing leads
/// to.
std::vector<const StateFamily*> ChangeSearch::familiesNear(Value start) const {
  std::set<Value> own{start};
  for (const auto* family : patterns_.families) {
    if (family->has(start)) {
      const auto members = family->members();
      own.insert(members.begin(), members.end());
    }
  }
  auto reached = own;
  for (const auto state : own) {
    for (const auto symbol : table_.valuesOf(WrittenRule::Read)) {
      if (const auto& step = table_.without(std::nullopt, table_.cellOf(state, symbol));
          step.defined) {
        reached.insert(table_.stateOf(step.next));
      }
    }
  }
  auto near = patterns_.families;
  std::erase_if(near, [&](const StateFamily* family) {
    return std::ranges::none_of(family->members(), [&](Value state) {
      return reached.contains(state) || table_.isCutOff(state);
    });
  });
  return near;
}

/// Each attempt gets twice as much work in each round, so an easy one ends before a hard one
/// has taken much.
std::vector<RuleChange> ChangeSearch::completed(Work until) {
  while (!attempts_.empty() && trials_.work() < until) {
    round_ = std::max(2 * round_, workOfFirstRound);
    for (auto& [completion, share] : attempts_) {
      if (trials_.work() >= until) {
        break;
      }
      const auto allowed = static_cast<Work>(share * static_cast<double>(round_));
      if (auto change = completion.resume(trials_, std::min(until, trials_.work() + allowed))) {
        return {std::move(*change)};
      }
    }
    std::erase_if(attempts_, [](const Attempt& attempt) { return attempt.completion.isOver(); });
  }
  return {};
}

}  // namespace grader::explain_turing
