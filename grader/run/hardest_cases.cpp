#include "grader/run/hardest_cases.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

constexpr std::size_t hardestKept = 10;
constexpr std::size_t hardCaseBytes = 300;

}  // namespace

void addFailedCase(std::string& bits, std::size_t index) {
  bits.resize(std::max(bits.size(), index / 8 + 1));
  bits[index / 8] = static_cast<char>(bits[index / 8] | (1U << (index % 8)));
}

bool isFailedCase(const std::string& bits, std::size_t index) {
  return index / 8 < bits.size() && ((bits[index / 8] >> (index % 8)) & 1) != 0;
}

std::vector<HardCase> countFailures(const CheckedSuite& suite,
                                    std::vector<StudentResult>& students) {
  std::vector<std::size_t> failures(suite.caseCount());
  for (auto& student : students) {
    const auto bits =
        std::exchange(student.problems.at(suite.problem().id).evidence.failedCases, {});
    for (std::size_t index = 0; index < std::min(failures.size(), bits.size() * 8); ++index) {
      failures[index] += isFailedCase(bits, index) ? 1 : 0;
    }
  }
  std::vector<HardCase> cases;
  std::size_t index = 0;
  for (const auto& group : suite.groups()) {
    for (const auto& test : group.cases) {
      if (failures[index] > 0) {
        cases.push_back({index, excerpt(test.label(), hardCaseBytes),
                         excerpt(test.expected(), hardCaseBytes), group.name, failures[index]});
      }
      ++index;
    }
  }
  return cases;
}

void keepHardest(std::vector<HardCase>& cases) {
  const auto kept = std::min(cases.size(), hardestKept);
  std::ranges::partial_sort(
      cases, cases.begin() + static_cast<std::ptrdiff_t>(kept), {},
      [](const HardCase& one) { return std::tuple(~one.failures, one.input.size(), one.index); });
  cases.resize(kept);
}

}  // namespace grader
