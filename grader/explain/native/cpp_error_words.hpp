#pragma once

#include "grader/languages/native/compiler_log.hpp"

namespace grader::native {

/// A plain sentence for an error that only C++ has. Empty for any other.
Message aboutCpp(const Remark& error);

}  // namespace grader::native
