#include "grader/explain/mutation/choice.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace grader::mutation {
namespace {

constexpr std::size_t mostMutants = 400;

/// Another type or an added statement seldom changes an answer, and other wording always does.
bool changesLogic(const Candidate& candidate, std::string_view original) {
  switch (candidate.kind) {
    case EditKind::Operator:
    case EditKind::Bound:
    case EditKind::Constant:
    case EditKind::Variable:
      return candidate.text != original;
    case EditKind::Statement:
      return candidate.text.size() < original.size();
    default:
      return false;
  }
}

}  // namespace

std::vector<Candidate> mutantsAmong(std::vector<Candidate> candidates, const Solution& solution) {
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::likelihood);
  std::map<std::pair<std::string, std::size_t>, std::set<std::string>> textsOfLines;
  std::multimap<std::size_t, Candidate> byPlaceInLine;
  for (auto& candidate : candidates) {
    auto& texts = textsOfLines[{candidate.file, candidate.line}];
    if (changesLogic(candidate, lineOf(solution, candidate.file, candidate.line)) &&
        texts.insert(candidate.text).second) {
      byPlaceInLine.emplace(texts.size(), std::move(candidate));
    }
  }
  std::vector<Candidate> chosen;
  for (auto& [place, candidate] : byPlaceInLine) {
    if (chosen.size() < mostMutants) {
      chosen.push_back(std::move(candidate));
    }
  }
  return chosen;
}

}  // namespace grader::mutation
