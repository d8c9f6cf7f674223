#pragma once

#include <string>

#include "grader/base/text/message.hpp"

namespace grader::explain_java {

/// As Mistake.java describes it.
struct JavacError {
  std::string code;  ///< javac's own, less `compiler.err.`, or a closer one of ours.
  std::string message;
  std::string name;   ///< That it is about, if any.
  std::string meant;  ///< What that name should probably be.
};

/// In a beginner's words, if it is a common one.
Message sentenceFor(const JavacError& error);

}  // namespace grader::explain_java
