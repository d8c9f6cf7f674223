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
#include "grader/explain/python/harness_visits.hpp"

namespace grader::explain_python {

/// Runs changed lines on inputs. A trip to the box costs as much as thirty such takes, so each trip
/// also plays those that are likely to be asked for next.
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

  Rehearsals(const Subject& subject, HarnessVisits& visits) : subject_(subject), visits_(visits) {}

  void lookAhead(std::vector<Change> inOrder);
  void run(const Change& change, std::span<const std::string_view> inputs,
           const Runner::Listener& listener);
  /// Nominal, since this was last called.
  std::chrono::microseconds takeCost();

 private:
  struct Take {
    Change change;
    std::string_view input;
  };
  struct Result {
    Attempt attempt;
    std::size_t steps = 0;
    bool hung = false;
  };
  struct Allowance {
    std::size_t fuel = 0;  ///< 0 for the problem's time limit instead.
    std::size_t usualSteps = 0;
  };

  const Result* resultOf(const Change& change, std::string_view input) const;
  std::vector<Change> companionsOf(const Change& change, std::size_t most) const;
  void fetch(const Change& change, std::span<const std::string_view> inputs);
  void measure(std::span<const std::string_view> inputs);
  std::chrono::microseconds costOf(const Take& take, const Result& result) const;
  std::vector<Result> play(std::span<const Take> takes);

  const Subject& subject_;
  HarnessVisits& visits_;
  std::vector<Change> coming_;
  std::map<Change, std::map<std::string, Result, std::less<>>> results_;
  std::map<std::string, Allowance, std::less<>> allowances_;
  std::optional<std::string> firstInput_;  ///< On which every change is tried first.
  std::size_t tripSize_ = 64;
  bool hangs_ = false;
  std::chrono::microseconds cost_{0};
};

}  // namespace grader::explain_python
