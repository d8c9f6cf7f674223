#pragma once

#include <optional>
#include <vector>

#include "grader/explain/native/traced_run.hpp"
#include "grader/explain/native/weighing.hpp"

namespace grader::native {

/// Going out of bounds is often harmless, or only follows from a mistake elsewhere. This finds out
/// whether a wrong answer comes from it, by running the case with other values outside the arrays.
class OutOfBounds {
 public:
  OutOfBounds(const TracedRun& run, const Failure& failure, const Weighing& evidence)
      : run_(run), failure_(failure), evidence_(evidence) {}

  /// The first read out of bounds, if the case passes with another value there.
  std::optional<Suspect> readThatDecides();

  /// `fault`, unless it goes outside an array and that cannot explain the answer. It can explain a
  /// wrong value. Too many values or too few come from a loop or a branch elsewhere, unless its own
  /// statement prints them.
  std::optional<Suspect> ifItIsTheCause(const std::optional<Suspect>& fault);

 private:
  const std::vector<Judgement>& withOtherValues();
  bool canPass();
  bool changesAnswer();

  const TracedRun& run_;
  const Failure& failure_;
  const Weighing& evidence_;
  std::vector<Judgement> withOtherValues_;
};

}  // namespace grader::native
