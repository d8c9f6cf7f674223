#include <algorithm>

#include "grader/base/embedded.hpp"
#include "grader/base/system/file.hpp"
#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/sandbox/syscall_filter.hpp"
#include "grader/sandbox/system_view.hpp"

namespace grader::sandbox {
namespace {

/// Landlock can only allow, so a folder with a secret in it is allowed piece by piece.
void allowAllBut(const Paths& secrets, const std::filesystem::path& path, Launch& launch) {
  const auto liesBelow = [&](const std::filesystem::path& secret) {
    return isWithin(secret, path);
  };
  if (is_symlink(path) || std::ranges::count(secrets, path) > 0) {
    return;
  }
  if (std::ranges::none_of(secrets, liesBelow)) {
    launch.add({"--read", path});
    return;
  }
  for (const auto& entry : listFolder(path)) {
    allowAllBut(secrets, entry.path(), launch);
  }
}

}  // namespace

Launch bareLaunch(const std::vector<SourceFile>& files, const SharedFolders& shared) {
  Launch launch{.mayStayRoot = true};
  launch.add({supervisorPath(launch)});
  launch.add({"--path", commandFolders});
  for (const auto& folder : shared) {
    launch.add({"--link", folder->path() / folder->name()});
  }
  for (const auto& file : files) {
    checkStaysInside(file.name);
    launch.add({"--file", launch.descriptorOf(file.bytes) + ":" + file.name});
  }
  return launch;
}

Launch landlockLaunch(const SystemView& view, const std::vector<SourceFile>& files,
                      const SharedFolders& shared) {
  static const auto filter = syscallFilter(Isolation::Landlock);
  auto launch = bareLaunch(files, shared);
  for (const auto& folder : shared) {
    launch.add({"--read", folder->path()});
  }
  launch.add({"--filter", launch.descriptorOf(filter), "--read", "/proc"});
  launch.add({"--preload", launch.descriptorOf(embeddedFile("sandbox/libgrader_private_files.so")) +
                               ":.private_files.so"});
  for (const auto& path : view.shown) {
    allowAllBut(view.hidden, path, launch);
  }
  for (const auto* device : devices) {
    launch.add({"--device", device});
  }
  return launch;
}

}  // namespace grader::sandbox
