#pragma once

#include <string>

#include "grader/exchange/icpc/package.hpp"

namespace grader::icpc {

/// `statement.LANGUAGE.md` for each language, and the pictures that they show.
FileTree statementsOf(const Package& package, Notes& notes);

/// From the metadata, or else the statement, or else the package's name.
std::string titleOf(const Package& package);

}  // namespace grader::icpc
