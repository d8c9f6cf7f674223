#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/system/once.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/languages/resident_compilers.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/submission.hpp"
#include "grader/sandbox/box.hpp"

namespace grader {

/// What to put in a box, and how to start it there.
struct Executable {
  std::vector<SourceFile> files;
  std::vector<std::string> command;
  std::vector<std::string> spareUsed;  ///< By their names in `Solution::spare`.
  std::vector<Diagnostic> warnings;
  bool exitCodeIsChance = false;
  sandbox::SharedFolders shared;
};

/// Compiles in the sandbox. Threads may share one.
class Toolchain {
 public:
  explicit Toolchain(sandbox::Sandbox& sandbox) : sandbox_(sandbox), residentCompilers_(sandbox) {}

  sandbox::Sandbox& sandbox() const { return sandbox_; }

  /// Builds `solution` by `recipe`: its language, or that language changed for a harness.
  /// Throws CompileError only if the language is known to work on this machine.
  Executable build(const Problem& problem, const Solution& solution, const Language& recipe);

  /// Builds it once. If it does not compile, that is the problem's fault and no CompileError.
  const Executable& buildSample(const Problem& problem, const Sample& sample,
                                const Language& recipe);

  /// What goes wrong when a right program is built and run, if anything.
  std::optional<Diagnostic> trouble(const Language& language);

  /// One try with just these sources, for a language's own `compile`. Throws CompileError.
  Executable compile(const Problem& problem, std::vector<SourceFile> sources,
                     const Language& recipe);

  /// The first half of `compile`, for a language that reads what its compiler says. `units` are
  /// the names that `{sources}` stands for. A resident compiler also sees `shared`.
  sandbox::Outcome runCompiler(const Problem& problem, const std::vector<SourceFile>& sources,
                               const std::vector<std::string>& units, const Language& recipe,
                               const sandbox::SharedFolders& shared = {});

  /// The second half. Throws CompileError.
  static Executable executableFrom(sandbox::Outcome outcome, const Problem& problem,
                                   std::vector<SourceFile> sources, const Language& recipe);

  /// Runs among `files`, with a compiler's limits, and collects what it writes to `productPath`.
  sandbox::Outcome runTool(const std::vector<std::string>& command,
                           const std::vector<SourceFile>& files,
                           const sandbox::SharedFolders& shared = {});
  static std::string productPath();

  /// For what is built once and serves every solution.
  MadeOnce& madeOnce() { return madeOnce_; }

 private:
  sandbox::Sandbox& sandbox_;
  ResidentCompilers residentCompilers_;
  MadeOnce madeOnce_;

  std::mutex buildingSamples_;
  std::map<const Sample*, Executable> samples_;
  std::mutex probing_;
  std::map<std::string, std::optional<Diagnostic>> troubles_;
};

}  // namespace grader
