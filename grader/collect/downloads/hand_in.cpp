#include "grader/collect/downloads/hand_in.hpp"

#include <algorithm>
#include <array>

namespace grader {
namespace {

bool isClutterName(std::string_view name) {
  constexpr auto names = std::to_array<std::string_view>(
      {"__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "nbproject",
       "CMakeFiles", "META-INF", "Thumbs.db", "desktop.ini"});
  constexpr auto starts = std::to_array<std::string_view>({".", "~$", "cmake-build-"});
  constexpr auto ends = std::to_array<std::string_view>(
      {".class", ".pyc", ".o", ".obj", ".iml", ".ctxt", ".bluej", ".swp", "~"});
  return std::ranges::count(names, name) > 0 ||
         std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); }) ||
         std::ranges::any_of(ends, [&](auto end) { return name.ends_with(end); });
}

}  // namespace

bool isClutter(std::string_view relativePath) {
  for (auto path = relativePath; !path.empty(); path = folderOf(path)) {
    if (isClutterName(fileNameOf(path))) {
      return true;
    }
  }
  return false;
}

std::string joinedPath(std::string_view folder, std::string_view name) {
  return std::string(folder).append(folder.empty() || name.empty() ? "" : "/").append(name);
}

std::string_view fileNameOf(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string_view folderOf(std::string_view path) {
  const auto slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

}  // namespace grader
