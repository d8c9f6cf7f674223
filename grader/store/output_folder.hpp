#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

namespace grader {

/// Where the grader keeps what is its own business, in a folder of reports or of a term.
inline std::filesystem::path privateFolderOf(const std::filesystem::path& folder) {
  return folder / ".grader";
}

/// The folder of reports, held by one run at a time. New files wait aside until all are written,
/// so a run that is killed, or fills the disk, leaves the earlier reports whole.
class OutputFolder {
 public:
  /// Waits for any other run that holds it, and calls `onWaiting` first. Throws InputError if it
  /// cannot be written.
  explicit OutputFolder(std::filesystem::path path, const std::function<void()>& onWaiting = {});
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  const std::filesystem::path& path() const { return path_; }

  std::filesystem::path privateFolder() const { return privateFolderOf(path_); }

  /// `name` is relative, such as `students/rossi.html`. Threads may call this at once.
  void stage(const std::string& name, std::string_view bytes);

  /// For a file too large to hold in memory. Returns whether it differs from the one in place.
  bool stage(const std::string& name, const std::function<void(std::ostream&)>& write);

  /// Counts a file that is already there as part of this run's reports.
  void keep(const std::string& name);

  /// Puts the staged files in place, all or none, and deletes those that an earlier run wrote and
  /// this one did not. A file in the way that is not as we wrote it is kept under another name,
  /// which the warnings give. No other file is touched.
  std::vector<Diagnostic> commit();

  /// Notes that `author` wrote the reports as they are now.
  void sign(std::string_view author);

  /// Whether they still are as `author` left them.
  bool isSignedBy(std::string_view author) const;

 private:
  std::filesystem::path stagingFolder() const { return privateFolder() / "staging"; }
  std::filesystem::path manifest() const { return privateFolder() / "written"; }
  /// By name, the digest of what was written; empty where an earlier release did not note it.
  std::map<std::string, std::string> filesWritten() const;
  std::string signatureOf(std::string_view author) const;
  void add(const std::string& name);
  void writeDraft(const std::string& name, const std::function<void(std::ostream&)>& write);

  std::filesystem::path path_;
  int lock_ = -1;
  std::mutex staging_;
  std::set<std::string> names_;
  std::set<std::string> staged_;
  std::set<std::string> keptAsFound_;
};

/// Where to keep a teacher's file that is in our way: `grades.yours.csv` for `grades.csv`.
std::filesystem::path freeNameBeside(const std::filesystem::path& file);
Diagnostic keptWarning(const std::filesystem::path& file, const std::filesystem::path& keptAs);

}  // namespace grader
