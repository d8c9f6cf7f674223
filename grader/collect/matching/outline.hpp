#pragma once

#include <set>
#include <string>
#include <string_view>

namespace grader {

/// The names in a source file, outside its comments and strings.
struct Outline {
  std::set<std::string, std::less<>> mentions;
  std::set<std::string, std::less<>> definitions;  ///< Of classes and functions.
  std::set<std::string, std::less<>> types;        ///< The classes among them.
};

/// Lexes C, Java, Python and their like. It only chooses files: the compiler has the last word.
Outline outlineOf(std::string_view text, bool hashStartsComment);

}  // namespace grader
