#include <algorithm>

#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/request.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/sandbox/syscall_filter.hpp"
#include "grader/sandbox/system_view.hpp"

namespace grader::sandbox {
namespace {

void showSystem(Launch& launch, const SystemView& view) {
  for (const auto& path : view.shown) {
    launch.add({"--ro-bind", path, path});
  }
  for (const auto& alias : view.aliases) {
    launch.add({"--symlink", canonical(alias), alias});
  }
  for (const auto& secret : view.hidden) {
    if (is_directory(secret)) {
      launch.add({"--tmpfs", secret, "--remount-ro", secret});
    } else {
      launch.add({"--ro-bind", "/dev/null", secret});
    }
  }
  for (const auto* device : devices) {
    launch.add({"--dev-bind", device, device});
  }
  launch.add({"--proc", "/proc", "--remount-ro", "/proc", "--symlink", "/proc/self/fd", "/dev/fd"});
  launch.add({"--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1", "/dev/stdout"});
  launch.add({"--symlink", "fd/2", "/dev/stderr"});
}

/// Where the box's two folders go. Scratch space is `/tmp`, unless that would cover something.
std::string rootFor(const SystemView& view) {
  const auto covered = [](const std::filesystem::path& path) { return isWithin(path, "/tmp"); };
  return std::ranges::any_of(view.shown, covered) || std::ranges::any_of(view.aliases, covered)
             ? "/sandbox"
             : "";
}

}  // namespace

Launch bubblewrapLaunch(const SystemView& view, const std::vector<SourceFile>& files,
                        const SharedFolders& shared, const std::filesystem::path& folder) {
  static const auto filter = syscallFilter(Isolation::Bubblewrap);
  const auto bubblewrap = findCommand("bwrap");
  if (!bubblewrap) {
    throw DiagnosticError(Message("bubblewrap is not installed"));
  }
  const auto box = rootFor(view) + "/box/";
  const auto scratch = rootFor(view) + "/tmp";
  Launch launch{{*bubblewrap, "--unshare-all", "--unshare-user", "--as-pid-1"}};
  launch.add({"--hostname", "box", "--seccomp", launch.descriptorOf(filter), "--dir", box});
  showSystem(launch, view);
  if (!folder.empty()) {
    launch.add({"--ro-bind", folder, box});
  }
  for (const auto& one : shared) {
    launch.add({"--ro-bind", one->path(), box + one->name()});
  }
  for (const auto& file : files) {
    checkStaysInside(file.name);
    launch.add({"--perms", "0555", "--file", launch.descriptorOf(file.bytes), box + file.name});
  }
  launch.add({"--size", std::to_string(scratchSize.count), "--tmpfs", scratch});
  launch.add({"--symlink", scratch, "/dev/shm"});
  launch.add({"--chdir", scratch, "--remount-ro", "/"});
  launch.add({supervisorPath(launch), "--path", commandFolders});
  return launch;
}

}  // namespace grader::sandbox
