#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "grader/model/reference.hpp"
#include "grader/problems/inputs/random.hpp"
#include "reference/words.hpp"

namespace grader::reference {

inline constexpr const char* emptyInput = "the input is empty";

/// One group of a suite. An input goes to the first group that `takes` it, so the early groups
/// are free of whatever the later ones test, and one mistake costs few of them.
struct Feature {
  std::string_view name;
  double weight = 1;
  std::function<bool(std::string_view input)> takes = [](std::string_view) { return true; };
};

/// What the built-in references share. A problem only proposes inputs; this class drops those
/// that are unfair or repeated, and files the rest. Enumerating, shrinking and plain sampling
/// come from the `inputs` in the problem's `problem.yaml`.
class Puzzle : public Reference {
 public:
  bool isFair(std::string_view input) const final {
    return !whyInvalid(input) && isMarkable(input);
  }
  std::vector<InputGroup> generate(std::uint64_t seed) const final;
  Words randomInputs(std::uint64_t seed, std::size_t count) const final;

 protected:
  /// The fair ones among `inputs`, once each, shortest first.
  Words fairAmong(Words inputs) const;

  /// Up to `count` aimed inputs, no more than `perAnswer` of them with the same answer.
  Words balancedSample(Random& random, std::size_t count, std::size_t perAnswer) const;

  /// May a student be marked on this valid input?
  virtual bool isMarkable(std::string_view /*input*/) const { return true; }

  /// The groups of the suite, easiest first. The last one must take whatever is left.
  virtual std::vector<Feature> features() const = 0;

  /// Inputs aimed at particular mistakes, each filed under its feature.
  virtual Words chosenInputs(Random& random) const = 0;

  /// Inputs for the last group, whatever their features.
  virtual Words mixedInputs(Random& /*random*/) const { return {}; }

  /// A random input near where the rules are hard, if this problem has such places.
  virtual std::optional<std::string> aimedInput(Random& /*random*/) const { return std::nullopt; }

 private:
  std::optional<std::string> fairAimedInput(Random& random) const;
};

}  // namespace grader::reference
