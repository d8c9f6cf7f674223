#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "grader/base/text/message.hpp"

namespace grader {

/// Where in a file. Lines and columns count characters from 1; 0 is "not known".
struct Place {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
  std::string sourceLine;
};

/// An error, warning or note, with its place and a tool's own output where it has them.
struct Diagnostic {
  Message message;
  Place place;
  std::string log;
};

/// `file:line:column: message`, the source line, a caret and the log. Safe to print.
std::string describe(const Diagnostic& diagnostic);

/// With `cause` described in its log, and still translatable there.
Diagnostic causedBy(Message message, Place place, const Diagnostic& cause);

class DiagnosticError : public std::runtime_error {
 public:
  explicit DiagnosticError(Diagnostic diagnostic);
  explicit DiagnosticError(Message message, Place place = {});

  const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

/// The teacher's file or command line is wrong.
class InputError : public DiagnosticError {
  using DiagnosticError::DiagnosticError;
};

/// A solution does not compile or parse. This is the only exception that costs a student marks.
class CompileError : public DiagnosticError {
  using DiagnosticError::DiagnosticError;
};

/// What any exception has to say.
Diagnostic diagnosticOf(const std::exception& error);

}  // namespace grader
