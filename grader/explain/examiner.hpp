#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/explain/subject.hpp"
#include "grader/model/explanation.hpp"
#include "grader/run/counterexample.hpp"

namespace grader {

/// One write to stdout.
struct Print {
  std::size_t end = 0;  ///< How much had been printed after it.
  std::string file;
  std::size_t line = 0;  ///< Of the student's own statement.
  /// What the statement spells out itself, such as a format, as far as that is known.
  std::optional<std::string> wording;
};

/// What was seen when a failing case was run again under watch.
struct Watched {
  /// A crash, a hang, or a value that means nothing.
  std::optional<Suspect> fault;
  bool isSymptom = false;  ///< The line of `fault` or `doubt` is as likely to stay as to change.
  std::optional<Suspect> cause;  ///< The line that such a fault comes from, if the run shows it.
  /// A fault that a wrong answer may or may not come from. Wrong wording is the better lead.
  std::optional<Suspect> doubt;
  std::vector<Diagnostic> warnings;  ///< Faults that are seldom the cause, and quote no case.
  /// All that was printed, even if it was still in a buffer at a crash. Nothing if not known.
  std::optional<std::string> printed;
  std::vector<Print> prints;  ///< Into `printed`.
};

/// The quick look at a failure, for one language. No evidence, no suspect.
class Examiner {
 public:
  virtual ~Examiner() = default;

  virtual std::optional<Suspect> blame(const Subject& subject,
                                       const Diagnostic& compileError) const = 0;
  virtual Watched watch(const Subject& subject, const Failure& failure) const = 0;
};

}  // namespace grader
