#include "grader/problems/mutants.hpp"

#include <algorithm>
#include <unordered_set>

namespace grader {
namespace {

constexpr std::size_t randomInputsSearched = 100'000;

std::vector<Case> casesOutside(const std::vector<Case>& inSuite, const CheckedSuite& suite,
                               std::uint64_t seed) {
  if (suite.reference() == nullptr) {
    return {};
  }
  auto inputs = suite.reference()->smallInputs();
  std::ranges::move(suite.reference()->randomInputs(seed, randomInputsSearched),
                    std::back_inserter(inputs));
  std::unordered_set<std::string> seen;
  for (const auto& test : inSuite) {
    seen.insert(test.input);
  }
  std::erase_if(inputs, [&](const std::string& input) { return !seen.insert(input).second; });
  std::ranges::stable_sort(inputs, {}, &std::string::size);
  return suite.casesFor(std::move(inputs));
}

}  // namespace

MutationReport testMutants(const CheckedSuite& suite, const Solution& accepted,
                           std::uint64_t seed) {
  MutationCases cases{.accepts = [&](const Case& test, std::string_view answer) {
    return suite.accepts(test, answer);
  }};
  for (const auto& group : suite.groups()) {
    std::ranges::copy(group.cases, std::back_inserter(cases.inSuite));
  }
  cases.outside = casesOutside(cases.inSuite, suite, seed);
  return suite.problem().kind->mutantTester()(accepted, suite.problem().limits, std::move(cases));
}

}  // namespace grader
