#pragma once

#include <string>
#include <vector>

#include "grader/sandbox/request.hpp"

// The files that go into the scratch folder before a run, and those that come out after it.
namespace grader::sandbox {

/// Replaces whatever is in the way. No command may have touched the folder.
void putInScratch(const SourceFile& file);

/// Once no process is left. A file that is longer than the output quota is cut, and counts as too
/// much output.
void bringBackWantedFiles(const Request& request, Outcome& outcome);

}  // namespace grader::sandbox
