#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "grader/explain/turing/rule_table.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"
#include "grader/model/suite.hpp"

namespace grader::explain_turing {

/// Counted in steps of a machine.
using Work = std::uint64_t;
constexpr Work workPerMillisecond = 300'000;

/// What a machine has to do.
struct Demands {
  std::vector<const Case*> cases;
  /// Asked only of a tape that is not the expected one.
  std::function<bool(const Case&, std::string_view tape)> accepts;
  std::uint64_t stepLimit = 0;
};

/// The symbols on its first and last tapes.
std::u32string symbolsOf(const Demands& demands);

/// Runs a table, as it stands, on cases, and counts the work. Cases go by number, shortest first.
class TapeTrials {
 public:
  /// How long to wait for a run. Most wrong changes never halt, so the first look is a short one.
  enum class Wait { Short, Long, Whole };

  /// Fills in the cell at which the machine has stopped, and returns whether it did.
  using Filler = std::function<bool(std::size_t cell)>;

  /// Finds out what the machine does as written. `table` must outlive it.
  TapeTrials(RuleTable& table, Demands demands);

  RuleTable& table() const { return table_; }
  const Case& test(std::size_t number) const { return *demands_.cases[number]; }
  /// Samples of the cases that the machine fails and passes as written, shortest first.
  const std::vector<std::size_t>& failing() const { return failing_; }
  const std::vector<std::size_t>& passing() const { return passing_; }
  /// Enough for any of those that halts.
  std::uint64_t stepsOfSample() const { return stepsOfSample_; }

  bool passes(std::size_t number, Wait wait, const Filler& fill = {});
  /// Whether every case that is asked for passes with the change.
  bool holds(const RuleChange& change);
  std::size_t failuresMendedBy(const RuleChange& change);

  /// The failing case to try first.
  std::size_t target() const { return target_; }
  /// Those to try next, the likeliest to refute a change first.
  const std::vector<std::size_t>& refuters() const { return refuters_; }
  /// Those to try last: all, or none when only some failures are to be mended.
  std::size_t casesAsked() const { return asksAll_ ? demands_.cases.size() : 0; }
  void putFirst(std::size_t number);
  /// From now on, asks only that these cases be mended and that passing ones still pass.
  void askOnlyFor(const std::vector<std::size_t>& numbers);
  void setPatience(std::uint64_t factor) { patience_ = factor; }

  Work work() const { return work_; }
  void spend(Work amount) { work_ += amount; }

 private:
  void survey();
  bool haltsSoon(std::size_t number);
  bool passesAsWritten(std::size_t number);
  bool hasRightTape(std::size_t number);
  std::optional<std::size_t> firstRefuter();

  RuleTable& table_;
  Demands demands_;
  turing::Simulator run_;
  std::vector<std::uint64_t> usualSteps_;  ///< By case.
  std::vector<std::size_t> failing_;
  std::vector<std::size_t> passing_;
  std::vector<std::size_t> refuters_;
  std::uint64_t stepsOfSample_ = 0;
  std::size_t target_ = 0;
  bool asksAll_ = true;
  std::uint64_t patience_ = 1;
  Work work_ = 0;
};

}  // namespace grader::explain_turing
