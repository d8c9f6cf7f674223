#pragma once

#include <map>
#include <optional>

#include "grader/languages/native/compiler_log.hpp"
#include "grader/languages/native/dialect.hpp"
#include "grader/languages/native/plan.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader::native {

/// A plan, and what the compiler made of it.
struct Build {
  Plan plan;
  sandbox::Outcome outcome;
  CompilerLog log;

  bool succeeded() const { return outcome.succeeded(); }
};

/// Builds one solution. A sound program takes one run of the compiler; any other run answers
/// something that the compiler or linker said. docs/c.md lists them.
class Builder {
 public:
  Builder(const Problem& problem, const Solution& solution, const Language& recipe,
          const Dialect& dialect, Toolchain& toolchain);

  /// All of `Solution::files`, as they are.
  Plan firstPlan() const;

  Build tryOnce(Plan plan);

  /// Goes on for as long as the errors name something that can be supplied.
  Build trySupplying(Plan plan);

  /// Also tries without the student's other units, and as other compilers would.
  Build tryEverything(const Plan& plan);

  /// Runs our own compiler on `unit` with the plan's settings, but makes no program.
  sandbox::Outcome inspect(Plan plan, const std::string& unit,
                           const std::vector<std::string>& options,
                           const std::vector<std::string>& prefix = {});

  /// Throws CompileError if the build failed and the student is at fault.
  Executable finish(Build build);

 private:
  std::vector<std::string> optionsFor(Plan& plan) const;
  Build tryOtherCompilers(Build failed);
  std::optional<Build> linkOtherFiles(const Build& failed);
  Build linkOneOf(std::vector<SourceFile> offers, const std::string& symbol, const Plan& plan);
  const std::set<std::string>& symbolsOf(const SourceFile& file, const Plan& plan);
  sandbox::Outcome linkInSteps(const Plan& plan, Language recipe);
  CompilerLog warningsOf(const Build& build);
  Build withoutSurprises(Build build);
  [[noreturn]] void refuse(Build build) const;

  const Problem& problem_;
  const Solution& solution_;
  const Language& recipe_;
  const Dialect& dialect_;
  Toolchain& toolchain_;
  bool isOurCommand_;  ///< A teacher's own keeps its meaning.
  std::vector<std::string> ourOptions_;
  std::map<std::string, std::set<std::string>> symbols_;
  std::optional<Diagnostic> doubtAboutSpare_;
  int triesLeft_ = 300;
};

}  // namespace grader::native
