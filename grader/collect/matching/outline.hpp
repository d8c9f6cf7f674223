#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

/// The names in a source file, outside its comments and strings.
struct Outline {
  std::set<std::string, std::less<>> mentions;
  std::set<std::string, std::less<>> definitions;  ///< Of classes and functions.
  std::set<std::string, std::less<>> types;        ///< The outermost classes among them.
  std::set<std::string, std::less<>> prototypes;   ///< Functions that it only declares.
  std::vector<std::string> imports;  ///< The lines that include, import or require, with strings.
};

/// Lexes C, Java, Python and their like. It only chooses files: the compiler has the last word.
Outline outlineOf(std::string_view text, bool hashStartsComment);

}  // namespace grader
