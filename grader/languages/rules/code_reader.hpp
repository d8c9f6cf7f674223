#pragma once

#include <string>
#include <vector>

#include "grader/languages/rules/outline.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader {

/// In UTF-8: the student's, starting with the main one, and then the provided ones. An outline
/// gives them by index.
struct CodeFiles {
  std::vector<SourceFile> all;
  std::size_t ownCount = 0;
};

/// The parser is there, but made nothing of the code.
class UnreadableCode : public DiagnosticError {
 public:
  using DiagnosticError::DiagnosticError;
};

/// Asks a language's own parser about a solution.
class CodeReader {
 public:
  virtual ~CodeReader() = default;

  /// Never throws CompileError.
  virtual CodeOutline read(const Problem& problem, const Language& language, const CodeFiles& files,
                           Toolchain& toolchain) const = 0;
};

/// From the JSON that outline.py writes.
CodeOutline parseOutline(const std::string& json);

[[noreturn]] void throwUnreadable(const std::string& log);

/// Runs the embedded Python `script`, with outline.py and the modules of its folder and of
/// `library`. Its arguments are the file to write, the number of the student's files and of all,
/// their names, and then `options`.
sandbox::Outcome runReader(const std::string& script, const CodeFiles& code,
                           const std::vector<std::string>& options, Toolchain& toolchain,
                           std::string_view library = {});

/// The same, for a script that writes an outline.
CodeOutline outlineByScript(const std::string& script, const CodeFiles& code,
                            const std::vector<std::string>& options, Toolchain& toolchain);

}  // namespace grader
