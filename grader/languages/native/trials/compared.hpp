#pragma once

#include <string>
#include <string_view>

namespace grader::native {

struct Compared {
  std::string expected;
  std::string got;
};

/// From a message of GoogleTest's. Empty unless it plainly gives both.
Compared comparedIn(std::string_view message);

}  // namespace grader::native
