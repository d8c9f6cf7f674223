#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

/// An error as a compiler or an interpreter reports it.
struct LoggedError {
  std::string file;
  std::size_t line = 0;
  std::string words;  ///< The tool's own, less the place.
};

// These know the usual ways to write a place, such as `a.rb:3:`, `a.pl line 3` and `a.pas(3,7)`.
// They pass over warnings, and over places outside `files`.

std::optional<LoggedError> firstErrorIn(std::string_view compilerLog,
                                        const std::vector<std::string>& files);

/// The one that ended a run, at the innermost call that is in `files`.
std::optional<LoggedError> fatalErrorIn(std::string_view stderrText,
                                        const std::vector<std::string>& files);

}  // namespace grader
