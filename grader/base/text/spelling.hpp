#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/message.hpp"

namespace grader {

/// "unknown `what` 'word'", with "did you mean" if a known word is close, or else all of them.
Message unknownWord(std::string_view what, std::string_view word,
                    const std::vector<std::string>& known);

/// The same, where the known words are the names of `things`.
Message unknownWord(std::string_view what, std::string_view word, const auto& things, auto name) {
  std::vector<std::string> known;
  known.reserve(things.size());
  for (const auto& thing : things) {
    known.emplace_back(std::invoke(name, thing));
  }
  return unknownWord(what, word, known);
}

}  // namespace grader
