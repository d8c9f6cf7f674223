#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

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

  /// Whether a command has left anything in the scratch folder, or even touched it or its data.
  bool wasTouched() const {
    return scratchState() != untouched_ || (terminal_ && terminal_->wasTouched());
  }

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
  bool hasData_ = false;
  std::string untouched_;
};

}  // namespace grader::sandbox
