#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/checks.hpp"
#include "grader/model/evidence.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/submission.hpp"
#include "grader/model/suite.hpp"
#include "grader/model/verdict.hpp"

namespace grader {

/// What a runner has found out about its solution.
struct Observations {
  std::vector<Diagnostic> warnings;
  std::optional<std::size_t> rules;
  std::vector<std::string> spareUsed;
  std::vector<BrokenRule> brokenRules;
};

/// A solution, ready to run. Its exceptions are faults of ours.
class Runner {
 public:
  /// Receives each attempt in order, may take from it, and returns whether to go on.
  using Listener = std::function<bool(Attempt&)>;

  virtual ~Runner() = default;

  virtual void run(std::span<const std::string_view> inputs, const Listener& listener) = 0;

  /// Only for a kind whose cases have scenarios.
  virtual Attempt play(std::string_view /*input*/, const Scenario& /*scenario*/) {
    throw std::logic_error("this kind of solution takes nothing but its input");
  }

  /// `run` or `play`, as each case needs. `inputs` are theirs, as the solution reads them.
  void runCases(std::span<const Case* const> cases, std::span<const std::string_view> inputs,
                const Listener& listener);

  /// How a student starts it at a shell, if that is how it is tried.
  virtual std::vector<std::string> commandByHand() const { return {}; }

  /// Nominal costs of one call of `run` and of each input in it, to bound searches with.
  virtual std::chrono::microseconds costOfRun() const = 0;
  virtual std::chrono::microseconds costOfInput() const = 0;

  /// More about a failure than its attempt says.
  virtual std::optional<Diagnostic> explain(std::string_view /*input*/,
                                            std::string_view /*expected*/) {
    return std::nullopt;
  }

  /// How good the tests inside the solution are. Throws if it can have none.
  virtual OwnTests tryOwnTests(const Samples& /*samples*/) {
    throw std::logic_error("this kind of solution has no tests of its own");
  }

  virtual Observations observations() const { return {}; }
};

/// Throws CompileError if the solution is at fault.
using RunnerFactory = std::function<std::unique_ptr<Runner>(const Problem&, const Solution&)>;

}  // namespace grader
