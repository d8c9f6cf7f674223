#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "grader/explain/examiner.hpp"
#include "grader/run/difference/parting.hpp"

namespace grader {

/// The part of a wrong answer that one statement wrote at one time.
struct Written {
  std::size_t begin = 0;
  std::size_t end = 0;
  const Print* print = nullptr;
};

/// A wrong answer, and who wrote what of it. It borrows from `Watched`.
struct Mismatch {
  Answers answers;
  Parting parting;
  std::vector<Written> writes;  ///< In order; none if that is not known.

  std::string_view got(std::size_t begin, std::size_t end) const {
    return std::string_view(answers.got).substr(begin, end - begin);
  }
  std::string_view textOf(const Written& write) const { return got(write.begin, write.end); }
  /// Null if no known statement wrote that byte.
  const Written* writeOf(std::size_t at) const;
  std::set<std::size_t> seams() const;
  /// Where the numbers start that are only words of a prompt or label, as in "Enter 3 numbers".
  std::set<std::size_t> numbersInWording() const;
};

/// Nothing unless the case failed because two texts differ.
std::optional<Mismatch> mismatchOf(const Subject& subject, const Failure& failure,
                                   const Watched& watched);

/// For an answer that must contain a text and nearly does. What is expected is then only a guess.
std::optional<Mismatch> nearMissOf(const Failure& failure, const Watched& watched);

}  // namespace grader
