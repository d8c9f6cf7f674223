#pragma once

#include <string>

#include "grader/languages/native/compiler_log.hpp"

namespace grader::native {

/// A plain sentence for one of beginners' commonest errors, and GCC's own words for any other.
Message errorInPlainWords(const Remark& error);

/// `meant` is the compiler's guess, if it has one.
Message unknownName(const std::string& name, const std::string& meant);

}  // namespace grader::native
