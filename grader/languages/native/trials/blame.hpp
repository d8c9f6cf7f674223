#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/languages/native/compiler_log.hpp"

namespace grader::native {

/// With this, an error in a macro is where the macro was used.
constexpr const char* blameUsersOfMacros = "-ftrack-macro-expansion=0";

/// An error, and the code that led to it.
struct Blame {
  Remark error;
  std::vector<Place> trail;     ///< From what first needed a template, down to the error itself.
  std::vector<Place> includes;  ///< The `#include` lines behind the error and its notes.
};

std::vector<Blame> blamesIn(std::string_view log);

}  // namespace grader::native
