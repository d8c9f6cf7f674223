#pragma once

#include <string>
#include <vector>

#include "grader/languages/native/build_flags.hpp"
#include "grader/languages/native/dialect.hpp"
#include "grader/languages/native/plan.hpp"

namespace grader::native {

/// Spells a plan as the compiler's arguments. Each method adds the headers that its options name
/// to the plan.
class CommandLine {
 public:
  CommandLine(const Problem& problem, const Language& recipe, const Dialect& dialect);

  /// A teacher's own, from `languages.yaml`, keeps its meaning.
  bool isOurs() const { return isOurs_; }
  const BuildFlags& flags() const { return flags_; }

  /// Our command. A unit that ends in `.o` is only linked.
  std::vector<std::string> toBuild(Plan& plan) const;

  /// What follows a teacher's own command.
  std::vector<std::string> options(Plan& plan) const;

  /// Our compiler with the plan's settings, to be given one unit.
  std::vector<std::string> toInspect(Plan& plan) const;

  /// The same with no options but the teacher's: ours, and `-O2`, bring warnings of their own.
  std::vector<std::string> toJudge(Plan& plan) const;

  /// Returns whether any of these options, which this compiler lacks, was ours.
  bool forget(const std::vector<std::string>& unknown);

 private:
  std::vector<std::string> start() const;
  std::vector<std::string> ourOptions(Plan& plan) const;

  const Dialect& dialect_;
  bool isOurs_;
  bool watchesUnsetValues_;
  BuildFlags flags_;
  std::vector<std::string> borrowed_;  ///< From a teacher's own command, for ours.
  std::vector<std::string> predictable_;
};

/// Where `#include` looks for the teacher's files, and the teacher's for the student's.
std::vector<std::string> includeFolders(const Plan& plan, const std::string& providedOption = "-I");

}  // namespace grader::native
