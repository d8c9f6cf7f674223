#pragma once

#include <optional>
#include <vector>

#include "grader/sandbox/sandbox.hpp"
#include "grader/similar/measure/code.hpp"

namespace grader::similar {

using FileSets = std::vector<const std::vector<ComparedFile>*>;

/// The code of each set of files, or nothing where its lexer gave up. Throws if a lexer does not
/// work at all.
std::vector<std::optional<Code>> readCode(const FileSets& sets, sandbox::Sandbox& sandbox,
                                          unsigned jobs);

}  // namespace grader::similar
