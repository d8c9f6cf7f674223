#include "grader/base/text/spelling.hpp"

#include <algorithm>

#include "grader/base/text/edit_distance.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {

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
