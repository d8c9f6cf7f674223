#pragma once

#include <array>
#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string_view>
#include <thread>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/enum_names.hpp"
#include "grader/sandbox/idle_supervisors.hpp"

namespace grader::sandbox {

/// What keeps a program in. docs/sandbox.md says what each one promises.
enum class Isolation { Automatic, Bubblewrap, Landlock, None };

constexpr auto namesOf(Isolation /*tag*/) {
  return std::to_array<std::string_view>({"auto", "bubblewrap", "landlock", "none"});
}

struct Settings {
  Isolation isolation = Isolation::Automatic;
  /// What no box may see, even if it lies among the system's folders.
  std::vector<std::filesystem::path> secrets;
  /// What boxes may read besides the system's folders, such as a toolchain in `/opt`. When the
  /// grader runs as root, every user must be able to reach them.
  std::vector<std::filesystem::path> extraFolders;
};

/// What all the boxes of a run have in common. Threads may share one.
class Sandbox {
 public:
  explicit Sandbox(Settings settings) : settings_(std::move(settings)) {}

  const Settings& settings() const { return settings_; }

  /// The strongest that works here, found on first use; never `None` unless that was asked for.
  /// Throws if nothing works.
  Isolation isolation();

  /// Nothing until `isolation` has succeeded.
  std::optional<Isolation> isolationInUse() const { return chosen_; }

  /// Why it does not work on this machine, if it does not.
  std::optional<Diagnostic> trouble(Isolation isolation);

  /// Runs `work` while the boxes of all other threads wait.
  void alone(const std::function<void()>& work);

  /// Held by a box while it runs a command.
  std::shared_lock<std::shared_mutex> takeTurn();

  IdleSupervisors& idleSupervisors() { return idleSupervisors_; }

 private:
  void choose();

  Settings settings_;
  std::once_flag choosing_;
  std::optional<Isolation> chosen_;
  Diagnostic refusal_;

  std::mutex entry_;  ///< Keeps new runs from starving one that waits to be alone.
  std::shared_mutex running_;
  std::atomic<std::thread::id> threadAlone_;

  IdleSupervisors idleSupervisors_;
};

/// Where boxes look for commands.
constexpr const char* commandFolders = "/usr/bin:/bin:/usr/local/bin";

/// The file that a box would run for this name.
std::optional<std::filesystem::path> findCommand(const std::string& name);

}  // namespace grader::sandbox
