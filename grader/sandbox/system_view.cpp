#include "grader/sandbox/system_view.hpp"

#include <unistd.h>

#include <algorithm>

#include "grader/base/system/file.hpp"

namespace grader::sandbox {
namespace {

namespace fs = std::filesystem;

const Paths& systemPaths() {
  static const auto paths = [] {
    Paths found{"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
    // Node will not start if it can see this file but not read it, as under Landlock.
    found.emplace_back("/etc/ssl/openssl.cnf");
    for (const auto& entry : listFolder("/etc")) {
      if (entry.path().filename().native().starts_with("java")) {
        found.push_back(entry.path());
      }
    }
    return found;
  }();
  return paths;
}

/// `path`, or the first folder on the way to it that a box's user may not enter.
fs::path asFarAsReachable(const fs::path& path) {
  if (geteuid() != 0) {
    return path;
  }
  fs::path folder;
  for (const auto& part : path) {
    folder /= part;
    if ((fs::status(folder).permissions() & fs::perms::others_exec) == fs::perms::none) {
      break;
    }
  }
  return folder;
}

bool isWithinAny(const fs::path& path, const Paths& folders) {
  return std::ranges::any_of(folders, [&](const auto& folder) { return isWithin(path, folder); });
}

void keepOutermost(Paths& paths) {
  std::ranges::sort(paths);
  const auto nested = [](const fs::path& outer, const fs::path& inner) {
    return isWithin(inner, outer);
  };
  paths.erase(std::unique(paths.begin(), paths.end(), nested), paths.end());
}

}  // namespace

bool isWithin(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

SystemView::SystemView(const Settings& settings) {
  std::error_code absent;
  auto wanted = systemPaths();
  for (const auto& folder : settings.extraFolders) {
    wanted.push_back((fs::absolute(folder) / "").lexically_normal().parent_path());
  }
  for (const auto& path : wanted) {
    if (const auto real = fs::canonical(path, absent); !absent && asFarAsReachable(real) == real) {
      shown.push_back(real);
      aliases.push_back(path);
    }
  }
  keepOutermost(shown);
  std::erase_if(aliases, [&](const fs::path& path) { return isWithinAny(path, shown); });
  keepOutermost(aliases);

  auto secrets = settings.secrets;
  secrets.emplace_back("/usr/src");  // Where a checkout of the grader may lie.
  for (const auto& secret : secrets) {
    if (const auto real = fs::canonical(secret, absent); !absent && isWithinAny(real, shown)) {
      hidden.push_back(asFarAsReachable(real));
    }
  }
  keepOutermost(hidden);
}

}  // namespace grader::sandbox
