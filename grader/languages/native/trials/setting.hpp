#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/languages/native/builder.hpp"
#include "grader/languages/native/watches.hpp"

namespace grader::native {

/// All that a Builder needs to make the parts of a trial's program, in one language.
struct Setting {
  const Problem& problem;
  Toolchain& toolchain;
  Solution solution;
  Language recipe;
  Dialect dialect;
  Watch watch = Watch::None;
  std::vector<std::string> options;  ///< For every unit.

  /// Unoptimised and with line numbers, as a student builds beside tests.
  void makeForTrials();

  /// It refers to this.
  Builder builder() const { return {problem, solution, recipe, dialect, toolchain}; }

  /// The solution's files and the provided ones, and nothing to compile yet.
  Plan firstPlan() const;
  /// To compile just `unit` into an object.
  Plan planFor(const std::string& unit) const;

  /// Our compiler with all its options, and no unit.
  std::vector<std::string> command() const;

  /// Swaps the plan's first header for the same one precompiled, once it is in demand.
  Plan withHeadStart(Plan plan) const;
  Build tryOnce(Plan plan) const;

  /// Throws CompileError if the student is at fault.
  [[noreturn]] void refuse(Build failed) const;
};

/// Has the compiler read `text` before anything else.
void startWith(const std::string& text, Plan& plan);

/// Both add the warnings of a part, and the files that it used, spare or not.
void addNotes(const Executable& part, Executable& whole);
void noteUseOf(const Build& part, Executable& whole);

/// The files that a unit includes, in order, from what `-M` writes.
std::vector<std::string> dependenciesIn(std::string_view rule);

}  // namespace grader::native
