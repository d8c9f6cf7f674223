#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/compiler_log.hpp"

namespace grader::native {

/// Words by which one of GCC's remarks is known, and what a beginner is told in its place.
struct Sign {
  std::string_view words;
  Message says;
};

/// Empty if the remark has none of the signs.
inline Message plainly(std::string_view remark, std::span<const Sign> signs) {
  const auto found =
      std::ranges::find_if(signs, [&](const Sign& sign) { return contains(remark, sign.words); });
  return found != signs.end() ? found->says : Message();
}

/// What stands in the first quotes after `words`; empty if they are not there.
inline std::string quotedAfter(std::string_view remark, std::string_view words) {
  const auto at = remark.find(words);
  const auto rest = at == std::string_view::npos ? "" : remark.substr(at + words.size());
  return Remark{.text = std::string(rest)}.quoted();
}

}  // namespace grader::native
