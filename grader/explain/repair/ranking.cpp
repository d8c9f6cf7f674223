#include "grader/explain/repair/ranking.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>
#include <tuple>

namespace grader {
namespace {

/// Ochiai's measure: high for a line that failing cases run and passing ones do not.
double weightByCoverage(const Candidate& candidate, const Clues& clues) {
  const auto runs = [&](const std::vector<LineSet>& cases) {
    return static_cast<double>(std::ranges::count_if(
        cases, [&](const LineSet& run) { return run.contains({candidate.file, candidate.line}); }));
  };
  const auto failing = runs(clues.runByFailing);
  const auto passing = runs(clues.runByPassing);
  if (failing == 0) {
    // A line that nothing runs may be a declaration.
    return passing > 0 ? 0.02 : 0.2;
  }
  return failing / std::sqrt(static_cast<double>(clues.runByFailing.size()) * (failing + passing));
}

double weightBySuspect(const Candidate& candidate, const std::optional<Suspect>& suspect) {
  if (!suspect || suspect->file != candidate.file) {
    return 1;
  }
  const auto distance =
      std::max(suspect->line, candidate.line) - std::min(suspect->line, candidate.line);
  return 1 + 3 / static_cast<double>(1 + distance);
}

std::string onlyDigits(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return std::isdigit(byte) == 0; });
  return text;
}

/// The kinds of edit that mend such a failure most often.
std::set<EditKind> kindsThatFit(const Failure& failure) {
  const auto& [test, judgement, visible] = failure;
  if (judgement.verdict != Verdict::WrongAnswer) {
    return {EditKind::Bound, EditKind::Operator, EditKind::Indentation};
  }
  const auto expected = onlyDigits(test.checks.at(judgement.check).expected);
  const auto got = onlyDigits(judgement.answer);
  if (expected == got) {
    return expected.empty() ? std::set<EditKind>() : std::set{EditKind::Text, EditKind::Statement};
  }
  if (expected.starts_with(got) || got.starts_with(expected) || expected.ends_with(got) ||
      got.ends_with(expected)) {
    return {EditKind::Bound, EditKind::Type, EditKind::Statement};
  }
  return {};
}

}  // namespace

void rank(std::vector<Candidate>& candidates, const Clues& clues) {
  const auto fitting =
      clues.failure != nullptr ? kindsThatFit(*clues.failure) : std::set<EditKind>();
  for (auto& candidate : candidates) {
    candidate.likelihood *= weightByCoverage(candidate, clues) *
                            weightBySuspect(candidate, clues.suspect) *
                            (fitting.contains(candidate.kind) ? 2 : 1);
  }
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::likelihood);
  std::set<std::tuple<std::string, std::size_t, std::string, std::string>> seen;
  std::erase_if(candidates, [&](const Candidate& candidate) {
    return !seen.emplace(candidate.file, candidate.line, candidate.text, candidate.otherText)
                .second;
  });
}

}  // namespace grader
