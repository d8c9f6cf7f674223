#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/app/publish.hpp"
#include "grader/model/result.hpp"
#include "grader/store/output_folder.hpp"

// The options of `grader report` change the reports and not the record, so they are noted beside
// it, for whatever writes the reports again unasked.
namespace grader {

/// The note lasts until reports are committed without one.
void notePresentation(OutputFolder& out, const Presentation& presentation);

/// That of the reports which are now in the folder.
Presentation lastPresentation(const std::filesystem::path& folder);

/// A warning if `next` shows the hidden cases which the last `report` hid, and nobody asked for it.
std::vector<Diagnostic> warningsOfLostHiding(const std::filesystem::path& folder,
                                             const PresentationChanges& asked,
                                             const Presentation& next);

/// Changes when the note does.
std::string stampOfPresentation(const std::filesystem::path& folder);

bool isSame(const Presentation& one, const Presentation& other);

}  // namespace grader
