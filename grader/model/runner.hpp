#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/result.hpp"
#include "grader/model/submission.hpp"
#include "grader/model/verdict.hpp"

namespace grader {

struct Fault {
  Verdict verdict;
  Message cause;
  std::string log;
  /// What such a fault costs the teacher. Nominal, so that decisions based on it are repeatable.
  Duration cost{0};
};

/// What a solution did with one input. Whether it is right is not the runner's business.
struct Attempt {
  std::string answer;
  std::optional<Fault> fault;
  std::uint64_t steps = 0;
};

/// What a runner has found out about its solution.
struct Observations {
  std::vector<Diagnostic> warnings;
  std::optional<std::size_t> rules;
};

/// A solution, ready to run. Its exceptions are faults of ours.
class Runner {
 public:
  /// Receives each attempt in order, and returns whether to go on.
  using Listener = std::function<bool(Attempt)>;

  virtual ~Runner() = default;

  virtual void run(std::span<const std::string_view> inputs, const Listener& listener) = 0;

  /// Nominal costs of one call of `run` and of each input in it, to bound searches with.
  virtual std::chrono::microseconds costOfRun() const = 0;
  virtual std::chrono::microseconds costOfInput() const = 0;

  /// More about a failure than its attempt says.
  virtual std::optional<Diagnostic> explain(std::string_view /*input*/,
                                            std::string_view /*expected*/) {
    return std::nullopt;
  }

  /// How good the tests inside the solution are; nothing if it can have none.
  virtual std::optional<OwnTests> tryOwnTests(const Samples& /*samples*/) { return std::nullopt; }

  virtual Observations observations() const { return {}; }
};

/// Throws CompileError if the solution is at fault.
using RunnerFactory = std::function<std::unique_ptr<Runner>(const Problem&, const Solution&)>;

}  // namespace grader
