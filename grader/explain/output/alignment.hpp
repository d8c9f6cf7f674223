#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "grader/run/difference/parting.hpp"

namespace grader {

/// One step from what was printed to what is expected.
struct Change {
  enum class Kind {
    Missing,  ///< `wanted` should stand at `begin`, which is also `end`.
    Extra,
    Alike,     ///< Another letter case, spelling, space or sign.
    Unlike,    ///< Another word.
    Notation,  ///< The same number, with other decimals or zeros.
    Value,     ///< Another number.
  };

  Kind kind = Kind::Missing;
  std::size_t begin = 0;  ///< In what was printed.
  std::size_t end = 0;
  std::string wanted;
};

inline bool isOfNumber(Change::Kind kind) {
  return kind == Change::Kind::Notation || kind == Change::Kind::Value;
}

/// The changes that count, for some hundreds of words from the first.
struct Alignment {
  std::vector<Change> changes;
  std::size_t end = 0;  ///< Nothing is known of what was printed past this.
};

/// `seams` are where one statement's output meets the next one's. Changes keep to them if they can.
/// A number that starts at one of `noValues` is taken as a word.
Alignment align(const Answers& answers, Parting parting, const std::set<std::size_t>& seams,
                const std::set<std::size_t>& noValues = {});

}  // namespace grader
