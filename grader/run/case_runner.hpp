#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "grader/model/evidence.hpp"
#include "grader/model/result.hpp"
#include "grader/model/runner.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

/// Puts cases to one solution in its own notation, and judges the answers.
class CaseRunner {
 public:
  /// Receives the index of each case and its judgement, and returns whether to go on.
  using Listener = std::function<bool(std::size_t, Judgement&&)>;

  CaseRunner(const CheckedSuite& suite, Runner& runner, const Options& options)
      : suite_(suite), runner_(runner), options_(options) {}

  const CheckedSuite& suite() const { return suite_; }
  Runner& runner() const { return runner_; }

  /// Nominal, of judging one answer.
  Duration costOfChecking() const { return Duration(suite_.problem().checker ? 20 : 0); }

  void run(std::span<const Case* const> cases, const Listener& listener);
  Judgement run(const Case& test);

  /// The answer with what does not matter taken out, to compare two solutions by.
  std::string comparableText(const Judgement& judgement) const;

  /// `group` is null for a case from outside the suite.
  FailedCase describe(const Case& test, const Group* group, const Judgement& judgement) const;

  /// Like `describe`, with all that the runner can add.
  FailedCase explain(const Case& test, const Group* group, const Judgement& judgement) const;

  /// What its student can paste to try the case: code, or a line for a shell. Empty if it is too
  /// long, or has a `command` already.
  std::string pasteFor(const Case& test, const Solution& solution) const;

 private:
  /// Only for a failure that its student may be shown.
  void addDetails(FailedCase& failed, const Case& test, const Judgement& judgement) const;
  std::string inOwnNotation(const std::string& text) const;
  Assessment assess(const Case& test, const Check& check, std::string_view text) const;

  const CheckedSuite& suite_;
  Runner& runner_;
  const Options& options_;
};

}  // namespace grader
