#include "grader/base/text/spelling.hpp"

#include <algorithm>
#include <numeric>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    auto diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const auto substitution = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({substitution, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Message unknownWord(std::string_view what, std::string_view word,
                    const std::vector<std::string>& known) {
  const auto shown = excerpt(word, 80);
  const auto distance = [&](const std::string& candidate) {
    return editDistance(upperCased(shown), upperCased(candidate));
  };
  const auto closest = std::ranges::min_element(known, {}, distance);
  if (closest == known.end()) {
    return Message("unknown {} '{}'; there are none", what, shown);
  }
  if (distance(*closest) <= std::max<std::size_t>(2, closest->size() / 3)) {
    return Message("unknown {} '{}'; did you mean '{}'?", what, shown, *closest);
  }
  return Message("unknown {} '{}'; expected one of: {}", what, shown, joined(known));
}

}  // namespace grader
