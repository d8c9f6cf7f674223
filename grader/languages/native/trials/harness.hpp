#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grader/languages/native/trials/objects.hpp"
#include "grader/languages/native/trials/setting.hpp"

namespace grader::native {

enum class TrialKind { Snippets, Tests };

/// The programs that hold a solution's trials.
struct Programs {
  std::vector<Executable> all;
  std::string whyAbsent;  ///< Why a trial is in none of them.
  Executable notes;       ///< More warnings, and more spare files that were used.
};

/// What runs one trial inside a program. It is compiled once.
const Object& probeFor(TrialKind kind, const Setting& setting);

/// Calls `build` for the solution in UTF-8, and again for each memory check. Returns its programs
/// behind the driver.
Executable buildHarness(TrialKind kind, const Problem& problem, const Solution& solution,
                        const Dialect& dialect, Toolchain& toolchain,
                        const std::function<Programs(const Setting&)>& build);

/// There is one for C and one for C++.
template <typename Support>
const Support& supportFor(const Dialect& dialect) {
  if (dialect.isCpp) {
    static const Support forCpp(dialect);
    return forCpp;
  }
  static const Support forC(dialect);
  return forC;
}

}  // namespace grader::native
