#pragma once

#include "grader/languages/native/dialect.hpp"
#include "grader/model/solution.hpp"
#include "grader/sandbox/request.hpp"

namespace grader {

class Toolchain;
struct Problem;

const CodeReader* nativeCodeReader(const Dialect& dialect);

/// Runs another script as reader/read_native.py is run, with `question` before its options. The
/// solution's files are in UTF-8.
sandbox::Outcome askClang(const std::string& script, const std::string& question,
                          const Problem& problem, const Solution& solution, Toolchain& toolchain);

}  // namespace grader
