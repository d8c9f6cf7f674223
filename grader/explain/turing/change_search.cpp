#include "grader/explain/turing/change_search.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "grader/explain/turing/open_field.hpp"

namespace grader::explain_turing {
namespace {

constexpr std::size_t mostChangesKept = 4;
constexpr std::size_t mostPartialChanges = 200;
constexpr std::size_t failuresAimedAt = 3;
constexpr std::size_t mostFamilies = 64;
constexpr std::size_t mostRulesOpened = 80;
constexpr std::size_t mostStatesOpened = 4;
constexpr Work workOfFirstRound = 40'000;
constexpr Work workOfVariant = 10;
constexpr Work workOfOpening = 300;
constexpr std::uint64_t patienceForSlowMachines = 64;

/// Actions first: a change to one leaves the rule where its writer put it.
constexpr std::array fieldsInOrder{WrittenRule::Move, WrittenRule::Write, WrittenRule::Next,
                                   WrittenRule::Read, WrittenRule::State};

bool hasClass(const NumberedRule& rule) {
  return std::ranges::any_of(
      rule, [](const NumberedField& field) { return field.kind != ClassKind::Single; });
}

}  // namespace

std::size_t oddnessOf(const RuleTable& table, const RuleChange& change) {
  if (change.sort != RuleChange::Sort::Field) {
    return 3;
  }
  const auto& before = table.rules()[change.index][change.field].members;
  const auto& after = change.rule[change.field].members;
  const bool changesShape = (before.size() == 1) != (after.size() == 1);
  const bool freesState =
      change.field == WrittenRule::Next &&
      std::ranges::any_of(after, [&](Value state) { return table.isCutOff(state); });
  if (freesState) {
    return 0;
  }
  return before.size() == after.size() ? 1 : (changesShape ? 3 : 2);
}

ChangeSearch::ChangeSearch(TapeTrials& trials, const RuleCoverage& coverage)
    : trials_(trials), table_(trials.table()), coverage_(coverage), variants_(table_) {
  for (const auto& family : table_.families()) {
    if (families_.size() < mostFamilies) {
      families_.push_back(&family);
    }
  }
}

std::vector<RuleChange> ChangeSearch::whole(Work allowance) {
  const auto start = trials_.work();
  const auto percent = [&](Work part) { return start + allowance / 100 * part; };
  auto found = listed(percent(60), true);
  if (!found.empty()) {
    std::ranges::stable_sort(found, {},
                             [&](const RuleChange& one) { return oddnessOf(table_, one); });
    return found;
  }
  openFields();
  openNewRules(false);
  found = completed(std::max(percent(40), trials_.work() + allowance / 5));
  if (found.empty()) {
    trials_.setPatience(patienceForSlowMachines);
    found = listed(std::min(percent(100), trials_.work() + allowance / 10), true);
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
    trials_.askOnlyFor(failing[aim * failing.size() / aims]);
    auto found = listed(trials_.work() + allowance / aims / 2, false);
    attempts_.clear();
    round_ = 0;
    openNewRules(true);
    std::ranges::move(completed(trials_.work() + allowance / aims / 2), std::back_inserter(found));
    for (auto& change : found) {
      const auto mended = trials_.failuresMendedBy(change);
      byFailuresMended.emplace(mended, std::move(change));
    }
  }
  std::vector<RuleChange> best;
  std::set<std::size_t> rules;
  for (auto& [mended, change] : byFailuresMended) {
    if (best.size() < mostChangesKept && rules.insert(change.index).second) {
      best.push_back(std::move(change));
    }
  }
  return best;
}

std::vector<RuleChange> ChangeSearch::listed(Work until, bool onePerRule) {
  std::vector<RuleChange> found;
  for (const auto index : coverage_.rulesInOrder()) {
    if (trials_.work() >= until ||
        found.size() >= (onePerRule ? mostChangesKept : mostPartialChanges)) {
      break;
    }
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
  auto order = coverage_.rulesInOrder();
  order.resize(std::min(order.size(), mostRulesOpened));
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    const auto index = order[rank];
    const auto& rule = table_.rules()[index];
    const auto share = 0.2 + 2 / static_cast<double>(1 + rank);
    for (const auto field : fieldsInOrder) {
      const bool mayNeedClass = hasClass(rule) || selects(field);
      if (!mayNeedClass || !mayBeToBlame(index, field)) {
        continue;
      }
      for (auto& open : withOpenField(table_, index, field, families_)) {
        attempts_.push_back({Completion(std::move(open)), holdsStates(field) ? share / 3 : share});
        trials_.spend(workOfOpening);
      }
    }
  }
}

void ChangeSearch::openNewRules(bool onlyPatterns) {
  // For each state of the failing run, how well its doubtful cells account for the failures.
  std::map<Value, double> suspicions;
  std::vector<std::pair<RuleShape, double>> shapes;
  for (const auto cell : coverage_.cellsUsedBy(trials_.target())) {
    const auto origin = table_.originOf(cell);
    if (!origin) {
      shapes.emplace_back(RuleShape{.state = table_.stateOf(cell)}, 1);
    }
    if (!origin || table_.cellsOf(*origin).size() > 1) {
      auto& most = suspicions[table_.stateOf(cell)];
      most = std::max(most, coverage_.suspicion(coverage_.ofCell(cell)));
    }
  }
  std::vector<std::pair<Value, double>> states(suspicions.begin(), suspicions.end());
  std::ranges::stable_sort(states, std::greater(), &std::pair<Value, double>::second);
  for (std::size_t rank = 0; rank < std::min(states.size(), mostStatesOpened); ++rank) {
    shapes.emplace_back(RuleShape{.state = states[rank].first, .overrides = true},
                        0.3 / static_cast<double>(1 + rank));
  }
  for (auto [shape, share] : shapes) {
    openShapes(shape, share, onlyPatterns);
    for (const auto* family : families_) {
      if (family->has(shape.state)) {
        shape.family = family;
        shape.pairsUp = false;
        openShapes(shape, share, onlyPatterns);
        shape.pairsUp = true;
        openShapes(shape, share / 2, onlyPatterns);
      }
    }
  }
}

void ChangeSearch::openShapes(RuleShape shape, double share, bool onlyPatterns) {
  using Varies = RuleShape::Varies;
  const auto open = [&](double weight) {
    attempts_.push_back({Completion(newRule(table_, coverage_, families_, shape)), share * weight});
    trials_.spend(workOfOpening);
  };
  open(100);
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
    open(20);
    shape.next = way;
    for (const auto* family : families_) {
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
  for (const auto* family : families_) {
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
  auto near = families_;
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
