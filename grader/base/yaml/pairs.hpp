#pragma once

#include <cstddef>

#include "grader/base/yaml/yaml.hpp"

// yaml-cpp lets a quote run on to the next one, or to the end of the file, and notices an open
// bracket lines later. These throw InputError with the place where the quote or bracket opens.
namespace grader::yaml {

/// Checks the quoted text that starts at `open`, whose further lines must be indented by
/// `minIndent`. Returns the offset just past it.
std::size_t checkQuote(const Source& source, std::size_t open, std::size_t minIndent);

/// After a syntax error at `error`, with all well up to `from`: blames a quote that its line leaves
/// open, or a bracket that is never closed.
void checkPairs(const Source& source, std::size_t from, std::size_t error);

}  // namespace grader::yaml
