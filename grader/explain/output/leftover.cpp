#include "grader/explain/output/leftover.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/explain/output/own_wording.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

bool isRightWithout(const Mismatch& mismatch, const Written& write) {
  std::string rest;
  for (const auto& other : mismatch.writes) {
    rest += areOfOneStatement(other, write) ? "" : mismatch.textOf(other);
  }
  return !isAllBlanks(rest) && words(rest) == words(mismatch.answers.expected);
}

bool startsRightly(const FailedCase& failure) {
  return withoutBlanks(failure.got).starts_with(withoutBlanks(failure.expected));
}

}  // namespace

const Written* leftoverIn(const Mismatch& mismatch, const AlignedOutput& aligned,
                          const RightWording& right, const Evidence& evidence) {
  const auto& [expected, got, how, form] = mismatch.answers;
  if (evidence.passed > 0 || aligned.end() < got.size() || how.extract ||
      withoutBlanks(got) == withoutBlanks(expected)) {
    return nullptr;
  }
  std::vector<const Written*> spare;
  for (const auto& write : mismatch.writes) {
    const auto text = mismatch.textOf(write);
    const auto isKnown = [&](const Written* other) { return areOfOneStatement(write, *other); };
    if (aligned.ownWriteOf(write.begin) != nullptr && std::ranges::none_of(spare, isKnown) &&
        !(holds(text, Token::Kind::Word) && right.has(text)) && isRightWithout(mismatch, write)) {
      spare.push_back(&write);
    }
  }
  if (spare.empty()) {
    return nullptr;
  }
  // Two print the same where the input happens to be the answer. Other cases tell them apart.
  return std::ranges::all_of(evidence.failures, startsRightly) ? spare.back() : spare.front();
}

}  // namespace grader
