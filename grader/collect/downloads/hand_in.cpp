#include "grader/collect/downloads/hand_in.hpp"

#include <algorithm>
#include <array>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/platform_names.hpp"

namespace grader {
namespace {

bool endsWithOneOf(std::string_view name, std::initializer_list<std::string_view> ends) {
  return std::ranges::any_of(ends, [&](auto end) { return name.ends_with(end); });
}

bool isPythonEnvironment(std::string_view name) {
  return name == "env" || name == "myenv" || endsWithOneOf(name, {"venv", "_env", "-env"});
}

/// What a file and a folder are both known by.
bool hasClutterName(std::string_view path) {
  constexpr auto names = std::to_array<std::string_view>(
      {"__MACOSX", "__pycache__", "node_modules", "site-packages", "nbproject", "CMakeFiles",
       "META-INF", "Thumbs.db", "desktop.ini"});
  constexpr auto environmentParts = std::to_array<std::string_view>(
      {"bin", "scripts", "lib", "lib64", "include", "share", "etc", "pyvenv.cfg"});
  const auto name = fileNameOf(path);
  if (name.starts_with('.')) {
    // People with one name put a dot for the other.
    const bool isStudent = !name.starts_with("._") && parseMoodleName(name);
    return !isStudent && name != ".vscode";
  }
  const auto folder = fileNameOf(folderOf(path));
  return std::ranges::count(names, name) > 0 || name.starts_with("~$") ||
         name.starts_with("cmake-build-") ||
         (folder == ".vscode" && (name.ends_with(".json") || name == "ipch")) ||
         (isPythonEnvironment(folder) &&
          std::ranges::count(environmentParts, asciiLowerCased(std::string(name))) > 0);
}

bool hasCompiledName(std::string_view path) {
  return endsWithOneOf(path, {".class", ".pyc", ".o", ".obj"});
}

}  // namespace

bool isClutterFolder(std::string_view relativePath) {
  for (auto path = relativePath; !path.empty(); path = folderOf(path)) {
    if (hasClutterName(path)) {
      return true;
    }
  }
  return false;
}

bool isClutter(std::string_view relativePath) {
  const auto name = fileNameOf(relativePath);
  const bool isLeftByATool = hasCompiledName(name) || name == ".vscode" ||
                             endsWithOneOf(name, {".iml", ".ctxt", ".bluej", ".swp", "~"});
  // On a platform, such a file may be the only sign of its student.
  return isClutterFolder(relativePath) ||
         (isLeftByATool && !parseMoodleName(name) && !parseCanvasName(name));
}

bool isToolsFolder(std::string_view name) {
  return name == ".vscode" || isPythonEnvironment(name);
}

bool isCompiledFile(std::string_view relativePath) {
  return hasCompiledName(relativePath) && !isClutterFolder(relativePath);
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
