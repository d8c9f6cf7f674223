#pragma once

#include <string>
#include <vector>

#include "grader/languages/native/compiler_log.hpp"
#include "grader/languages/native/dialect.hpp"

// What the teacher's code may use of the library, whatever the student's files include.
namespace grader::native {

std::vector<std::string> commonHeaders(const Dialect& dialect);

/// One such as `string` or `cout`, written without `std::`.
bool missesEverydayName(const Remark& error);

/// Never for a plain function, which may be the very one that the student was to write.
bool missesStandardHeader(const Remark& error);

}  // namespace grader::native
