#include "grader/run/ordinary_cases.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr std::size_t fewestNumbersToConfuse = 4;
constexpr std::size_t longestReadableInput = 200;

struct InputNumbers {
  std::string frame;  ///< The input, with a mark for each number.
  std::size_t count = 0;
  std::size_t distinct = 0;
  std::size_t zeros = 0;

  explicit InputNumbers(std::string_view input) {
    std::vector<std::string_view> numbers;
    for (const auto& [kind, text] : tokensOf(input)) {
      frame += kind == Token::Kind::Number ? "0" : text;
      if (kind == Token::Kind::Number) {
        distinct += std::ranges::count(numbers, text) == 0 ? 1 : 0;
        zeros += text == "0" ? 1 : 0;
        numbers.push_back(text);
      }
    }
    count = numbers.size();
  }
};

}  // namespace

std::vector<Case> moreOrdinaryCases(const CheckedSuite& suite, const Case& test, std::size_t most) {
  if (test.input.size() > longestReadableInput) {
    return {};
  }
  const InputNumbers given(test.input);
  if (given.count < fewestNumbersToConfuse || 2 * given.distinct > given.count) {
    return {};
  }
  // By repeats, then by zeros, and then in the order met.
  std::multimap<std::pair<std::size_t, std::size_t>, const Case*> ranked;
  const auto consider = [&](const std::vector<Case>& cases) {
    for (const auto& other : cases) {
      if (!other.isPlain || other.input.size() != test.input.size()) {
        continue;
      }
      if (const InputNumbers own(other.input);
          own.frame == given.frame && own.distinct > given.distinct) {
        ranked.emplace(std::pair(own.count - own.distinct, own.zeros), &other);
      }
    }
  };
  consider(suite.smallCases());
  for (const auto& group : suite.groups()) {
    consider(group.cases);
  }
  std::vector<Case> best;
  for (auto next = ranked.begin(); next != ranked.end() && best.size() < most; ++next) {
    best.push_back(*next->second);
  }
  return best;
}

}  // namespace grader
