#include "grader/explain/repair/leads.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <utility>

namespace grader {
namespace {

constexpr std::size_t leadsKept = 5;
constexpr int leadsKeptOnLine = 2;
/// An edit that mends one case by breaking another has seldom found the mistake.
constexpr double weightOfBrokenCase = 1.5;
constexpr double gainOfLaterError = 0.5;
constexpr double likelyRewording = 0.45;  ///< Low enough for a prompt that shows two values.
constexpr double leastGainOfRewording = 0.1;

/// From 0 to 1: how much of what was wrong in the failure is now right.
double gainOn(const Failure* failure, const Refutation& refutation) {
  if (failure == nullptr || refutation.test != &failure->test) {
    return 1;
  }
  const auto before = closeness(failure->test, failure->judgement);
  return (closeness(failure->test, refutation.judgement) - before) / (1 - before);
}

}  // namespace

void Leads::consider(const Ranked& edit, const Refutation& refutation, Tryout& tryout) {
  const auto weight = std::sqrt(edit.weight);
  auto gain = gainOn(start_.failure(), refutation);
  if (rewordsSuspect(edit.candidate)) {
    gain = std::max(gain, leastGainOfRewording);
  }
  if (gain < 1 && !wouldKeep(edit.candidate, gain * weight)) {
    return;
  }
  auto passed = tryout.passes(state_.order.sample());
  for (std::size_t i = 0; i < passed.size(); ++i) {
    if (passed[i] != start_.passed()[i]) {
      gain += passed[i] ? 1 : -weightOfBrokenCase;
    }
  }
  keep(edit.candidate, Failure{*refutation.test, refutation.judgement}, std::move(passed),
       gain * weight);
}

void Leads::consider(const Ranked& edit, const Diagnostic& compileError, const Editor& editor) {
  const auto* first = std::get_if<Diagnostic>(&start_.symptom());
  if (first == nullptr) {
    return;
  }
  const auto was = editor.placeOf(*first);
  if (const auto is = editor.placeOf(compileError); is.file != was.file || is.line > was.line) {
    keep(edit.candidate, compileError, start_.passed(), gainOfLaterError * std::sqrt(edit.weight));
  }
}

/// Without its prompt, a short answer that is also wrong looks no nearer to the right one.
bool Leads::rewordsSuspect(const Candidate& candidate) const {
  const auto& quick = state_.suspect;
  return start_.editsMade() == 0 && candidate.kind == EditKind::Text &&
         candidate.likelihood >= likelyRewording && quick && quick->line == candidate.line &&
         quick->file == candidate.file;
}

bool Leads::wouldKeep(const Candidate& candidate, double promise) const {
  return promise > (best_.size() < leadsKept ? 0 : best_.back().promise) &&
         std::ranges::count_if(best_, [&](const Lead& lead) {
           return areOnOneLine(lead.candidate, candidate) && lead.promise >= promise;
         }) < leadsKeptOnLine;
}

void Leads::keep(const Candidate& candidate, Symptom symptom, std::vector<bool> passed,
                 double promise) {
  if (!wouldKeep(candidate, promise)) {
    return;
  }
  best_.push_back({candidate,
                   std::make_unique<FailingVersion>(state_, start_.draft().with(candidate),
                                                    std::move(symptom), std::move(passed)),
                   promise});
  std::ranges::stable_sort(best_, std::greater(), &Lead::promise);
  const auto isOnLine = [&](const Lead& lead) { return areOnOneLine(lead.candidate, candidate); };
  if (std::ranges::count_if(best_, isOnLine) > leadsKeptOnLine) {
    best_.erase(std::prev(std::find_if(best_.rbegin(), best_.rend(), isOnLine).base()));
  }
  best_.resize(std::min(best_.size(), leadsKept));
}

}  // namespace grader
