#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/languages/native/compiler_log.hpp"
#include "grader/languages/native/plan.hpp"

namespace grader::native {

bool isHeaderPlace(const std::string& name);
bool isSourcePlace(const std::string& name);

/// Both are headers, both are sources, or they have one extension.
bool isSameKindOfFile(const std::string& a, const std::string& b);

/// How many names at the end of the two paths agree.
std::size_t sharedEnd(std::filesystem::path a, std::filesystem::path b);

/// Finds the headers that the preprocessor missed, as Windows or an IDE would have, and points each
/// `#include` at its file. Returns whether the plan changed. Throws if the teacher has to decide.
bool findHeaders(Plan& plan, const CompilerLog& log, const std::vector<SourceFile>& spare);

/// Those in the folder of `user`, or all if it has none. Copies of a file count once.
std::vector<SourceFile> nearestFiles(const std::vector<SourceFile>& files, const std::string& user);

[[noreturn]] void throwSeveralCouldServe(const std::string& need,
                                         const std::vector<SourceFile>& files);

}  // namespace grader::native
