#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "grader/report/wording/wording.hpp"
#include "grader/store/output_folder.hpp"
#include "grader/term/gradebook.hpp"

// A term's folder has the gradebook, and a folder of reports for each assignment.
namespace grader::term {

/// Writes the gradebook's files, all or none, and the pages of each assignment in which someone's
/// lateness or excusal has changed. Returns warnings; throws InputError.
std::vector<Diagnostic> publishGradebook(const Gradebook& book, OutputFolder& out,
                                         const Wording& say);

/// The `course.yaml` that the folder was last written from; none if it is no term's.
std::optional<std::filesystem::path> courseFileOf(const std::filesystem::path& folder);

/// The assignment's folder that was last written, whose language is the term's; or else empty.
std::string latestReportsIn(const std::filesystem::path& folder);

ReportLanguage languageOf(const std::filesystem::path& folder);

/// The folder that was last written from this `course.yaml`, among those beside it and those in the
/// working folder. Throws InputError if there is none.
std::filesystem::path termFolderOf(const std::filesystem::path& courseFile);

}  // namespace grader::term
