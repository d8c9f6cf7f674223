#include "grader/report/summary/difference.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

void addShared(std::vector<Stretch>& stretches, std::string_view text) {
  if (!stretches.empty() && !stretches.back().differs) {
    stretches.back().text += text;
  } else if (!text.empty()) {
    stretches.push_back({std::string(text)});
  }
}

/// What lies between the common start and the common end differs.
void addCompared(std::vector<Stretch>& stretches, std::string_view text, std::string_view other) {
  if (text == other) {
    addShared(stretches, text);
    return;
  }
  const auto ours = toCodePoints(text);
  const auto theirs = toCodePoints(other);
  const auto start = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
  const auto end =
      std::mismatch(ours.rbegin(), ours.rend() - start, theirs.rbegin(), theirs.rend() - start)
          .first.base();
  addShared(stretches, toUtf8({ours.begin(), ours.begin() + start}));
  stretches.push_back({toUtf8({ours.begin() + start, end}), true});
  addShared(stretches, toUtf8({end, ours.end()}));
}

}  // namespace

std::vector<Stretch> differences(std::string_view text, std::string_view other) {
  std::vector<Stretch> stretches;
  const auto ours = lines(text);
  const auto theirs = lines(other);
  if (ours.size() != theirs.size() || ours.size() < 2) {
    addCompared(stretches, text, other);
    return stretches;
  }
  for (std::size_t i = 0; i < ours.size(); ++i) {
    addShared(stretches, i > 0 ? "\n" : "");
    addCompared(stretches, ours[i], theirs[i]);
  }
  return stretches;
}

}  // namespace grader
