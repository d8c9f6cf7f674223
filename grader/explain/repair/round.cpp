#include "grader/explain/repair/round.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grader/explain/repair/proof.hpp"

namespace grader {
namespace {

constexpr Duration costOfRehearsingSuite{150};
constexpr Duration costOfSeekingRivals{1000};
constexpr std::chrono::microseconds costOfConsidering{5};
constexpr std::size_t fewestCasesRehearsed = 16;
constexpr std::size_t mostTextEditsInRepair = 4;  ///< Those in one line are one edit to its reader.
constexpr double leastGoodPromise = 0.1;
constexpr double leastWeightOfRival = 0.25;  ///< Beside that of the repair.

}  // namespace

std::optional<Repaired> SearchRound::firstRepair(std::span<const Ranked> edits,
                                                 const Budget& budget, Budget& whileLeads) {
  std::vector<Ranked> small;
  std::vector<Candidate> inOrder;
  for (const auto& edit : edits) {
    if (isSmallEnough(edit.candidate)) {
      small.push_back(edit);
      inOrder.push_back(edit.candidate);
    }
  }
  auto& editor = *start_.editor(whileLeads);
  editor.lookAhead(inOrder);
  for (std::size_t i = 0; i < small.size(); ++i) {
    whileLeads.spend(editor.takeRunningCost() + costOfConsidering);
    if (budget.isSpent() || (whileLeads.isSpent() && hasGoodLead())) {
      break;
    }
    if (const auto& candidate = small[i].candidate; repairs(small[i], whileLeads)) {
      Budget forRivals(costOfSeekingRivals);
      return Repaired{.draft = start_.draft().with(candidate),
                      .likelihood = candidate.likelihood,
                      .shareOfLine = shareOfLine(std::span(small).subspan(i), forRivals)};
    }
  }
  return std::nullopt;
}

bool SearchRound::hasGoodLead() const {
  return !leads().empty() && leads().front().promise >= leastGoodPromise;
}

bool SearchRound::isSmallEnough(const Candidate& candidate) const {
  return start_.editsMade() == 0 || start_.draft().linesChangedWith(candidate) <= mostEditsInRepair;
}

bool SearchRound::mayGoOnAfter(const Candidate& candidate) const {
  return candidate.otherLine == 0 &&
         start_.editsMade() + 1 <
             (candidate.kind == EditKind::Text ? mostTextEditsInRepair : mostEditsInRepair);
}

bool SearchRound::repairs(const Ranked& edit, Budget& budget) {
  const auto& candidate = edit.candidate;
  ++state_.editsTried;
  try {
    auto tryout = start_.tryoutOf(candidate, budget);
    auto refutation = refute(tryout);
    if (!refutation) {
      budget.spend(start_.editor(budget)->costOfBuild());
      auto proof =
          prove(start_.subject(), start_.draft().with(candidate).solution(), state_.order, budget);
      if (!proof.refutation) {
        return proof.holds;
      }
      state_.order.putFirst(proof.refutation->test);
      refutation = std::move(proof.refutation);
    }
    if (mayGoOnAfter(candidate)) {
      leads_.consider(edit, *refutation, tryout);
    }
  } catch (const CompileError& error) {
    if (mayGoOnAfter(candidate)) {
      leads_.consider(edit, error.diagnostic(), *start_.editor(budget));
    }
  }
  return false;
}

std::optional<Refutation> SearchRound::refute(Tryout& tryout) {
  const auto* failure = start_.failure();
  if (auto own =
          failure != nullptr ? tryout.firstFailure(std::array{&failure->test}) : std::nullopt) {
    return own;
  }
  const auto cases = state_.order.all();
  const auto count = std::max(fewestCasesRehearsed, tryout.affordable(costOfRehearsingSuite));
  auto refutation = tryout.firstFailure(cases.first(std::min(count, cases.size())));
  if (refutation) {
    state_.order.putFirst(refutation->test);
  }
  return refutation;
}

double SearchRound::shareOfLine(std::span<const Ranked> edits, Budget& budget) {
  const auto& [first, firstWeight] = edits.front();
  if (const auto& quick = state_.suspect;
      start_.editsMade() == 0 && quick && quick->file == first.file && quick->line == first.line) {
    return 1;
  }
  // With other inputs the proof is strong, and a second right repair would not make it wrong.
  if (start_.failure() == nullptr || !otherCasesOf(start_.subject()).empty()) {
    return 1;
  }
  auto onLine = firstWeight;
  auto elsewhere = 0.0;
  for (const auto& [candidate, weight] : edits.subspan(1)) {
    budget.spend(start_.editor(budget)->takeRunningCost() + costOfConsidering);
    if (budget.isSpent() || weight < leastWeightOfRival * firstWeight) {
      break;
    }
    try {
      if (auto tryout = start_.tryoutOf(candidate, budget); !refute(tryout)) {
        const bool isOnLine = candidate.file == first.file &&
                              (candidate.line == first.line || candidate.otherLine == first.line);
        (isOnLine ? onLine : elsewhere) += weight;
      }
    } catch (const CompileError&) {
      continue;
    }
  }
  return elsewhere > 0 ? onLine / (onLine + elsewhere) : 1;
}

}  // namespace grader
