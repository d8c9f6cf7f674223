#pragma once

#include <string_view>

#include "grader/languages/toolchain.hpp"

namespace grader {

/// Starts a program from its class files, which is a tenth sooner than from its jar. It leaves
/// alone one whose names a file system or a command line might not keep.
void startFromLooseClasses(Executable& program, std::string_view mainClass);

}  // namespace grader
