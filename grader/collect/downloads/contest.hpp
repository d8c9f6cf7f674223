#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/collect/downloads/tree.hpp"

// The Pisa contest server's SQLite file.
namespace grader {

/// Each team's latest save of each problem, as `progs/<problem>.t`, which is how the server
/// exports them. Throws InputError.
std::vector<HandIn> readContest(const Tree& tree, const std::string& file);

/// Whether the contest server, and not a student, gave a file this path.
bool isContestProgram(std::string_view path);

}  // namespace grader
