#pragma once

#include <span>
#include <string>
#include <vector>

#include "grader/base/text/enum_names.hpp"
#include "grader/languages/toolchain.hpp"

// Programs that call a student's function with a list of rolls.
//
// A caller reads three lines: the number of a call and a shape; the rolls, with spaces between; and
// the name of the student's file. Calls count from 0, over the functions that it finds and the ways
// to pass the list. If there is such a call, it prints `callerMark`, what the function prints, the
// mark, what it returns, the mark, and the list as it was left. If not, it prints no mark.

namespace grader::entries {

/// What the rolls are to a function. `Text` is one string for all of them.
enum class Shape { Ints, Strings, Lists, Text };

constexpr auto namesOf(Shape /*tag*/) {
  return std::to_array<std::string_view>({"ints", "strings", "lists", "text"});
}

/// Where types are fixed when compiling, there is one for each type that the function may take.
struct Caller {
  Solution program;
  std::vector<Shape> shapes;
};

/// The likeliest first. Any may fail to compile.
std::vector<Caller> callersOf(const Problem& problem, const Solution& solution,
                              const std::vector<Shape>& shapes, Toolchain& toolchain);

/// A caller's source from `callers/`, in the folder of the student's file.
SourceFile callerFile(const std::string& name, const Solution& solution);

std::string textOf(const Solution& solution);

/// The first text that `pattern` matches, if any.
std::string firstMatch(const std::string& pattern, std::string_view text);

std::vector<Caller> javaCallers(const Solution& solution, const std::vector<Shape>& shapes);
std::vector<Caller> cCallers(const Problem& problem, const Solution& solution,
                             const std::vector<Shape>& shapes, Toolchain& toolchain);
std::vector<Caller> cppCallers(const Problem& problem, const Solution& solution,
                               const std::vector<Shape>& shapes, Toolchain& toolchain);

}  // namespace grader::entries
