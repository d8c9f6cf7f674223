#pragma once

#include <string>
#include <vector>

#include "grader/languages/calls/signature.hpp"

// The C and C++ source that calls a student's functions, in terms of native/harness.h.
namespace grader {

/// One block of statements for each usual way to declare the function, likeliest first. A block
/// compiles only if the student's declaration fits it. The name is in brackets, so that no
/// library's macro can answer.
std::vector<std::string> waysToCall(const Signature& function, bool isCpp);

/// A block that reports the function as missing, with the declaration found in its place.
std::string absenceOf(std::string_view declaration);

/// The file that includes the student's `mainFile`, and has a block for each function.
std::string callsSource(const std::string& mainFile, const std::vector<std::string>& blocks,
                        bool isCpp);

}  // namespace grader
