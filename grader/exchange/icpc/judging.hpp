#pragma once

#include <string>

#include "grader/exchange/icpc/package.hpp"

// How a package judges an output. These throw InputError if the grader cannot do the same.
namespace grader::icpc {

/// Refuses the kinds of problem that are not a program from stdin to stdout, run once.
void requirePlainProblem(const Package& package);

/// The `compare` or `checker` line of a `problem.yaml`. A checker's sources are added to `files`.
std::string judgingOf(const Package& package, FileTree& files, Notes& notes);

/// Whether the program is built or started by a script of its own.
bool hasOwnScripts(const Package& package, const std::string& program);

}  // namespace grader::icpc
