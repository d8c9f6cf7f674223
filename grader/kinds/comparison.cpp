#include "grader/kinds/comparison.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

using Line = std::vector<std::string_view>;

/// Infinity and NaN too, as any of the languages prints them.
template <typename Number>
std::optional<Number> numberIn(std::string_view word) {
  return parseNumber<Number>(replaced(word.substr(word.starts_with('+') ? 1 : 0), "∞", "inf"));
}

bool isWithinTolerance(long double target, long double number, const Comparison& how) {
  if (!std::isfinite(target) || !std::isfinite(number)) {
    return target == number || (std::isnan(target) && std::isnan(number));
  }
  const auto allowed = std::max<long double>(how.absoluteTolerance.value_or(0),
                                             how.relativeTolerance.value_or(0) * std::abs(target));
  // Binary cannot hold decimals such as 0.1, and its rounding must not decide at either edge.
  const auto rounding = 2 * (allowed * DBL_EPSILON + std::abs(target) * LDBL_EPSILON);
  return std::abs(target - number) <= allowed + rounding;
}

bool sameWords(const Line& expected, const Line& given, const Comparison& how) {
  return std::ranges::equal(expected, given, [&](std::string_view wanted, std::string_view word) {
    if (wanted == word || !how.hasTolerance()) {
      return wanted == word;
    }
    const auto target = numberIn<long double>(wanted);
    const auto number = numberIn<long double>(word);
    return target && number && isWithinTolerance(*target, *number, how);
  });
}

/// Numbers go by their value when there is a tolerance, so that 1.0 and 1.000001 end up together.
std::vector<Line> sortedLines(std::string_view text, const Comparison& how) {
  std::vector<Line> all;
  for (const auto line : lines(text)) {
    if (!trimmed(line).empty()) {
      all.push_back(words(line));
    }
  }
  const auto rank = [&](std::string_view word) {
    const auto number = how.hasTolerance() ? numberIn<double>(word) : std::nullopt;
    if (number && std::isnan(*number)) {
      return std::pair(0.0, std::string_view("nan"));
    }
    return std::pair(number.value_or(0), number ? "" : word);
  };
  std::ranges::sort(all, [&](const Line& a, const Line& b) {
    return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
  });
  return all;
}

bool sameInAnyOrder(std::string_view expected, std::string_view answer, const Comparison& how) {
  const auto wanted = sortedLines(expected, how);
  auto given = sortedLines(answer, how);
  if (wanted.size() != given.size()) {
    return false;
  }
  // Sorting may swap lines whose first numbers are within the tolerance, so look further on too.
  auto next = given.begin();
  for (const auto& line : wanted) {
    const auto match =
        std::find_if(next, given.end(), [&](const Line& one) { return sameWords(line, one, how); });
    if (match == given.end()) {
      return false;
    }
    std::iter_swap(next++, match);
  }
  return true;
}

/// In exact mode with a tolerance, the white space must still be the same.
std::string layoutOf(std::string_view text) {
  std::string layout;
  const char* end = text.data();
  for (const auto word : words(text)) {
    layout.append(end, word.data()) += '|';
    end = word.data() + word.size();
  }
  return layout.append(end, text.data() + text.size());
}

}  // namespace

bool sameText(std::string expected, std::string answer, const Comparison& how) {
  if (const auto wanted =
          how.extract ? how.extract->matchesIn(expected, SIZE_MAX) : std::vector<std::string>();
      !wanted.empty()) {
    const auto given = how.extract->matchesIn(answer, wanted.size() + 1);
    if (given.size() != wanted.size()) {
      return false;
    }
    expected = joined(wanted, "\n");
    answer = joined(given, "\n");
  }
  if (how.mode == Comparison::Mode::ByteForByte) {
    return expected == answer;
  }
  if (how.ignoreCase) {
    // Stray bytes are escaped first, or they would all become one replacement character.
    expected = upperCased(excerpt(expected, std::string::npos));
    answer = upperCased(excerpt(answer, std::string::npos));
  }
  if (how.mode == Comparison::Mode::AnyOrder) {
    return sameInAnyOrder(expected, answer, how);
  }
  return sameWords(words(expected), words(answer), how) &&
         (how.mode == Comparison::Mode::Tokens ||
          layoutOf(withoutLastLineEnds(expected)) == layoutOf(withoutLastLineEnds(answer)));
}

}  // namespace grader
