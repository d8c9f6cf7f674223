#pragma once

#include <string>

#include "grader/app/publish.hpp"
#include "grader/cli/commands.hpp"
#include "grader/model/verdict.hpp"
#include "grader/run/course.hpp"

// The options that several commands share.
namespace grader::cli {

void addChoice(CLI::App& command, const std::string& flag, const std::vector<std::string>& names,
               const std::function<void(const std::string&)>& store, const std::string& help);

/// An option whose values are the names of an enumeration.
template <typename Enum>
void addChoice(CLI::App& command, const std::string& flag, auto& value, const std::string& help) {
  addChoice(
      command, flag, allNames<Enum>(),
      [&value](const std::string& name) { value = named<Enum>(name).value_or(Enum()); }, help);
}

void addProblemsOption(CLI::App& command, CourseSettings& settings);
void addOnlyOption(CLI::App& command, CourseSettings& settings, const std::string& help);
void addResultsFolderOption(CLI::App& command, std::string& folder);
void addJobsOption(CLI::App& command, CourseSettings& settings);
void addSandboxOption(CLI::App& command, CourseSettings& settings);
void addScoringOption(CLI::App& command, Scoring& scoring);
void addExplainOption(CLI::App& command, Depth& depth);
void addRepairsOptions(CLI::App& command, PresentationChanges& presentation);
void addCounterexamplesOptions(CLI::App& command, PresentationChanges& presentation);
void addPresentationOptions(CLI::App& command, PresentationChanges& presentation);

}  // namespace grader::cli
