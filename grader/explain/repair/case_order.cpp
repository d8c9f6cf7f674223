#include "grader/explain/repair/case_order.hpp"

#include <algorithm>
#include <iterator>

#include "grader/run/hardest_cases.hpp"

namespace grader {
namespace {

constexpr std::size_t failingSampled = 5;
constexpr std::size_t passingSampled = 4;

/// From the shortest to the longest.
void addSpread(std::vector<const Case*>& sample, std::vector<const Case*>& cases,
               std::size_t count) {
  std::ranges::stable_sort(cases, {}, [](const Case* test) { return test->input.size(); });
  count = std::min(count, cases.size());
  for (std::size_t i = 0; i < count; ++i) {
    sample.push_back(cases[i * cases.size() / count]);
  }
}

}  // namespace

CaseOrder::CaseOrder(const CheckedSuite& suite, const Evidence& evidence) {
  std::vector<const Case*> failing;
  std::vector<const Case*> passing;
  std::vector<const Case*> perhapsNotRun;
  std::size_t index = 0;
  for (const auto& group : suite.groups()) {
    const auto failedBefore = failing.size();
    std::vector<const Case*> others;
    for (const auto& test : group.cases) {
      const bool fails = evidence.error || isFailedCase(evidence.failedCases, index++);
      (fails ? failing : others).push_back(&test);
    }
    auto& into = evidence.notRun > 0 && failing.size() > failedBefore ? perhapsNotRun : passing;
    into.insert(into.end(), others.begin(), others.end());
  }
  failingCount_ = failing.size();
  addSpread(sample_, failing, failingSampled);
  failingInSample_ = sample_.size();
  addSpread(sample_, passing, passingSampled);
  all_ = sample_;
  for (const auto* cases : {&failing, &perhapsNotRun, &passing}) {
    std::ranges::copy_if(*cases, std::back_inserter(all_),
                         [&](const Case* test) { return std::ranges::count(sample_, test) == 0; });
  }
}

void CaseOrder::putFirst(const Case* test) {
  if (const auto found = std::ranges::find(all_, test); found != all_.end()) {
    std::rotate(all_.begin(), found, found + 1);
  } else {
    all_.insert(all_.begin(), test);
  }
}

}  // namespace grader
