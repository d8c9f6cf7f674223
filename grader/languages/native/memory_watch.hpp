#pragma once

#include <functional>
#include <optional>
#include <span>

#include "grader/languages/native/memory_report.hpp"
#include "grader/languages/native/watches.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/model/checks.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// Applies a problem's `memory_checks`, by running again what has already run. Time, memory and
/// answers are judged from the ordinary run alone. It does nothing for an executable that was not
/// built for it, as in a language other than C and C++. Throws if a tool is missing.
class MemoryWatch {
 public:
  MemoryWatch(const Problem& problem, const Solution& solution, const Executable& executable,
              sandbox::Sandbox& sandbox);

  bool isOn() const { return !watches_.empty(); }

  /// For a request whose ordinary run ended within its limits. Its command must name the program.
  /// If that run has failed anyway, this only looks for the reason, which a leak is not.
  std::optional<Fault> faultIn(const sandbox::Request& request, bool hasFailed);

  /// For a harness that marks the start of each call in the report. `attempts` are those of the
  /// ordinary run, and `inputFor` gives the input that asks for the one with this index.
  void review(sandbox::Request request, std::span<Attempt> attempts,
              const std::function<std::string_view(std::size_t)>& inputFor);

  /// Adds one if a run could not be watched to its end, as when it was too slow or too large.
  Observations withWarning(Observations observed) const;

  /// Nominal, for each request.
  Duration cost() const;

 private:
  struct Watched {
    /// Never empty. See `findingsIn`.
    std::vector<std::optional<native::MemoryFinding>> findings;
    bool reachedEnd = false;
    std::optional<Diagnostic> toolsFailure;
  };

  Watched run(native::Watch watch, sandbox::Request request);
  /// Returns whether the call is to blame for `own`, or for what came before any call.
  bool blame(std::optional<Fault>& fault, const Watched& watched,
             const std::optional<native::MemoryFinding>& own);
  /// For a run in which nothing was found.
  void acceptAsClean(const Watched& watched);
  Fault faultFrom(native::MemoryFinding finding) const;

  MemoryChecks checks_;
  std::vector<native::Watch> watches_;
  std::vector<SourceFile> sources_;
  std::optional<sandbox::Box> box_;
  bool wasCutShort_ = false;
};

}  // namespace grader
