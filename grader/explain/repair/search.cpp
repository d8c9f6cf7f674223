#include "grader/explain/repair/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grader/explain/repair/proof.hpp"
#include "grader/explain/repair/round.hpp"

namespace grader {
namespace {

constexpr Duration repairBudget{4500};
constexpr Duration mostExtraWork{2000};
constexpr int extraBuilds = 4;
constexpr Duration mostCostOfControl{300};
constexpr double shareForText = 0.3;
constexpr double shareForFirstEdit = 0.55;
constexpr double shareForCompiling = 0.25;
constexpr double shareForBestLead = 0.65;
constexpr std::size_t textLeadsFollowed = 2;
constexpr std::size_t manyEdits = 20;
constexpr int startsWorthOfLead = 2;  ///< With less, making ready would leave nothing for trying.

class RepairPlan {
 public:
  explicit RepairPlan(SearchState& state) : state_(state) {}

  /// The wording first, since what the difference suggests is little and likely. Then each other
  /// edit alone, and then more edits after the few that got furthest.
  std::optional<Repaired> from(FailingVersion& start, Budget& budget) {
    const auto costOfStart = start.editor(budget)->costOfFirstTry();
    SearchRound round(state_, start);
    auto forText = budget.part(shareForText);
    if (auto found = byRewording(start, round, forText);
        found || start.editsMade() >= mostEditsInRepair || budget.isSpent()) {
      return found;
    }
    auto alone = budget.part(start.failure() != nullptr ? shareForFirstEdit : shareForCompiling);
    auto& whileLeads = start.editsMade() == 0 ? alone : budget;
    if (auto found = round.firstRepair(start.codeEdits(alone), budget, whileLeads)) {
      return found;
    }
    for (const auto& lead : round.leads()) {
      if (!budget.covers(costOfStart * startsWorthOfLead)) {
        break;
      }
      auto share = budget.part(&lead == &round.leads().back() ? 1 : shareForBestLead);
      if (auto found = from(*lead.version, share)) {
        return after(lead, std::move(*found));
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Repaired> byRewording(FailingVersion& start, SearchRound& round, Budget& budget) {
    if (auto found = round.firstRepair(start.textEdits(budget), budget, budget)) {
      return found;
    }
    const std::span leads = round.leads();
    for (const auto& lead : leads.first(std::min(leads.size(), textLeadsFollowed))) {
      SearchRound next(state_, *lead.version);
      if (auto found = budget.isSpent() ? std::nullopt : byRewording(*lead.version, next, budget)) {
        return after(lead, std::move(*found));
      }
    }
    return std::nullopt;
  }

  static Repaired after(const Lead& lead, Repaired found) {
    found.likelihood = std::min(found.likelihood, lead.candidate.likelihood);
    found.isInSteps = true;
    return found;
  }

  SearchState& state_;
};

/// A solution that fails only by chance, or only for its file's encoding, passes after any edit.
bool failsUnchanged(FailingVersion& original, Budget& budget) {
  const auto* failure = original.failure();
  if (failure == nullptr ||
      original.editor(budget)->costOfBuild() + failure->judgement.cost() > mostCostOfControl) {
    return true;
  }
  const auto& subject = original.subject();
  Tryout tryout(subject, builtAsUsual(subject, subject.solution), budget);
  return tryout.firstFailure(std::array{&failure->test}).has_value();
}

}  // namespace

SearchResult findRepair(const Subject& subject, const Evidence& evidence, const Symptom& symptom,
                        const Watched& watched, const Proposers& proposers) {
  SearchState state{subject, proposers, {subject.suite, evidence}, evidence.suspect, watched};
  std::vector<bool> passed(state.order.failingInSample(), false);
  passed.resize(state.order.sample().size(), true);
  FailingVersion original(state, Draft(subject.solution), symptom, std::move(passed));
  if (original.failure() != nullptr && subject.suite.reference() != nullptr) {
    state.order.putFirst(&original.failure()->test);  // It may be from outside the suite.
  }
  Budget budget(repairBudget);
  const auto* editor = original.editor(budget);
  if (editor == nullptr || budget.isSpent()) {
    return {};
  }
  // Where a build is dear, the usual work would end before many edits were tried.
  budget.add(
      std::min<std::chrono::microseconds>(extraBuilds * editor->costOfBuild(), mostExtraWork));
  auto found = RepairPlan(state).from(original, budget);
  if (!found) {
    return {.isBeyondRepair = state.editsTried >= manyEdits};
  }
  if (found->draft.edits().empty() || !failsUnchanged(original, budget)) {
    return {};
  }
  // The first edit may have helped only by chance.
  if (found->isInSteps && found->draft.edits().size() > 1) {
    if (auto last = found->draft.lastChangeAlone();
        prove(subject, last.solution(), state.order, budget).holds) {
      found->draft = std::move(last);
      found->isInSteps = false;
    }
  }
  found->casesMended = state.order.failingCount();
  found->holdsOnOtherInputs = !otherCasesOf(subject).empty();
  return {std::move(found)};
}

}  // namespace grader
