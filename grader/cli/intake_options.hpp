#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "grader/cli/commands.hpp"
#include "grader/run/course.hpp"

// The part of `grader grade` that says where the class comes from.
namespace grader::cli {

struct IntakeArguments {
  std::string submissions;
  std::string roster;
  std::string adjustments;  ///< Empty for the one in the output folder, if there is one.
  bool dryRun = false;
  std::function<bool(const std::string& studentId)> wanted;  ///< Empty for everyone.
};

void addIntakeOptions(CLI::App& command, IntakeArguments& arguments);

ClassWork takeIn(const IntakeArguments& arguments, const Course& course,
                 const std::filesystem::path& out);

/// For `--dry-run`.
Exit showMatching(const ClassWork& classWork, const Course& course);

}  // namespace grader::cli
