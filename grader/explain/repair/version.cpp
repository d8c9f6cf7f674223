#include "grader/explain/repair/version.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "grader/sandbox/probe.hpp"

namespace grader {
namespace {

constexpr std::size_t casesCovered = 3;  ///< Of those that fail, and again of those that pass.

struct RunCounter : sandbox::Probe {
  void before(sandbox::Request& /*request*/) override { ++runs; }

  int runs = 0;
};

/// A fault that is too weak to point at still says where to look first.
std::optional<Suspect> placeToStart(const SearchState& state) {
  if (state.suspect || state.watched.warnings.empty()) {
    return state.suspect;
  }
  const auto& note = state.watched.warnings.front();
  return Suspect{note.place.file, note.place.line, note.message};
}

std::vector<Ranked> inGivenOrder(std::vector<Candidate> candidates) {
  std::vector<Ranked> all;
  for (auto& candidate : candidates) {
    const auto weight = candidate.likelihood;
    all.push_back({std::move(candidate), weight});
  }
  return all;
}

}  // namespace

FailingVersion::FailingVersion(const SearchState& state, Draft draft, Symptom symptom,
                               std::vector<bool> passed)
    : state_(state),
      draft_(std::move(draft)),
      symptom_(std::move(symptom)),
      passed_(std::move(passed)),
      subject_{state.original.suite, draft_.solution(), state.original.runners,
               state.original.toolchain} {}

Editor* FailingVersion::editor(Budget& budget) {
  if (!editor_) {
    editor_ = state_.proposers.editorFor(subject_);
    budget.spend(editor_ ? editor_->costOfStart() : Duration(0));
  }
  return editor_.get();
}

std::vector<Ranked> FailingVersion::textEdits(Budget& budget) {
  const auto& propose = state_.proposers.textEdits;
  if (!propose || failure() == nullptr || std::exchange(isReworded_, true)) {
    return {};
  }
  const Watched unwatched;
  return inGivenOrder(propose(subject_, *failure(), editsMade() == 0 ? state_.watched : unwatched,
                              editor(budget)->literals()));
}

std::vector<Ranked> FailingVersion::codeEdits(Budget& budget) {
  auto& own = *editor(budget);
  if (failure() == nullptr) {
    return inGivenOrder(own.candidatesFor(std::get<Diagnostic>(symptom_)));
  }
  auto candidates = own.candidates();
  if (editsMade() == 0) {
    std::ranges::move(own.pairs(), std::back_inserter(candidates));
  }
  auto all = inGivenOrder(own.suggestedBy(*failure()));
  std::ranges::move(ranked(std::move(candidates), subject_, clues()), std::back_inserter(all));
  return all;
}

Tryout FailingVersion::tryoutOf(const Candidate& candidate, Budget& budget) {
  auto& own = *editor(budget);
  if (auto rehearsal = failure() != nullptr ? own.rehearse(candidate) : std::nullopt) {
    return {subject_, std::move(*rehearsal), budget};
  }
  budget.spend(own.costOfBuild());
  auto changed = draft_.with(candidate).solution();
  // A probe also marks the run as a try, which is not worth repeating if it times out.
  const auto counter = std::make_shared<RunCounter>();
  changed.probe = counter;
  auto built = builtAsUsual(subject_, changed);
  // A runner may try the solution many times, to learn how it is to be called.
  built.costOfMaking += counter->runs * built.costOfCase;
  return {subject_, std::move(built), budget};
}

Clues FailingVersion::clues() {
  Clues found{.suspect = editsMade() == 0 ? placeToStart(state_) : std::nullopt,
              .failure = failure(),
              .earlierEdits = draft_.edits()};
  auto own = editor_->linesRun(failure()->test);
  if (!own) {
    return found;
  }
  found.runByFailing.push_back(std::move(*own));
  const auto sample = state_.order.sample();
  for (std::size_t i = 0; i < sample.size(); ++i) {
    auto& into = passed_[i] ? found.runByPassing : found.runByFailing;
    if (auto run = into.size() < casesCovered ? editor_->linesRun(*sample[i]) : std::nullopt) {
      into.push_back(std::move(*run));
    }
  }
  return found;
}

}  // namespace grader
