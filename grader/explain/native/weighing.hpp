#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "grader/explain/native/traced_run.hpp"
#include "grader/explain/native/warnings.hpp"

namespace grader::native {

constexpr std::string_view memoryFaults =
    "index read write container no-element before-start past-end erased null freed freed-twice";

std::optional<Suspect> firstOf(std::initializer_list<std::optional<Suspect>> suspects);

/// Picks among the evidence of one run. Only what came before the output went wrong counts.
/// `kinds` are those of events, with spaces between.
class Weighing {
 public:
  Weighing(const Subject& subject, const TracedRun& run, const Failure& failure);

  /// False if only spacing or letter case is wrong, which no fault of memory or arithmetic does.
  bool hasWrongValue() const { return rightPart_.has_value(); }

  bool saw(std::string_view kinds) const { return firstEvent(kinds) != nullptr; }
  std::optional<Suspect> first(std::string_view kinds) const;
  /// The same, or the slip behind it: one on its line, or on that of a call which led to it, or one
  /// that is known to lead to such an event.
  std::optional<Suspect> firstCause(std::string_view kinds) const;
  std::optional<Suspect> firstSlip() const;
  const Event* firstEvent(std::string_view kinds) const;

  bool isSlip(const Suspect& suspect) const;
  bool prints(const Suspect& statement) const;

 private:
  bool printsOnlyRightly(const Suspect& statement) const;

  const TracedRun& run_;
  const Failure& failure_;
  std::optional<std::size_t> rightPart_;
  std::vector<WarnedSlip> slips_;
};

/// From one more run, with unset variables marked. Only that tells a size that has no value from a
/// zero that was read.
std::optional<Suspect> firstWhenMarked(const Subject& subject, const Failure& failure,
                                       std::string_view kinds);

}  // namespace grader::native
