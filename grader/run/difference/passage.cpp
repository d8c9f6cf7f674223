#include "grader/run/difference/passage.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/line_number.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/comparison.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr std::size_t linesBefore = 2;
constexpr std::size_t mostLinesAfter = 8;
constexpr std::size_t widestLine = 160;
constexpr std::size_t bytesBeside = 50;

using PassageLines = std::vector<std::string>;

std::string startOf(std::string_view line, std::size_t most) {
  if (line.size() <= most) {
    return std::string(line);
  }
  return std::string(line.substr(0, characterStart(line, most))) + "…" +
         (line.ends_with('\n') ? "\n" : "");
}

/// With their ends. The first has `lead` in front.
PassageLines firstLines(std::string_view lead, std::string_view text, std::size_t most) {
  PassageLines found;
  while (found.size() < most && !(lead.empty() && text.empty())) {
    const auto line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
    found.emplace_back(std::exchange(lead, "")).append(line);
    text.remove_prefix(line.size());
  }
  return found;
}

/// Lines cut off at random would look like one more difference, so stop where they agree again.
void endTogether(PassageLines& wanted, PassageLines& given) {
  if (std::max(wanted.size(), given.size()) < mostLinesAfter) {
    return;
  }
  for (std::size_t sum = 1; sum < 2 * mostLinesAfter; ++sum) {
    for (std::size_t i = 0; i <= sum && i < wanted.size(); ++i) {
      if (sum - i < given.size() && wanted[i] == given[sum - i]) {
        wanted.resize(i + 1);
        given.resize(sum - i + 1);
        return;
      }
    }
  }
}

/// Keeps the part in which two long lines differ.
void cutAroundDifference(std::string& wanted, std::string& given) {
  if (std::max(wanted.size(), given.size()) <= widestLine) {
    return;
  }
  const auto same = commonStart(wanted, given);
  const auto from = characterStart(given, same - std::min(same, bytesBeside));
  const auto tail =
      std::min(commonEnd(wanted, given), std::min(wanted.size(), given.size()) - same);
  const auto dropped = tail - std::min(tail, bytesBeside);
  for (auto* line : {&wanted, &given}) {
    *line = (from > 0 ? "…" : "") + startOf(std::string_view(*line).substr(from),
                                            std::min(line->size() - from - dropped, widestLine));
  }
}

/// Where spacing does not count, what follows the end of one text still needs its own space.
Parting beforeLastGap(const Answers& answers, Parting at) {
  const bool hasEnded = at.got == answers.got.size() || at.expected == answers.expected.size();
  if (!hasEnded || answers.spacingCounts() || answers.how.mode == Comparison::Mode::AnyOrder ||
      answers.how.extract) {
    return at;
  }
  return {trimmedEnd(std::string_view(answers.expected).substr(0, at.expected)).size(),
          trimmedEnd(std::string_view(answers.got).substr(0, at.got)).size()};
}

std::string fitToShow(const std::string& before, const PassageLines& after) {
  auto text = before;
  for (const auto& line : after) {
    text += startOf(line, widestLine + bytesBeside);
  }
  return excerpt(text, std::string::npos);
}

}  // namespace

Passage passageAround(const Answers& answers, Parting parting) {
  const std::string_view expected = answers.expected;
  const std::string_view got = answers.got;
  const auto at = beforeLastGap(answers, parting);
  const bool isInOrder = answers.how.mode != Comparison::Mode::AnyOrder && !answers.how.extract;
  const auto start = !isInOrder && at.got == got.size() ? got.size() : lineStart(got, at.got);
  const auto lead = got.substr(start, at.got - start);

  auto from = start;
  for (std::size_t i = 0; isInOrder && i < linesBefore && from > 0; ++i) {
    from = lineStart(got, from - 1);
  }
  std::string before;
  for (const auto& line : firstLines("", got.substr(from, start - from), linesBefore)) {
    before += startOf(line, widestLine);
  }

  const auto most = isInOrder ? mostLinesAfter : 1;
  auto given = firstLines(lead, got.substr(at.got), most);
  auto wanted = firstLines(isInOrder || at.expected < expected.size() ? lead : "",
                           expected.substr(at.expected), most);
  for (std::size_t i = 1; i < std::min(wanted.size(), given.size()); ++i) {
    wanted[i] = sameText(wanted[i], given[i], answers.how) ? given[i] : wanted[i];
  }
  endTogether(wanted, given);
  if (!wanted.empty() && !given.empty()) {
    cutAroundDifference(wanted.front(), given.front());
  }
  return {lineNumberAt(got, from), fitToShow(before, wanted), fitToShow(before, given)};
}

std::optional<Passage> passageWhereItStops(const Case& test, std::size_t check,
                                           const std::string& printed, const Comparison& how) {
  constexpr std::ptrdiff_t linesSeenAtOnce = 10;
  const auto& wanted = test.checks.at(check);
  if (wanted.name != stdoutCheck || wanted.match != Match::Compared ||
      (std::ranges::count(printed, '\n') <= linesSeenAtOnce && excerpt(printed) == printed)) {
    return std::nullopt;
  }
  const Answers answers{wanted.expected, printed, how};
  const auto parting = partingOf(answers);
  return parting ? std::optional(passageAround(answers, *parting)) : std::nullopt;
}

}  // namespace grader
