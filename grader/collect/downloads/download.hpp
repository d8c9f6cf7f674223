#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "grader/collect/downloads/hand_in.hpp"

namespace grader {

struct KnownProblems;

/// A student whose files have not been read yet.
struct UnopenedWork {
  Student student;
  /// What goes wrong is recorded, not thrown. Threads may open different students at once.
  std::function<void(HandIn&)> open;
};

/// A class as it arrived.
struct Download {
  std::vector<UnopenedWork> handedIn;
  std::vector<std::string> strays;  ///< Files that belong to no student.
  std::vector<Diagnostic> warnings;
};

struct DownloadHints {
  /// Whether a file or folder with this name is a piece of work, rather than a student.
  std::function<bool(std::string_view name)> isWork;
  std::vector<std::filesystem::path> excluded;  ///< The teacher's own, if they lie in the class.
  const KnownProblems* problems = nullptr;      ///< Without them, a form's students have no files.
};

/// Recognises a folder for each student, a Moodle or Canvas download, a form's sheet or a contest's
/// database, packed or not. Throws InputError if it finds no class, or several.
Download openDownload(const std::filesystem::path& path, const DownloadHints& hints);

}  // namespace grader
