#include "grader/explain/repair/search.hpp"

#include <algorithm>
#include <iterator>

#include "grader/explain/repair/case_order.hpp"
#include "grader/explain/repair/proof.hpp"
#include "grader/explain/repair/ranking.hpp"
#include "grader/explain/repair/tryout.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader {
namespace {

constexpr Duration repairBudget{4500};
constexpr Duration costOfRehearsingSuite{150};
constexpr std::size_t fewestCasesRehearsed = 16;
constexpr std::size_t mostEdits = 2;
constexpr std::size_t mostTextEdits = 4;  ///< Those in one line are one edit to its reader.
constexpr std::size_t leadsFollowed = 3;
constexpr std::size_t casesCovered = 3;  ///< Of those that fail, and again of those that pass.
constexpr double shareForFirstEdit = 0.6;

/// A version of the solution that still fails.
struct Lead {
  Draft draft;
  Symptom symptom;
  double progress = 0;  ///< The sampled cases that it passes, and how close it is on its failure.
};

/// What all the rounds of one search share.
struct SearchState {
  const Subject& original;
  const Proposers& proposers;
  CaseOrder order;
  const std::optional<Suspect>& suspect;
  const Watched& watched;
};

/// Tries one more edit on one version.
class SearchRound {
 public:
  SearchRound(SearchState& state, const Lead& start)
      : state_(state),
        start_(start),
        failure_(std::get_if<Failure>(&start.symptom)),
        subject_{state.original.suite, start.draft.solution(), state.original.runners,
                 state.original.toolchain},
        editor_(state.proposers.editorFor(subject_)) {}

  std::optional<Draft> run(Budget& budget) {
    if (!editor_) {
      return std::nullopt;
    }
    budget.spend(editor_->costOfStart());
    if (failure_ == nullptr) {
      return tryAll(editor_->candidatesFor(std::get<Diagnostic>(start_.symptom)), budget);
    }
    // What the difference suggests is little, and likely.
    auto forText = budget.part(isFirst() ? shareForFirstEdit : 1);
    auto found = tryAll(textEdits(), forText);
    if (found || editsMade() >= mostEdits || budget.isSpent()) {
      return found;
    }
    auto candidates = editor_->candidates();
    std::ranges::move(editor_->pairs(), std::back_inserter(candidates));
    rank(candidates, clues());
    return tryAll(candidates, budget);
  }

 private:
  std::size_t editsMade() const { return start_.draft.kinds().size(); }
  bool isFirst() const { return editsMade() == 0; }

  bool mayGoOnAfter(const Candidate& candidate) const {
    return editsMade() + 1 < (candidate.kind == EditKind::Text ? mostTextEdits : mostEdits);
  }

  std::vector<Candidate> textEdits() const {
    const auto& propose = state_.proposers.textEdits;
    return propose ? propose(subject_, *failure_, isFirst() ? state_.watched : Watched(),
                             editor_->literals())
                   : std::vector<Candidate>();
  }

  Clues clues() {
    Clues found{.suspect = isFirst() ? state_.suspect : std::nullopt, .failure = failure_};
    const auto cover = [&](std::span<const Case* const> cases, std::vector<LineSet>& into) {
      for (const auto* test : cases.first(std::min(cases.size(), casesCovered))) {
        if (auto run = editor_->linesRun(*test)) {
          into.push_back(std::move(*run));
        }
      }
    };
    const auto sample = state_.order.sample();
    cover(std::array{&failure_->test}, found.runByFailing);
    if (isFirst()) {
      cover(sample.first(state_.order.failingInSample()), found.runByFailing);
      cover(sample.subspan(state_.order.failingInSample()), found.runByPassing);
    }
    return found;
  }

  /// Each alone, and then with more edits after the few that got furthest.
  std::optional<Draft> tryAll(const std::vector<Candidate>& candidates, Budget& budget) {
    std::vector<Lead> leads;
    auto alone = budget.part(isFirst() ? shareForFirstEdit : 1);
    editor_->lookAhead(candidates);
    for (const auto& candidate : candidates) {
      alone.spend(editor_->takeRunningCost());
      if ((leads.empty() ? budget : alone).isSpent()) {
        break;
      }
      if (start_.draft.linesChangedWith(candidate) <= mostEdits &&
          repairs(candidate, leads, alone)) {
        return start_.draft.with(candidate);
      }
    }
    std::ranges::stable_sort(leads, std::greater(), &Lead::progress);
    const auto count = std::min(leads.size(), leadsFollowed);
    for (std::size_t i = 0; i < count && !budget.isSpent(); ++i) {
      auto share = budget.part(i + 1 < count ? shareForFirstEdit : 1);
      if (auto found = SearchRound(state_, leads[i]).run(share)) {
        return found;
      }
    }
    return std::nullopt;
  }

