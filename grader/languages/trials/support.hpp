#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "grader/languages/toolchain.hpp"
#include "grader/languages/trials/test_parts.hpp"

namespace grader {

/// A solution with a harness that speaks trials/protocol.md.
struct TrialProgram {
  Executable executable;
  /// Trials that do not compile against this solution, and what they looked for: a snippet by its
  /// index as text, a test by its name.
  std::map<std::string, Diagnostic> unbuilt;
};

class SnippetSupport {
 public:
  virtual ~SnippetSupport() = default;

  /// Throws CompileError only if the solution is at fault by itself.
  virtual TrialProgram build(const Problem& problem, std::span<const std::string> snippets,
                             const Solution& solution, Toolchain& toolchain) const = 0;

  /// By index, the snippets that no solution could run. Lines count from the snippet's first.
  virtual std::map<std::size_t, Diagnostic> syntaxErrors(std::span<const std::string> /*snippets*/,
                                                         Toolchain& /*toolchain*/) const {
    return {};
  }
};

/// A teacher's own tests.
struct UnitTests {
  std::vector<SourceFile> files;  ///< All of `tests/`, by their paths from there.
  /// Where the tests look for a solution's files, such as `stack.py` or `shop/Stack.java`.
  std::vector<std::string> places;
};

struct Framework {
  std::string name;
  std::string packages;  ///< Debian's.
  bool isInstalled = false;
};

class UnitTestSupport {
 public:
  virtual ~UnitTestSupport() = default;

  /// Whether each test has a process of its own, and so can be looked into without the others.
  virtual bool runsTestsApart() const { return false; }

  virtual std::vector<Framework> frameworks(Toolchain& toolchain) const = 0;

  /// The places of the reference's files.
  virtual std::vector<std::string> placesOf(const Problem& /*problem*/, const Solution& reference,
                                            Toolchain& /*toolchain*/) const {
    std::vector<std::string> places;
    for (const auto* files : {&reference.files, &reference.spare}) {
      for (const auto& file : *files) {
        places.push_back(file.name);
      }
    }
    return places;
  }

  /// Of a file of `tests/`, as `decodedSources` gives it. One that is no source has none. Throws
  /// DiagnosticError for a language whose own tools are not asked.
  virtual TestParts partsOf(const SourceFile& /*file*/, const Language& /*language*/,
                            Toolchain& /*toolchain*/) const {
    throw DiagnosticError(Message("their file holds hidden tests too"));
  }

  /// Throws CompileError if no test can be run through the solution's fault, and DiagnosticError if
  /// the framework is missing. Neither that nor `unbuilt` quotes a test's source, unless
  /// `isReference`: then the teacher is told the file and line of whatever is wrong.
  virtual TrialProgram build(const Problem& problem, const UnitTests& tests,
                             const Solution& solution, bool isReference,
                             Toolchain& toolchain) const = 0;
};

}  // namespace grader
