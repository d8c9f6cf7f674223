#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "grader/run/difference/answers.hpp"

namespace grader {

/// Where two answers first differ in a way that counts: the start of a word, or a place in the
/// space between two. Both are in bytes.
struct Parting {
  std::size_t expected = 0;
  std::size_t got = 0;
};

std::optional<Parting> partingOf(const Answers& answers);

/// The word of one of `answers` that starts at `at`. It is empty in a space and at the end.
std::string_view wordAt(const Answers& answers, std::string_view text, std::size_t at);

}  // namespace grader
