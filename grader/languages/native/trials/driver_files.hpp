#pragma once

#include <cstddef>
#include <string>

// What the driver finds in its box.
namespace grader::native {

constexpr const char* firstProgram = ".program";

/// A line for each file that the student handed in.
constexpr const char* studentsFileList = ".students";

inline std::string inBox(const std::string& name) {
  return "../box/" + name;
}

/// The second program's name is that of the first with this at its end, and so on.
inline std::string programSuffix(std::size_t index) {
  return index == 0 ? "" : "." + std::to_string(index);
}

}  // namespace grader::native
