#include "grader/run/difference/parting.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/pattern.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/comparison.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

std::string_view separatorsOf(const Answers& answers) {
  return answers.form == Answers::Form::Value ? "[], \n" : blanks;
}

std::string_view gapAt(const Answers& answers, std::string_view text, std::size_t at) {
  return text.substr(0, text.find_first_not_of(separatorsOf(answers), at)).substr(at);
}

std::optional<Parting> partingFrom(const Answers& answers, Parting at) {
  const bool gapsCount = answers.spacingCounts() || answers.form == Answers::Form::Value;
  while (true) {
    const auto wantedGap = gapAt(answers, answers.expected, at.expected);
    const auto givenGap = gapAt(answers, answers.got, at.got);
    if (gapsCount && wantedGap != givenGap) {
      const auto same = commonStart(wantedGap, givenGap);
      return Parting{at.expected + same, at.got + same};
    }
    at = {at.expected + wantedGap.size(), at.got + givenGap.size()};
    const auto wanted = wordAt(answers, answers.expected, at.expected);
    const auto given = wordAt(answers, answers.got, at.got);
    if (wanted.empty() && given.empty()) {
      return std::nullopt;
    }
    if (!answers.sameWord(wanted, given)) {
      return at;
    }
    at = {at.expected + wanted.size(), at.got + given.size()};
  }
}

/// The lines of `text` that `other` has none left to pair with.
std::vector<std::string_view> unpairedLines(std::string_view text, std::string_view other,
                                            const Comparison& how) {
  const auto keyOf = [&](std::string_view line) {
    const auto parts = words(line);
    const auto key = joined({parts.begin(), parts.end()}, " ");
    return how.ignoreCase ? upperCased(key) : key;
  };
  std::map<std::string, std::ptrdiff_t> left;
  for (const auto line : lines(other)) {
    ++left[keyOf(line)];
  }
  std::vector<std::string_view> unpaired;
  for (const auto line : lines(text)) {
    if (!isAllBlanks(line) && left[keyOf(line)]-- <= 0) {
      unpaired.push_back(line);
    }
  }
  return unpaired;
}

/// A line that should not be there and the missing one most like it, or the end of either text.
std::optional<Parting> partingInAnyOrder(const Answers& answers) {
  constexpr std::size_t mostComparisons = 100'000;
  auto missing = unpairedLines(answers.expected, answers.got, answers.how);
  auto extra = unpairedLines(answers.got, answers.expected, answers.how);
  if (answers.how.hasTolerance()) {
    if (missing.size() * extra.size() > mostComparisons) {
      return std::nullopt;
    }
    std::erase_if(extra, [&](std::string_view line) {
      const auto near = std::ranges::find_if(missing, [&](std::string_view wanted) {
        return sameText(std::string(wanted), std::string(line), answers.how);
      });
      const bool isPaired = near != missing.end();
      missing.erase(near, isPaired ? near + 1 : near);
      return isPaired;
    });
  }
  Parting at{answers.expected.size(), answers.got.size()};
  const auto given = extra.empty() ? "" : extra.front();
  if (!extra.empty()) {
    at.got = given.data() - answers.got.data();
  }
  const auto likeness = [&](std::string_view line) {
    return commonStart(line, given) + commonEnd(line, given);
  };
  if (!missing.empty()) {
    at.expected = std::ranges::max(missing, {}, likeness).data() - answers.expected.data();
  }
  return partingFrom(answers, at);
}

/// Where match number `index` is, or else its line; the end if there is none.
std::size_t placeOfMatch(const Pattern& pattern, std::string_view text, std::size_t index) {
  for (const auto line : lines(text)) {
    const auto matches = pattern.matchesIn(line, index + 1);
    if (matches.size() > index) {
      std::size_t at = 0;
      for (std::size_t i = 0; i <= index && at != std::string_view::npos; ++i) {
        at = line.find(matches[i], i == 0 ? 0 : at + matches[i - 1].size());
      }
      return line.data() - text.data() + (at == std::string_view::npos ? 0 : at);
    }
    index -= matches.size();
  }
  return text.size();
}

std::optional<Parting> partingOfMatches(const Answers& answers,
                                        const std::vector<std::string>& wanted) {
  const auto& pattern = *answers.how.extract;
  const auto given = pattern.matchesIn(answers.got, wanted.size() + 1);
  const auto [first, second] = std::ranges::mismatch(
      wanted, given,
      [&](const auto& one, const auto& other) { return answers.sameWord(one, other); });
  if (answers.how.mode == Comparison::Mode::AnyOrder ||
      (first == wanted.end() && second == given.end())) {
    return std::nullopt;
  }
  const std::size_t index = first - wanted.begin();
  return Parting{placeOfMatch(pattern, answers.expected, index),
                 placeOfMatch(pattern, answers.got, index)};
}

}  // namespace

std::optional<Parting> partingOf(const Answers& answers) {
  if (answers.how.extract) {
    if (const auto wanted = answers.how.extract->matchesIn(answers.expected, std::string::npos);
        !wanted.empty()) {
      return partingOfMatches(answers, wanted);
    }
  }
  if (answers.how.mode != Comparison::Mode::AnyOrder) {
    return partingFrom(answers, {});
  }
  return answers.form == Answers::Form::Value ? std::nullopt : partingInAnyOrder(answers);
}

std::string_view wordAt(const Answers& answers, std::string_view text, std::size_t at) {
  return text.substr(0, text.find_first_of(separatorsOf(answers), at)).substr(at);
}

}  // namespace grader
