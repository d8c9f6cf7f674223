#pragma once

#include <string>
#include <string_view>
#include <vector>

// Tells code from comments and strings in C, Java, Python and their like.
namespace grader {

bool isNamePart(unsigned char byte);

/// Names and single marks of punctuation.
std::vector<std::string_view> tokensOf(std::string_view text, bool hashStartsComment);

/// The text less its comments and blank lines, with one space for each run of them. Strings stay as
/// they are, and so does indentation if `hashStartsComment`.
std::string withoutComments(std::string_view text, bool hashStartsComment);

}  // namespace grader