  /// Adds to `leads` if it only helps.
  bool repairs(const Candidate& candidate, std::vector<Lead>& leads, Budget& budget) {
    const auto draft = start_.draft.with(candidate);
    std::optional<Lead> lead;
    bool holds = false;
    try {
      Tryout tryout(subject_, rehearsalOf(candidate, draft, budget), budget);
      auto refutation = refute(tryout);
      if (!refutation) {
        budget.spend(editor_->costOfBuild());
        auto proof = prove(subject_, draft.solution(), state_.order, budget);
        holds = proof.holds;
        refutation = std::move(proof.refutation);
      }
      if (refutation && !isOwnFailure(*refutation)) {
        state_.order.putFirst(refutation->test);
      }
      if (refutation && mayGoOnAfter(candidate)) {
        lead = leadFrom(draft, *refutation, tryout);
      }
    } catch (const CompileError& error) {
      if (mayGoOnAfter(candidate) && isFurtherOn(error.diagnostic())) {
        lead = Lead{draft, error.diagnostic()};
      }
    }
    if (lead) {
      leads.push_back(std::move(*lead));
    }
    return holds;
  }

  Rehearsal rehearsalOf(const Candidate& candidate, const Draft& draft, Budget& budget) {
    if (auto rehearsal = failure_ != nullptr ? editor_->rehearse(candidate) : std::nullopt) {
      return std::move(*rehearsal);
    }
    budget.spend(editor_->costOfBuild());
    auto changed = draft.solution();
    // Marks the run as a try, which is not worth repeating if it times out.
    changed.probe = std::make_shared<sandbox::Probe>();
    return builtAsUsual(subject_, changed);
  }

  std::optional<Refutation> refute(Tryout& tryout) const {
    if (auto own =
            failure_ != nullptr ? tryout.firstFailure(std::array{&failure_->test}) : std::nullopt) {
      return own;
    }
    const auto cases = state_.order.all();
    const auto count = std::max(fewestCasesRehearsed, tryout.affordable(costOfRehearsingSuite));
    return tryout.firstFailure(cases.first(std::min(count, cases.size())));
  }

  bool isOwnFailure(const Refutation& refutation) const {
    return failure_ != nullptr && refutation.test == &failure_->test;
  }

  std::optional<Lead> leadFrom(const Draft& draft, const Refutation& refutation,
                               Tryout& tryout) const {
    const auto close = closeness(*refutation.test, refutation.judgement);
    if (isOwnFailure(refutation) && close <= closeness(failure_->test, failure_->judgement)) {
      return std::nullopt;
    }
    const auto progress = static_cast<double>(tryout.countPasses(state_.order.sample())) + close;
    if (failure_ != nullptr && progress <= start_.progress) {
      return std::nullopt;
    }
    return Lead{draft, Failure{*refutation.test, refutation.judgement}, progress};
  }

  bool isFurtherOn(const Diagnostic& error) const {
    const auto* first = std::get_if<Diagnostic>(&start_.symptom);
    return first != nullptr &&
           (error.place.file != first->place.file || error.place.line > first->place.line);
  }

  SearchState& state_;
  const Lead& start_;
  const Failure* failure_;  ///< Null if it does not compile.
  Subject subject_;
  std::unique_ptr<Editor> editor_;
};

}  // namespace

std::optional<Draft> findRepair(const Subject& subject, const Evidence& evidence,
                                const Symptom& symptom, const Watched& watched,
                                const Proposers& proposers) {
  SearchState state{
      subject, proposers, {subject.suite, evidence.failedCases}, evidence.suspect, watched};
  Lead start{Draft(subject.solution), symptom};
  if (const auto* failure = std::get_if<Failure>(&symptom)) {
    const auto passed = state.order.sample().size() - state.order.failingInSample();
    start.progress = static_cast<double>(passed) + closeness(failure->test, failure->judgement);
  }
  Budget budget(repairBudget);
  return SearchRound(state, start).run(budget);
}

}  // namespace grader
