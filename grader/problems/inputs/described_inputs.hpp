#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "grader/model/problem.hpp"
#include "grader/problems/inputs/enumeration.hpp"
#include "grader/problems/inputs/sampling.hpp"

namespace grader {

/// How many inputs `rules` answers in `time`, nominally.
std::size_t answersIn(std::chrono::milliseconds time, const Reference& rules);

/// The texts of one shape that are fair inputs of a problem, in their normal spelling.
/// A text that is no input of its kind, such as a call with the wrong types, is an InputError.
class DescribedInputs {
 public:
  DescribedInputs(const Shape& shape, Place place, const Problem& problem, const Reference& rules);

  const Place& place() const { return place_; }

  /// Up to `count` of the shortest, from among the shortest `tries` texts.
  Enumeration shortest(std::size_t count, std::size_t tries) const;

  /// Every input, if there are no more than `count`.
  std::optional<std::vector<std::string>> all(std::size_t count) const;

  struct SampleSize {
    std::size_t count = 0;
    std::size_t bytes = 0;              ///< Past this, only short lists are drawn.
    std::span<const Leaning> leanings;  ///< One for each draw; the last serves for the rest.
  };

  /// Draws inputs that are not yet `seen`, and adds all that it tries to those.
  std::vector<std::string> sample(Random& random, SampleSize wanted,
                                  std::unordered_set<std::string>& seen) const;

  /// From among `tries` simpler texts. Nothing if `input` does not have the shape.
  std::optional<std::vector<std::string>> simplerThan(std::string_view input,
                                                      std::size_t tries) const;

 private:
  std::string normal(std::string_view text) const;

  Shape shape_;
  Place place_;
  const Problem& problem_;
  const Reference& rules_;
};

}  // namespace grader
