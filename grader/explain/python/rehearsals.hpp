#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/explain/python/wrapped_harness.hpp"

namespace grader::explain_python {

/// Runs changed lines on inputs. Starting a batch costs as much as thirty such runs, so each batch
/// also has those that are likely to be asked for next.
class Rehearsals {
 public:
  struct Change {
    std::string file;  ///< Empty for no change.
    std::size_t line = 0;
    std::string text;
    std::size_t otherLine = 0;
    std::string otherText;

    auto operator<=>(const Change&) const = default;
  };

  Rehearsals(const Subject& subject, WrappedHarness& harness)
      : subject_(subject), harness_(harness) {}

  void lookAhead(std::vector<Change> inOrder);
  void run(const Change& change, std::span<const std::string_view> inputs,
           const Runner::Listener& listener);
  /// Nominal, since this was last called.
  std::chrono::microseconds takeCost();

 private:
  struct Run {
    Change change;
    std::string_view input;
  };
  struct Result {
    Attempt attempt;
    std::size_t steps = 0;
    bool hung = false;
  };
  struct Allowance {
    std::size_t stepLimit = 0;  ///< 0 for the problem's time limit instead.
    std::size_t usualSteps = 0;
  };

  const Result* resultOf(const Change& change, std::string_view input) const;
  std::vector<Change> batchedWith(const Change& change, std::size_t most) const;
  void fetch(const Change& change, std::span<const std::string_view> inputs);
  void measure(std::span<const std::string_view> inputs);
  std::chrono::microseconds costOf(const Run& one, const Result& result) const;
  std::vector<Result> runBatch(std::span<const Run> runs);

  const Subject& subject_;
  WrappedHarness& harness_;
  std::vector<Change> coming_;
  std::map<Change, std::map<std::string, Result, std::less<>>> results_;
  std::map<std::string, Allowance, std::less<>> allowances_;
  std::optional<std::string> firstInput_;  ///< On which every change is tried first.
  std::size_t batchSize_ = 64;
  bool hangs_ = false;
  std::chrono::microseconds cost_{0};
};

}  // namespace grader::explain_python
