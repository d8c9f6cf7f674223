#pragma once

#include <optional>
#include <set>

#include "grader/languages/native/command_line.hpp"
#include "grader/languages/native/compiler_log.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader::native {

/// A plan, and what the compiler made of it.
struct Build {
  Plan plan;
  sandbox::Outcome outcome;
  CompilerLog log;

  bool succeeded() const { return outcome.succeeded(); }
  bool lacksSymbols() const { return !log.undefined.empty(); }
};

/// Carries out the plans for one solution. What is done for speed is done here, and only ever
/// shortens the way to a program: every error comes from the plain command.
class Compiler {
 public:
  Compiler(const Problem& problem, const Language& recipe, const Dialect& dialect,
           Toolchain& toolchain);

  const CommandLine& commandLine() const { return commandLine_; }

  /// Warnings stay warnings, whatever the teacher's flags say.
  Build build(Plan plan);

  /// The failure that the teacher's `-Werror` makes of this build's warnings, if it does.
  std::optional<Build> judge(const Build& build);

  /// Runs our own compiler on `unit` with the plan's settings, but makes no program.
  sandbox::Outcome inspect(Plan plan, const std::string& unit,
                           const std::vector<std::string>& options,
                           const std::vector<std::string>& prefix = {});

  /// The files that these units include, however indirectly.
  std::set<std::string> includedBy(const std::vector<std::string>& units, const Plan& plan);

  bool isCompiledOnce(const std::string& unit, const Plan& plan) {
    return objectOf(unit, plan) != nullptr;
  }

  /// Builds a plan with nothing of a student's in it, once for all solutions.
  const sandbox::Outcome& buildApart(Plan plan);

 private:
  /// Precompiled headers, and the plans that they suit.
  struct HeadStart {
    std::vector<std::string> units;
    std::vector<std::string> options;
    std::shared_ptr<const sandbox::SharedFolder> folder;
  };

  sandbox::Outcome run(Plan plan, const std::vector<std::string>& more = {});
  sandbox::Outcome runTeachersCommand(Plan plan);
  sandbox::Outcome runQuickly(const Plan& plan);
  std::optional<sandbox::Outcome> runAsCpp17(Plan plan);
  sandbox::Outcome linkInSteps(Plan plan);
  const sandbox::Outcome* objectOf(const std::string& unit, const Plan& plan);
  bool addPrecompiledHeaders(Plan& plan);
  std::shared_ptr<const sandbox::SharedFolder> precompiledFor(const Plan& plan);
  std::vector<std::string> asSource(const std::string& unit) const;

  const Problem& problem_;
  const Language& recipe_;
  const Dialect& dialect_;
  Toolchain& toolchain_;
  CommandLine commandLine_;
  std::optional<HeadStart> headStart_;
  bool failedAsCpp17_ = false;
};

/// The teacher's files of `plan`, with its settings and no units.
Plan teachersPart(const Plan& plan);

}  // namespace grader::native
