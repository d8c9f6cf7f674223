#include "grader/languages/java/libraries.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

constexpr const char* javaLibrariesFolder = ".libraries";

/// A zip file's names are not compressed.
bool jarHolds(const SourceFile& jar, std::string_view entry) {
  return contains(jar.bytes, entry);
}

/// The parts of JUnit 5 only work with others of their version. An IDE's `lib/` has all but the
/// launcher, so then Debian's stand in for them all.
void dropPartialJunit5(std::vector<SourceFile>& jars) {
  const auto anyHolds = [&](std::string_view entry) {
    return std::ranges::any_of(jars, [&](const SourceFile& jar) { return jarHolds(jar, entry); });
  };
  if (!anyHolds("org/junit/platform/launcher/Launcher.class") ||
      !anyHolds("org/junit/jupiter/engine/JupiterTestEngine.class")) {
    std::erase_if(jars, [](const SourceFile& jar) {
      return jarHolds(jar, "org/junit/jupiter/") || jarHolds(jar, "org/junit/platform/");
    });
  }
}

/// One that needs no quoting in a class path or a manifest.
std::string plainJarName(const std::string& path, std::size_t index) {
  auto name = std::filesystem::path(path).filename().string();
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '.'; }, '-');
  return fmt::format("{}/{}", index, name);
}

JavaLibraries shareJars(const std::vector<SourceFile>& jars) {
  JavaLibraries libraries{{std::make_shared<sandbox::SharedFolder>(javaLibrariesFolder, jars)}, {}};
  for (const auto& jar : jars) {
    libraries.paths.push_back(
        fmt::format("{}/{}/{}", sandbox::filesFolder, javaLibrariesFolder, jar.name));
  }
  return libraries;
}

}  // namespace

const std::vector<std::string>& junitJars() {
  static const auto jars = [] {
    std::vector<std::string> paths;
    for (const auto* name :
         {"junit4", "hamcrest", "junit-jupiter-api", "junit-jupiter-engine", "junit-jupiter-params",
          "junit-jupiter-migrationsupport", "junit-platform-commons", "junit-platform-engine",
          "junit-platform-launcher", "junit-platform-runner", "junit-platform-suite-api",
          "junit-vintage-engine", "opentest4j", "apiguardian-api", "univocity-parsers"}) {
      if (auto path = fmt::format("/usr/share/java/{}.jar", name); std::filesystem::exists(path)) {
        paths.push_back(std::move(path));
      }
    }
    return paths;
  }();
  return jars;
}

const JavaLibraries& providedJars(const Problem& problem, Toolchain& toolchain) {
  return toolchain.madeOnce().get("jars of " + problem.folder.string(), [&] {
    std::vector<SourceFile> jars;
    std::ranges::copy_if(problem.provided, std::back_inserter(jars),
                         [](const SourceFile& file) { return extensionOf(file.name) == ".jar"; });
    dropPartialJunit5(jars);
    if (jars.empty()) {
      return JavaLibraries();
    }
    Digest digest;
    for (std::size_t index = 0; auto& jar : jars) {
      jar.name = plainJarName(jar.name, index++);
      digest.add(jar.name).add(jar.bytes);
    }
    // Problems with the same jars share a folder, and so a resident compiler.
    return toolchain.madeOnce().get("jars " + digest.hex(), [&] { return shareJars(jars); });
  });
}

}  // namespace grader
