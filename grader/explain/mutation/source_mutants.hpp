#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grader/model/explanation.hpp"
#include "grader/model/runner.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

class Toolchain;

/// A mutant that passes the suite.
struct SurvivingMutant {
  Edit edit;
  const Case* fails = nullptr;  ///< From outside the suite; null if none tells it apart.
};

struct SourceMutation {
  std::size_t killed = 0;
  std::vector<SurvivingMutant> survivors;  ///< By file and line.
  std::size_t notTried = 0;                ///< For lack of time.
  /// The fewest that a survivor passed, if no input tells it apart.
  std::size_t inputsSearched = 0;
  /// With these in the suite, no survivor is told apart.
  std::vector<const Case*> casesToAdd;
  /// A case that the solution itself fails. Then all else is empty.
  const Case* failedByOriginal = nullptr;
};

/// Puts a suite to the mutants of right programs and functions. The work is counted, so any machine
/// finds the same.
class SourceMutator {
 public:
  /// The cases in its reports live as long as it does.
  SourceMutator(const CheckedSuite& suite, std::uint64_t seed, const RunnerFactory& runners,
                Toolchain& toolchain);

  /// `added` count as part of the suite. Nothing if the solution's language cannot be edited.
  /// Throws CompileError if it does not compile, and DiagnosticError if the reference fails.
  std::optional<SourceMutation> test(const Solution& right,
                                     std::span<const Case* const> added = {});

 private:
  /// The reference is asked for no more than are needed.
  std::vector<const Case*> firstOthers(std::size_t count);

  const CheckedSuite& suite_;
  const RunnerFactory& runners_;
  Toolchain& toolchain_;
  std::vector<std::string> inputs_;
  std::deque<Case> others_;  ///< The first of `inputs_`, answered.
};

}  // namespace grader
