#include "grader/explain/repair/ranking.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include "grader/base/text/common_ends.hpp"

namespace grader {
namespace {

/// Ochiai's measure: high for a line that failing cases run and passing ones do not.
double weightByCoverage(const Candidate& candidate, const Clues& clues) {
  if (clues.runByFailing.empty()) {
    return 1;
  }
  const std::pair line(candidate.file, candidate.line);
  const std::pair otherLine(candidate.file, candidate.otherLine);
  const auto isIn = [&](const LineSet& run) {
    return run.contains(line) || run.contains(otherLine);
  };
  const auto failing = static_cast<double>(std::ranges::count_if(clues.runByFailing, isIn));
  const auto passing = static_cast<double>(std::ranges::count_if(clues.runByPassing, isIn));
  if (!isIn(clues.runByFailing.front())) {
    // A line that nothing runs may be a declaration.
    return failing + passing > 0 ? 0.02 : 0.2;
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

bool repeatsAnEdit(const Candidate& candidate, const Subject& subject, const Clues& clues) {
  return std::ranges::any_of(clues.earlierEdits, [&](const Edit& edit) {
    return differingParts(edit.before, edit.after) ==
           differingParts(subject.line(candidate.file, candidate.line), candidate.text);
  });
}

}  // namespace

std::vector<Ranked> ranked(std::vector<Candidate> candidates, const Subject& subject,
                           const Clues& clues) {
  const auto fitting =
      clues.failure != nullptr ? kindsThatFit(*clues.failure) : std::set<EditKind>();
  std::vector<Ranked> all;
  for (auto& candidate : candidates) {
    const auto weight = candidate.likelihood * weightByCoverage(candidate, clues) *
                        weightBySuspect(candidate, clues.suspect) *
                        (fitting.contains(candidate.kind) ? 2 : 1) *
                        (repeatsAnEdit(candidate, subject, clues) ? 4 : 1);
    all.push_back({std::move(candidate), weight});
  }
  std::ranges::stable_sort(all, std::greater(), &Ranked::weight);
  std::set<std::tuple<std::string, std::size_t, std::string, std::size_t, std::string>> seen;
  std::erase_if(all, [&](const Ranked& one) {
    const auto& made = one.candidate;
    return !seen.emplace(made.file, made.line, made.text, made.otherLine, made.otherText).second;
  });
  return all;
}

}  // namespace grader
