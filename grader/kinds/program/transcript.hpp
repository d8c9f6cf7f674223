#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/model/suite.hpp"
#include "grader/sandbox/request.hpp"

namespace grader {

// What a program printed on a terminal, told apart by where it waited for input.

/// Less what came before it first read, and each line that it left unfinished to read more.
std::string withoutPrompts(const sandbox::Outcome& outcome);

/// The same, but with the last unfinished line if nothing came after it: an answer with no line end
/// looks like a prompt when a closing pause follows.
std::optional<std::string> withLastPrompt(const sandbox::Outcome& outcome, std::size_t linesTyped);

/// Whether it printed nothing after its last wait.
bool endsSilently(const sandbox::Outcome& outcome);

/// Takes out the source lines that Python's traceback quotes, which the program never printed.
void dropQuotedSource(std::string& printed, std::size_t from);

/// What it printed at the start, and after each of `sends`.
std::vector<Output> repliesTo(const std::vector<std::string>& sends,
                              const sandbox::Outcome& outcome);

}  // namespace grader
