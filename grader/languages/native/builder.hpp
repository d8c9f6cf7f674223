#pragma once

#include <functional>
#include <map>
#include <optional>

#include "grader/languages/native/compiler.hpp"

namespace grader::native {

/// Builds one solution. A sound program takes one run of the compiler; any other run answers
/// something that the compiler or linker said. docs/c.md lists them.
class Builder {
 public:
  Builder(const Problem& problem, const Solution& solution, const Language& recipe,
          const Dialect& dialect, Toolchain& toolchain);

  /// All of `Solution::files`, as they are, and what the problem provides.
  Plan firstPlan() const;

  Build tryOnce(Plan plan);

  /// Goes on for as long as the errors name something that can be supplied.
  Build trySupplying(Plan plan);

  /// Also tries without the student's other units, and as other compilers would.
  Build tryEverything(Plan plan);

  /// Those that another unit includes, if any is provided. Returns whether the plan changed.
  bool dropIncludedUnits(Plan& plan);

  /// Runs our own compiler on `unit` with the plan's settings, but makes no program.
  sandbox::Outcome inspect(Plan plan, const std::string& unit,
                           const std::vector<std::string>& options,
                           const std::vector<std::string>& prefix = {});
  /// Collects the text that `CallGraph` reads.
  sandbox::Outcome callGraphOf(const Plan& plan, const std::string& unit,
                               std::vector<std::string> options = {});

  /// Throws CompileError if the build failed and the student is at fault. If the plan has units,
  /// the programs for the problem's memory checks are built too.
  Executable finish(Build build);

 private:
  bool dropTeachersDrivers(Plan& plan, const Build& failed);
  bool allowWhatOthersDo(Plan& plan, const CompilerLog& log) const;
  Build tryOtherCompilers(Build failed);
  std::optional<Build> linkOtherFiles(const Build& failed);
  Build linkOneOf(std::vector<SourceFile> offers, const std::string& symbol, const Plan& plan);
  const std::set<std::string>& symbolsOf(const SourceFile& file, const Plan& plan);
  CompilerLog warningsOf(const Build& build);
  void rebuildIf(Build& build, const std::function<bool(Plan&)>& edit);
  bool mainIsLeftover(Plan plan);
  std::vector<SourceFile> watchedPrograms(const Plan& plan);
  [[noreturn]] void refuse(Build build);

  const Problem& problem_;
  Solution solution_;
  const Language& recipe_;
  const Dialect& dialect_;
  Toolchain& toolchain_;
  Compiler compiler_;
  bool isOurCommand_;
  const BuildFlags& flags_;
  std::vector<SourceFile> includable_;  ///< What a plan takes only if an `#include` asks for it.
  std::map<std::string, std::set<std::string>> symbols_;
  std::optional<Diagnostic> doubtAboutSpare_;
  int triesLeft_ = 300;
};

}  // namespace grader::native
