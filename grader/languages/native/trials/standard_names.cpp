#include "grader/languages/native/trials/standard_names.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

constexpr std::string_view commonCHeaders =
    "assert.h ctype.h errno.h float.h inttypes.h limits.h math.h stdarg.h stddef.h stdint.h "
    "stdio.h stdlib.h string.h time.h";

constexpr std::string_view commonCppHeaders =
    "algorithm array cassert cctype cfloat climits cmath cstddef cstdint cstdio cstdlib cstring "
    "deque fstream functional iomanip iostream iterator limits list map memory numeric optional "
    "queue set sstream stack stdexcept string tuple type_traits unordered_map unordered_set "
    "utility vector";

/// No algorithm is here, nor a container that is often the exercise.
constexpr std::string_view everydayNames =
    "boolalpha cerr cin cout domain_error endl exception fixed flush getline ifstream "
    "invalid_argument istream istringstream left length_error logic_error make_pair make_shared "
    "make_unique map move ofstream ostream ostringstream out_of_range overflow_error pair right "
    "runtime_error set setfill setprecision setw shared_ptr string stringstream to_string "
    "underflow_error unique_ptr unordered_map vector";

}  // namespace

std::vector<std::string> commonHeaders(const Dialect& dialect) {
  const auto names = words(dialect.isCpp ? commonCppHeaders : commonCHeaders);
  return {names.begin(), names.end()};
}

bool missesEverydayName(const Remark& error) {
  return error.isAboutUnknownName() && !contains(error.text, "member of") &&
         !contains(error.text, "in namespace") &&
         std::ranges::count(words(everydayNames), error.quoted()) > 0;
}

bool missesStandardHeader(const Remark& error) {
  const auto name = error.quoted();
  if (error.isAboutUnknownName()) {
    return contains(error.text, "'std'") || name.starts_with("std::") || name == "assert" ||
           name.ends_with("_MAX") || name.ends_with("_MIN") || name.starts_with("M_");
  }
  return contains(error.text, "incomplete type") && contains(error.text, "std::");
}

}  // namespace grader::native
