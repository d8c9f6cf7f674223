#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/kinds/program/entries/callers.hpp"
#include "grader/model/runner.hpp"

namespace grader::entries {

/// One way to give a program the rolls, and to find its answer. Rolls are written as in a suite,
/// but with their dice in the student's order.
struct Way {
  std::shared_ptr<Runner> program;
  std::function<Attempt(Runner& program, const std::string& rolls)> start;
  /// Which of the parts that a caller prints is the answer; 0 for all that a program prints.
  std::size_t part = 0;
  Message description;
};

Attempt attemptOn(Runner& program, std::string_view input);

/// Empty if the program printed nothing.
std::string_view printedIn(const Attempt& attempt);

/// Between a suite's rolls and a student's text.
class RollText {
 public:
  RollText(const Notation& notation, Options options);

  /// The rolls in a text of any format, with their dice left as they are.
  std::optional<std::string> read(std::string_view text) const;
  std::string write(std::string_view rolls) const;

 private:
  const Notation& notation_;
  Options options_;
};

/// Runs every case in one way. `warnings` are for a student whose way was a guess.
std::unique_ptr<Runner> runnerFor(Way way, RollText text, std::vector<Diagnostic> warnings);

}  // namespace grader::entries
