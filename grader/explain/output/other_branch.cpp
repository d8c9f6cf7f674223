#include "grader/explain/output/other_branch.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "grader/base/text/strings.hpp"
#include "grader/run/difference/tokens.hpp"
#include "grader/run/hardest_cases.hpp"

namespace grader {
namespace {

constexpr std::size_t mostPassedCasesRead = 300;
constexpr std::size_t mostPassedBytesRead = 2000;

bool passesWithLine(const Subject& subject, const Evidence& evidence, std::string_view line,
                    const RightWording& right) {
  const auto shape = right.shapeOf(line);
  const auto hasIt = [&](const Case& test) {
    return std::ranges::any_of(
        lines(std::string_view(test.expected()).substr(0, mostPassedBytesRead)),
        [&](std::string_view one) { return right.shapeOf(one) == shape; });
  };
  std::size_t index = 0;
  std::size_t read = 0;
  for (const auto& group : subject.suite.groups()) {
    for (const auto& test : group.cases) {
      if (!isFailedCase(evidence.failedCases, index++) && ++read <= mostPassedCasesRead &&
          hasIt(test)) {
        return evidence.passed > 0;
      }
    }
  }
  return false;
}

}  // namespace

bool tookAnotherBranch(const Subject& subject, const Evidence& evidence, const Mismatch& mismatch,
                       const RightWording& right) {
  const auto& answers = mismatch.answers;
  const auto isAlikeButForAnother = [&](const FailedCase& other) {
    return trimmed(other.got) == trimmed(answers.got) &&
           right.shapeOf(trimmed(other.expected)) != right.shapeOf(trimmed(answers.expected));
  };
  return std::ranges::any_of(evidence.failures, isAlikeButForAnother) ||
         passesWithLine(subject, evidence, lineAround(answers.expected, mismatch.parting.expected),
                        right);
}

}  // namespace grader
