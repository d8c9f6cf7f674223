#pragma once

#include "grader/languages/support.hpp"

namespace grader {

/// The harness that C and C++ share.
class NativeSupport : public LanguageSupport {
 public:
  explicit NativeSupport(bool isCpp) : isCpp_(isCpp) {}

  Executable buildWithHarness(const Problem& problem, const Functions& functions,
                              const Solution& solution, Toolchain& toolchain) const override;

 private:
  bool isCpp_;
};

}  // namespace grader
