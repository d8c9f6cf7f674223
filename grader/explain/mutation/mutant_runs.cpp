#include "grader/explain/mutation/mutant_runs.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/explain/draft.hpp"
#include "grader/explain/mutation/choice.hpp"
#include "grader/explain/repair/tryout.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader::mutation {
namespace {

constexpr std::size_t casesAtFirst = 8;
constexpr std::size_t longestLineShown = 70;
/// A mutant that reads outside an array may fail only now and then.
constexpr int timesToFail = 6;

}  // namespace

MutantRuns::MutantRuns(const Subject& subject, std::unique_ptr<Editor> editor)
    : subject_(subject),
      editor_(std::move(editor)),
      mutants_(mutantsAmong(editor_->candidates(), subject.solution)) {}

Edit MutantRuns::editOf(std::size_t mutant) const {
  const auto& candidate = mutants_.at(mutant);
  const auto line = subject_.line(candidate.file, candidate.line);
  if (trimmed(line).size() <= longestLineShown) {
    return {candidate.file, candidate.line, std::string(line), candidate.text};
  }
  return editBetween(candidate.file, candidate.line, line, candidate.text);
}

void MutantRuns::lookAhead(std::span<const std::size_t> mutants) {
  std::vector<Candidate> coming;
  for (const auto mutant : mutants) {
    coming.push_back(mutants_.at(mutant));
  }
  editor_->lookAhead(coming);
}

Rehearsal MutantRuns::built(std::size_t mutant, Budget& budget) const {
  budget.spend(editor_->costOfBuild());
  auto changed = Draft(subject_.solution).with(mutants_.at(mutant)).solution();
  // Marks the run as a try, which is not worth repeating if it times out.
  changed.probe = std::make_shared<sandbox::Probe>();
  return builtAsUsual(subject_, changed);
}

MutantRuns::Outcome MutantRuns::rehearse(std::size_t mutant, Cases cases, Budget& budget) {
  if (cases.empty()) {
    return {};
  }
  auto quick = editor_->rehearse(mutants_.at(mutant));
  Tryout tryout(subject_, quick ? std::move(*quick) : built(mutant, budget), budget);
  Outcome outcome;
  while (outcome.passed < cases.size() && (outcome.passed == 0 || !budget.isSpent())) {
    const auto left = cases.subspan(outcome.passed);
    const auto some = left.first(std::min(left.size(), std::max(casesAtFirst, outcome.passed)));
    const auto refutation = tryout.firstFailure(some);
    budget.spend(editor_->takeRunningCost());
    if (refutation) {
      outcome.failed = refutation->test;
      break;
    }
    outcome.passed += some.size();
  }
  return outcome;
}

MutantRuns::Confirmed MutantRuns::confirm(std::size_t mutant, Cases suite, const Case& other,
                                          Budget& budget) {
  Tryout tryout(subject_, built(mutant, budget), budget);
  if (tryout.firstFailure(suite)) {
    return Confirmed::KilledBySuite;
  }
  for (int time = 0; time < timesToFail; ++time) {
    const auto refutation = tryout.firstFailure(std::array{&other});
    if (!refutation) {
      return Confirmed::PassesBoth;
    }
    if (refutation->judgement.verdict == Verdict::TimeLimit) {
      break;
    }
  }
  return Confirmed::FailsOnlyOther;
}

}  // namespace grader::mutation
