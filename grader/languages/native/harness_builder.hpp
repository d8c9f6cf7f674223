#pragma once

#include "grader/languages/native/dialect.hpp"
#include "grader/languages/support.hpp"

namespace grader::native {

/// Compiles a solution together with the calls to its functions.
class Harness : public LanguageSupport {
 public:
  /// `libraryMayAnswer` if the library might have a function of one of their names.
  Harness(const Dialect& dialect, const std::vector<Signature>& functions, bool libraryMayAnswer)
      : dialect_(dialect), functions_(functions), libraryMayAnswer_(libraryMayAnswer) {}

  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override;

 private:
  const Dialect& dialect_;
  const std::vector<Signature>& functions_;
  bool libraryMayAnswer_;
};

}  // namespace grader::native
