#pragma once

#include <filesystem>

#include "grader/cli/commands.hpp"
#include "grader/exchange/export.hpp"

// The commands that bring problems in and send them out, and what they share.
namespace grader::cli {

Command addNew(CLI::App& app);
Command addImport(CLI::App& app);
Command addStudentsExport(CLI::App& exports);
Command addGradescopeExport(CLI::App& exports);
Command addGradescopeResults(CLI::App& exports);

/// Where a problem may be added. Throws InputError if the id is unfit or taken.
std::filesystem::path freeProblemFolder(const std::string& problems, const std::string& id);

/// Writes the problem, and says so if that hides the installed ones.
void addProblem(const std::filesystem::path& folder, const FileTree& files);

/// ` --problems DIR`, for a command that is suggested, unless that is the default.
std::string problemsArgument(const std::string& problems);

void addTargetProblemsOption(CLI::App& command, std::string& problems);
void addExportedProblemsOptions(CLI::App& command, CourseSettings& settings);
void printWarnings(const Export& made);

}  // namespace grader::cli
