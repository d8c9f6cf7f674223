#include "grader/app/last_presentation.hpp"

#include <ostream>

#include "grader/base/system/file.hpp"
#include "grader/store/results_json.hpp"

namespace grader {
namespace {

/// A record with no students.
constexpr const char* presentationNote = ".grader/presentation.json";

}  // namespace

void notePresentation(OutputFolder& out, const Presentation& presentation) {
  out.stage(presentationNote,
            [&](std::ostream& json) { writeResults({.presentation = presentation}, json); });
}

Presentation lastPresentation(const std::filesystem::path& folder) {
  const auto note = folder / presentationNote;
  return storedPresentation(exists(note) ? note : folder / "results.json");
}

std::vector<Diagnostic> warningsOfLostHiding(const std::filesystem::path& folder,
                                             const PresentationChanges& asked,
                                             const Presentation& next) {
  if (asked.hideCounterexamples.has_value() || next.hideCounterexamples ||
      !lastPresentation(folder).hideCounterexamples) {
    return {};
  }
  return {
      {Message("students' pages show hidden cases again; give --hide-counterexamples to hide "
               "them, as the last `grader report` did")}};
}

std::string stampOfPresentation(const std::filesystem::path& folder) {
  return stampOf(folder / presentationNote);
}

bool isSame(const Presentation& one, const Presentation& other) {
  const auto& [language, scale, hideCounterexamples, showRepairs] = one;
  return language == other.language && scale == other.scale &&
         hideCounterexamples == other.hideCounterexamples && showRepairs == other.showRepairs;
}

}  // namespace grader
