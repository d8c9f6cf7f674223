#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "grader/sandbox/descriptor.hpp"
#include "grader/sandbox/request.hpp"
#include "grader/sandbox/supervisor/confinement.hpp"
#include "grader/sandbox/supervisor/terminal.hpp"

namespace grader::sandbox {

/// The box's folders and environment. Under bubblewrap the folders are already there; otherwise
/// they are made in a temporary folder, which goes when this does.
class Workspace {
 public:
  /// Pairs of arguments: `--path FOLDERS`, `--file FD:NAME`, `--link FOLDER/NAME`, `--terminal FD`
  /// for each of its ends, and for Landlock `--filter FD`, `--preload FD:NAME`, `--read PATH` and
  /// `--device PATH`.
  explicit Workspace(std::span<char*> arguments);

  /// Null if commands need none, or get none.
  Confinement* confinement() { return confinement_ ? &*confinement_ : nullptr; }

  /// Throws if the box has none.
  const Terminal& terminal() const;

  /// Takes away the files that the last call put. Returns their folder. Not under bubblewrap.
  std::string replaceFiles(const std::vector<SourceFile>& files);

  /// Before a run: the box's data, and `files` over it.
  void fillScratch(const std::vector<SourceFile>& files);

  /// Whether the scratch folder holds more than the data, or it or the data was even touched.
  bool wasTouched() const { return hasOwnFiles_ || scratchState() != untouched_; }

  /// Once no process is left. False if anything might still tell the next run of the last.
  bool wipe();

  /// `processes` are the /proc folders of those that may hold files open.
  bool isOverfull(const std::vector<std::string>& processes) const;

  /// Takes the temporary folder out of the paths in a message, which then reads alike in every box.
  void dropOwnName(std::string& text, std::size_t from = 0) const;

 private:
  struct TemporaryFolder {
    std::filesystem::path path;

    ~TemporaryFolder();
  };

  std::string scratchState() const;

  TemporaryFolder temporary_;
  std::optional<Terminal> terminal_;
  std::optional<Confinement> confinement_;
  std::set<std::filesystem::path> replaceable_;  ///< Entries of the files folder.
  Descriptor scratch_;
  struct stat whenEmpty_{};
  bool hasData_ = false;
  bool isFilled_ = false;
  bool hasOwnFiles_ = false;
  std::string untouched_;
};

}  // namespace grader::sandbox
