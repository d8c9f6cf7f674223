#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/solution.hpp"
#include "grader/sandbox/descriptor.hpp"
#include "grader/sandbox/shared_folder.hpp"
#include "grader/sandbox/system_view.hpp"

namespace grader::sandbox {

/// The user of a box, when the grader is root.
constexpr uid_t nobody = 65534;

/// A file with no path. Boxes get their files this way: their user may not enter the teacher's
/// folders, and nothing is left on disk.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = {});

  int descriptor() const { return file_.get(); }
  std::string contents() const;
  Descriptor release() && { return std::move(file_); }

 private:
  Descriptor file_;
};

/// How to start a supervisor.
struct Launch {
  std::vector<std::string> command;  ///< It starts with a full path.
  std::vector<Descriptor> files;     ///< Inherited, under the same descriptors.
  bool mayStayRoot = false;          ///< If there is no other user to become.

  void add(std::initializer_list<std::string> arguments) {
    command.insert(command.end(), arguments);
  }

  /// Hands the bytes over, and returns their descriptor as an argument.
  std::string descriptorOf(std::string_view bytes) {
    return descriptorOf(MemoryFile(bytes).release());
  }
  std::string descriptorOf(Descriptor file) {
    return std::to_string(files.emplace_back(std::move(file)).get());
  }
};

/// Throws unless it names a file within its folder.
void checkStaysInside(const std::filesystem::path& name);

/// Hands over the supervisor's program, and returns the path to start it by.
std::string supervisorPath(Launch& launch);

/// Opens a terminal for the supervisor's commands.
void addTerminal(Launch& launch);

/// In new namespaces, seeing only the system's programs, and `files` or else what is in `folder`.
Launch bubblewrapLaunch(const SystemView& view, const std::vector<SourceFile>& files,
                        const SharedFolders& shared, const std::filesystem::path& folder = {});

/// In a temporary folder, with each command held in by Landlock.
Launch landlockLaunch(const SystemView& view, const std::vector<SourceFile>& files,
                      const SharedFolders& shared);

/// In a temporary folder, with limits but no isolation.
Launch bareLaunch(const std::vector<SourceFile>& files, const SharedFolders& shared);

}  // namespace grader::sandbox
