#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "grader/explain/subject.hpp"
#include "grader/run/counterexample.hpp"

namespace grader {

enum class EditKind {
  Operator,
  Bound,  ///< Off by one: `<` for `<=`, or `n` for `n - 1`.
  Constant,
  Variable,
  Text,
  Type,  ///< Of a variable, a cast, or a conversion in a format.
  Indentation,
  Punctuation,
  Statement,
  Field,  ///< Of a machine's rule.
  Rule,
};

/// One small change to one line.
struct Candidate {
  std::string file;
  std::size_t line = 0;
  std::string text;  ///< What the whole line becomes. It may be empty, or hold a line end.
  EditKind kind = EditKind::Operator;
  double likelihood = 1;  ///< From 0 to 1: how often such a change is what a beginner needs.
  std::size_t id = 0;     ///< For the editor that proposed it; 0 if none did.
  /// A later line of the file that changes with it, or 0. Never in one of `Editor::candidates`.
  std::size_t otherLine = 0;
  std::string otherText;
};

/// A string or character literal, or the part of one that lies on one line.
struct Literal {
  std::string file;
  std::size_t line = 0;
  std::size_t start = 0;  ///< In bytes from the start of the line to just inside the quotes.
  std::size_t size = 0;
};

/// For candidates or literals.
bool areOnOneLine(const auto& one, const auto& other) {
  return one.line == other.line && one.file == other.file;
}

using LineSet = std::set<std::pair<std::string, std::size_t>>;

/// Runs a changed solution far sooner than building it would. What it shows is only a lead.
struct Rehearsal {
  std::unique_ptr<Runner> runner;  ///< May borrow from the editor, until its next rehearsal.
  std::chrono::microseconds costOfRun{0};
  std::chrono::microseconds costOfCase{0};
  std::chrono::microseconds costOfMaking{0};  ///< Of any building that the editor has just done.
};

/// Proposes and rehearses small changes to one solution, which must outlive it. Every cost is
/// nominal and every run is bounded by counted work, so that no result depends on the machine.
class Editor {
 public:
  virtual ~Editor() = default;

  /// For a solution that compiles.
  virtual std::vector<Candidate> candidates() = 0;
  /// Changes to two lines that make sense only together, such as a pair of braces.
  virtual std::vector<Candidate> pairs() { return {}; }
  /// Changes that only this failure suggests, such as printing what is missing at the end. They are
  /// tried before the others, in the order given.
  virtual std::vector<Candidate> suggestedBy(const Failure& /*failure*/) { return {}; }
  /// For one that does not compile.
  virtual std::vector<Candidate> candidatesFor(const Diagnostic& compileError) = 0;
  /// Where the first error is, for a compiler that says so only in its log.
  virtual Place placeOf(const Diagnostic& compileError) const { return compileError.place; }
  virtual std::vector<Literal> literals() { return {}; }
  /// The lines that the case runs, if that can be known.
  virtual std::optional<LineSet> linesRun(const Case& /*test*/) { return std::nullopt; }

  /// Says which are to be rehearsed next, for an editor that does better with many at a time.
  virtual void lookAhead(std::span<const Candidate> /*inOrder*/) {}
  /// Nothing if the candidate has to be built. A loop that runs away is `time-limit` at once.
  /// May throw CompileError.
  virtual std::optional<Rehearsal> rehearse(const Candidate& candidate) = 0;

  /// Of reading the solution and making ready for rehearsals.
  virtual std::chrono::microseconds costOfStart() const = 0;
  /// With what an editor puts off until it is needed, and then counts as a running cost.
  virtual std::chrono::microseconds costOfFirstTry() const { return costOfStart(); }
  /// Of building a changed copy in the usual way.
  virtual std::chrono::microseconds costOfBuild() const = 0;
  /// Of work since this was last called, as far as the other costs do not cover it.
  virtual std::chrono::microseconds takeRunningCost() { return {}; }
};

}  // namespace grader
