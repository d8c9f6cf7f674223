#pragma once

#include <string_view>

#include "grader/collect/matching/outline.hpp"

// The files that come with a project, which the student did not write as an answer.
namespace grader {

/// An IDE's or a build tool's. `hasSourceEnding` protects a course whose language ends in `.pro`.
bool isProjectFile(std::string_view path, bool hasSourceEnding);

/// By its name: a class, an object file, a library or a program.
bool isBuildProduct(std::string_view path);

/// A README or a licence, which may quote code.
bool isReadMe(std::string_view path);

/// Whether it is the greeting that PyCharm or IntelliJ starts a project with, and no more.
bool isIdeSample(std::string_view text, const Outline& outline);

/// Whether `word` is in `list`, whose words are parted by spaces.
bool isOneOf(std::string_view word, std::string_view list);

}  // namespace grader
