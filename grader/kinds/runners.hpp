#pragma once

#include "grader/languages/toolchain.hpp"
#include "grader/model/runner.hpp"

namespace grader {

/// Runners for every kind of problem. The toolchain must outlive them.
RunnerFactory runnersOn(Toolchain& toolchain);

}  // namespace grader
