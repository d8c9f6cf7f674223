#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "grader/languages/calls/signature.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/model/evidence.hpp"

namespace grader {

/// What a harness is to call.
struct Functions {
  std::vector<Signature> signatures;
  std::optional<Signature> tested;  ///< The one that students' own tests are about.
};

struct TriedTests {
  OwnTests counts;
  std::optional<Diagnostic> warning;
};

/// What a language can do beyond running its commands. The defaults suit one from `languages.yaml`.
class LanguageSupport {
 public:
  virtual ~LanguageSupport() = default;

  /// What answers a compile command that starts with `residentCompiler`.
  virtual Executable compilerProgram() const { return {}; }

  /// The solution's sources are in UTF-8. `recipe` is its language, perhaps changed for a harness
  /// or by `languages.yaml`. Throws CompileError if the solution is at fault.
  virtual Executable compile(const Problem& problem, const Solution& solution,
                             const Language& recipe, Toolchain& toolchain) const {
    return toolchain.compile(problem, solution.files, recipe);
  }

  /// Where recursion may use all the memory: `command`, changed to stop it early and say where.
  virtual std::optional<std::vector<std::string>> withShallowRecursion(
      const std::vector<std::string>& /*command*/) const {
    return std::nullopt;
  }

  /// `command`, changed to start sooner at the price of using time and memory otherwise. So it
  /// counts only for a run that stays far from every limit.
  virtual std::optional<std::vector<std::string>> withQuickStart(
      const std::vector<std::string>& /*command*/) const {
    return std::nullopt;
  }

  /// The cause of a failed run of `command` in words, where the runtime's own would mislead.
  virtual std::optional<Message> causeOf(const sandbox::Outcome& /*outcome*/,
                                         const std::vector<std::string>& /*command*/) const {
    return std::nullopt;
  }

  /// A program that makes the calls on its stdin to the solution's functions; see calls/wire.hpp.
  virtual Executable buildWithHarness(const Problem& /*problem*/, const Functions& /*functions*/,
                                      const Solution& solution, Toolchain& /*toolchain*/) const {
    throw DiagnosticError(Message("functions cannot be graded in {}", solution.language->name));
  }

  /// Nominal. Most harnesses fork for each call.
  virtual std::chrono::microseconds costOfCall() const { return std::chrono::microseconds(1000); }

  /// `built` is what `buildWithHarness` gave for the solution.
  virtual TriedTests tryOwnTests(const Problem& /*problem*/, const Functions& /*functions*/,
                                 const Solution& /*solution*/, const Executable& /*built*/,
                                 const Samples& /*samples*/, Toolchain& /*toolchain*/) const {
    throw DiagnosticError(Message("a solution's own tests can only be tried in Java and Python"));
  }
};

inline const LanguageSupport& supportOf(const Language& language) {
  static const LanguageSupport none;
  return language.support != nullptr ? *language.support : none;
}

}  // namespace grader
