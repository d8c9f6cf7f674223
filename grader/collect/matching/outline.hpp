#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

using NameSet = std::set<std::string, std::less<>>;

/// The names in a source file, outside its comments and strings.
struct Outline {
  NameSet mentions;
  NameSet definitions;  ///< Of classes and functions.
  NameSet types;        ///< The outermost classes among them.
  NameSet prototypes;   ///< Functions that it only declares.
  /// The outermost classes and functions but `main`. A method outside its class counts as the
  /// class.
  NameSet offers;
  std::vector<std::string> imports;  ///< The lines that include, import or require, with strings.
  std::string package;               ///< Java's.
  bool hasVariables = false;         ///< Outside its functions and classes, in C and C++.

  bool defines(std::string_view name) const {
    return definitions.contains(name) || offers.contains(name);
  }
};

/// Lexes C, Java, Python and their like. It only chooses files: the compiler has the last word.
Outline outlineOf(std::string_view text, bool hashStartsComment);

}  // namespace grader
