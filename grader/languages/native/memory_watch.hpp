#pragma once

#include <functional>
#include <optional>
#include <span>

#include "grader/languages/native/memory_report.hpp"
#include "grader/languages/native/watches.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/model/checks.hpp"

namespace grader {

/// Applies a problem's `memory_checks`, by running again what has already run. Time, memory and
/// answers are judged from the ordinary run alone. It does nothing for an executable that was not
/// built for it, as in a language other than C and C++. Throws if a tool is missing.
class MemoryWatch {
 public:
  MemoryWatch(const Problem& problem, const Solution& solution, const Executable& executable,
              sandbox::Sandbox& sandbox);

  bool isOn() const { return !watches_.empty(); }

  /// For a request whose ordinary run exited or crashed. Its command must name the program.
  std::optional<Fault> faultIn(const sandbox::Request& request);

  /// For a harness that marks the start of each call in the report. `attempts` are those of the
  /// ordinary run, and `inputFor` gives the input that asks for the one with this index.
  void review(sandbox::Request request, std::span<Attempt> attempts,
              const std::function<std::string_view(std::size_t)>& inputFor);

  /// If a run was too slow or too large to be watched to its end.
  void addWarning(std::vector<Diagnostic>& warnings) const;

  /// Nominal, for each request.
  Duration cost() const;

  /// For a harness that keeps the time itself.
  static Limits roomy(Limits limits);

 private:
  std::vector<std::optional<native::MemoryFinding>> run(native::Watch watch,
                                                        sandbox::Request request);
  Fault faultFrom(native::MemoryFinding finding) const;

  MemoryChecks checks_;
  std::vector<native::Watch> watches_;
  std::vector<SourceFile> sources_;
  std::optional<sandbox::Box> box_;
  bool wasCutShort_ = false;
};

}  // namespace grader
