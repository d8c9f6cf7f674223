#include "grader/run/hardest_cases.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::size_t casesPerDigit = 4;
constexpr std::size_t hardestKept = 10;
constexpr std::size_t hardCaseBytes = 300;

}  // namespace

void CaseSet::insert(std::size_t index) {
  digits_.resize(std::max(digits_.size(), index / casesPerDigit + 1));
  digits_[index / casesPerDigit] |= static_cast<unsigned char>(1U << (index % casesPerDigit));
}

std::string CaseSet::toText() const {
  std::string text(digits_.size(), '0');
  std::ranges::transform(digits_, text.begin(), [](auto digit) { return hexDigits[digit]; });
  return text;
}

std::vector<HardCase> countFailures(const CheckedSuite& suite,
                                    std::vector<StudentResult>& students) {
  std::vector<std::size_t> failures(suite.caseCount());
  for (auto& student : students) {
    const auto digits =
        std::exchange(student.problems.at(suite.problem().id).evidence.failedCases, {});
    for (auto at = digits.find_first_not_of('0'); at != std::string::npos;
         at = digits.find_first_not_of('0', at + 1)) {
      const auto bits = hexDigits.find(digits[at]);
      for (std::size_t bit = 0; bit < casesPerDigit; ++bit) {
        if (const auto index = at * casesPerDigit + bit; index < failures.size()) {
          failures[index] += (bits >> bit) & 1U;
        }
      }
    }
  }
  std::vector<HardCase> cases;
  std::size_t index = 0;
  for (const auto& group : suite.groups()) {
    for (const auto& test : group.cases) {
      if (failures[index] > 0) {
        cases.push_back({index, excerpt(test.input, hardCaseBytes),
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
