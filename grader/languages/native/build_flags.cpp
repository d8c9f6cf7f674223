#include "grader/languages/native/build_flags.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"

namespace grader::native {

std::vector<std::string> BuildFlags::lenient() const {
  std::vector<std::string> flags;
  for (const auto& flag : all) {
    if (flag.starts_with("-Werror=") || flag.starts_with("-Werror-")) {
      flags.push_back("-W" + flag.substr(std::string_view("-Werror=").size()));
    } else if (flag != "-Werror") {
      flags.push_back(replaced(flag, "-pedantic-errors", "-pedantic"));
    }
  }
  return flags;
}

bool BuildFlags::has(std::string_view start) const {
  return std::ranges::any_of(all, [&](const std::string& flag) { return flag.starts_with(start); });
}

bool BuildFlags::makesAllWarningsErrors() const {
  return std::ranges::count(all, "-Werror") > 0 || has("-pedantic-errors");
}

}  // namespace grader::native
