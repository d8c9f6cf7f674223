#include "grader/report/summary/difference.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>

#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

/// Fewer shared characters than this between two differences are chance, and only blur them.
constexpr std::size_t shortestTellingMatch = 3;

void extend(std::vector<Stretch>& stretches, const std::string& text, bool differs) {
  if (differs && stretches.size() > 1 && !stretches.back().differs &&
      stretches.back().text.size() < shortestTellingMatch) {
    stretches.end()[-2].text += stretches.back().text;
    stretches.pop_back();
  }
  if (stretches.empty() || stretches.back().differs != differs) {
    stretches.push_back({"", differs});
  }
  stretches.back().text += text;
}

}  // namespace

std::vector<Stretch> differences(std::string_view text, std::string_view other) {
  const auto ours = toCodePoints(text);
  const auto theirs = toCodePoints(other);
  // Of equally short diffs, readers expect the one that leaves the common ends together.
  const auto start = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
  const auto ends =
      std::mismatch(ours.rbegin(), ours.rend() - start, theirs.rbegin(), theirs.rend() - start);
  dtl::Diff<char32_t, std::u32string> diff({ours.begin(), ends.first.base()},
                                           {theirs.begin(), ends.second.base()});
  diff.compose();

  std::vector<Stretch> stretches;
  for (const auto& [letter, edit] : diff.getSes().getSequence()) {
    extend(stretches, edit.type == dtl::SES_ADD ? "" : toUtf8({&letter, 1}),
           edit.type != dtl::SES_COMMON);
  }
  if (ends.first != ours.rbegin()) {
    extend(stretches, toUtf8({ends.first.base(), ours.end()}), false);
  }
  return stretches;
}

}  // namespace grader
