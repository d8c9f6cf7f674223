#pragma once

#include <mutex>
#include <set>

#include "grader/languages/native/dialect.hpp"
#include "grader/languages/support.hpp"

namespace grader {

/// The build and the harness that C and C++ share.
class NativeSupport : public LanguageSupport {
 public:
  explicit NativeSupport(const Dialect& dialect) : dialect_(dialect) {}

  const Dialect& dialect() const { return dialect_; }

  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override;

  Executable buildWithHarness(const Problem& problem, const Functions& functions,
                              const Solution& solution, Toolchain& toolchain) const override;

 private:
  /// Whether the library's headers use this name at all.
  bool libraryKnows(const std::string& name, Toolchain& toolchain) const;

  const Dialect& dialect_;
  mutable std::mutex readingLibrary_;
  mutable std::set<std::string> libraryWords_;
};

}  // namespace grader
