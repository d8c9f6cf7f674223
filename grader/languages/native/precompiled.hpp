#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "grader/languages/toolchain.hpp"

// Most of a C++ build is the reading of standard headers. A unit is only ever given, ready made,
// headers that it would have read itself before any declaration or macro of its own.
namespace grader::native {

using Headers = std::set<std::string>;

/// The standard headers that every one of `units` starts with. `command` is the compiler with
/// its options, and must name no folder for `<...>`.
Headers leadingHeaders(std::vector<std::string> command, const std::vector<std::string>& units,
                       const std::vector<SourceFile>& files, Toolchain& toolchain);

/// A folder with some of `headers` precompiled; null until enough solutions have asked for them.
/// `settings` stands for all else that `compile` depends on.
std::shared_ptr<const sandbox::SharedFolder> precompiled(
    const std::string& settings, const Headers& headers, Toolchain& toolchain,
    const std::function<sandbox::Outcome(SourceFile header)>& compile);

/// What to include from that folder.
std::string precompiledHeader();

}  // namespace grader::native
