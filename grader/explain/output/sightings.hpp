#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/explain/output/format.hpp"
#include "grader/explain/output/mismatch.hpp"

namespace grader {

/// A literal, read one way.
struct Reading {
  const Literal* literal = nullptr;
  Format format;
};

/// A stretch of a wrong answer that a literal may have printed.
struct Sighting {
  const Reading* reading = nullptr;
  std::vector<std::size_t> bounds;  ///< Where each of its fixed texts starts and ends.
  double trust = 1;

  std::size_t begin() const { return bounds.front(); }
  std::size_t end() const { return bounds.back(); }
};

/// Only the output can tell whether a `%` or a brace marks a value, so each is read both ways.
std::vector<Reading> readingsOf(const Subject& subject, std::span<const Literal> literals);

/// Those near the first difference. Of two that overlap, the one with more to say for it stays.
std::vector<Sighting> sightingsOf(const std::vector<Reading>& readings, const Mismatch& mismatch);

}  // namespace grader
