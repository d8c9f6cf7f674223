#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {

/// What a teacher asks of the reports. Whatever is not given stays as it is.
struct PresentationChanges {
  std::optional<ReportLanguage> language;
  std::optional<std::optional<double>> scale;
  std::optional<bool> hideCounterexamples;
  std::optional<bool> showRepairs;

  Presentation appliedTo(const Presentation& was) const {
    return {language.value_or(was.language), scale.value_or(was.scale),
            hideCounterexamples.value_or(was.hideCounterexamples),
            showRepairs.value_or(was.showRepairs)};
  }
};

/// Results that are now in their folder.
struct Published {
  Results results;
  std::filesystem::path folder;
  std::optional<std::vector<std::string>> moves;  ///< None if there was no earlier run.
  std::vector<Diagnostic> warnings;  ///< About this command, and so not in the results.
};

struct StagedResults {
  bool changed = false;
  std::optional<std::vector<std::string>> moves;
};

StagedResults stageResults(const Results& results, OutputFolder& out, unsigned jobs);

/// Writes `results.json` and the reports, all or none.
Published publish(Results results, OutputFolder& out, unsigned jobs);

}  // namespace grader
