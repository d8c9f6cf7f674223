#include "grader/collect/matching/project_files.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/model/solution.hpp"

namespace grader {
namespace {

/// In lower case, and without a copy suffix.
std::string usualNameOf(std::string_view path) {
  const auto name = fileNameOf(path);
  const auto dot = std::min(name.rfind('.'), name.size());
  return asciiLowerCased(
      std::string(withoutCopySuffix(name.substr(0, dot))).append(name.substr(dot)));
}

bool liesInProjectBundle(std::string_view path) {
  for (auto folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
    if (isOneOf(extensionOf(folder), ".xcodeproj .xcworkspace .dsym .tlog .egg-info")) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool isOneOf(std::string_view word, std::string_view list) {
  return std::ranges::count(words(list), word) > 0;
}

bool isProjectFile(std::string_view path, bool hasSourceEnding) {
  constexpr auto sources = "module-info.java package-info.java activate_this.py";
  constexpr auto names =
      "makefile gnumakefile makefile.win cmakelists.txt cmakecache.txt cmakepresets.json "
      "cmakesettings.json compile_commands.json compile_flags.txt build.ninja pom.xml build.xml "
      "manifest.mf mvnw mvnw.cmd gradlew gradlew.bat gradle.properties gradle-wrapper.properties "
      "build.gradle.kts settings.gradle.kts pom.properties pyproject.toml requirements.txt "
      "setup.cfg pipfile pipfile.lock poetry.lock uv.lock pyvenv.cfg package.json "
      "package-lock.json replit.nix tasks.json launch.json c_cpp_properties.json";
  constexpr auto endings =
      ".sln .slnx .vcxproj .vcproj .pyproj .filters .user .suo .sdf .ncb .recipe .tlog "
      ".lastbuildstate .cbp .depend .layout .dev .workspace .code-workspace .project .pro .cmake "
      ".mk .d .gradle .launch .sublime-project .sublime-workspace .geany .gpj .drjava .stackdump";
  const auto name = usualNameOf(path);
  if (hasSourceEnding) {
    return isOneOf(name, sources);
  }
  return isOneOf(name, names) || isOneOf(extensionOf(name), endings) || isClutter(path) ||
         contains(name, ".vcxproj.") || liesInProjectBundle(path);
}

bool isBuildProduct(std::string_view path) {
  return isCompiledFile(path) ||
         isOneOf(extensionOf(path), ".exe .dll .so .dylib .a .lib .jar .pdb .ilk .idb .pch .gch");
}

bool isReadMe(std::string_view path) {
  const auto name = usualNameOf(path);
  return isOneOf(name.substr(0, name.find('.')), "readme leggimi license licence copying");
}

bool isIdeSample(std::string_view text, const Outline& outline) {
  const auto saysOnly = [&](std::string_view names) {
    return std::ranges::all_of(outline.mentions,
                               [&](const std::string& name) { return isOneOf(name, names); });
  };
  return (contains(text, "print_hi('PyCharm')") &&
          saysOnly("def print_hi name print f __name__")) ||
         (contains(text, "\"Hello and welcome!\"") &&
          saysOnly("package org example public class Main static void main String args System IO "
                   "out printf println format int i 1 5"));
}

}  // namespace grader
