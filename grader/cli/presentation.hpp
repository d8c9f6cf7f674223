#pragma once

#include "grader/cli/commands.hpp"
#include "grader/model/result.hpp"
#include "grader/store/output_folder.hpp"

// How results reach people, for the commands that have some.
namespace grader::cli {

void addLanguageOption(CLI::App& command, Presentation& presentation);
void addPresentationOptions(CLI::App& command, Presentation& presentation);

/// Stages every report but `results.json`, commits the folder and prints the summary.
void publish(const Results& results, OutputFolder& out, unsigned jobs);

void printWarning(std::string_view text);
void printWarnings(const std::vector<Diagnostic>& warnings);

void printSummary(const Results& results, const OutputFolder& out);

/// What `grader check` prints, for results with one student and one problem.
void printFeedback(const Results& results);

}  // namespace grader::cli
