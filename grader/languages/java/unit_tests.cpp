#include "grader/languages/java/unit_tests.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/languages/java/build.hpp"
#include "grader/languages/java/libraries.hpp"
#include "grader/languages/java/trials.hpp"
#include "grader/languages/sources.hpp"
#include "grader/languages/trials/support.hpp"

namespace grader {
namespace {

/// See tools/TrialLoader.java.
constexpr const char* javaResourcesFolder = ".tests";

bool hasJunitJar(std::string_view name) {
  return std::ranges::any_of(junitJars(),
                             [&](const std::string& path) { return path.ends_with(name); });
}

/// As a resource, and in the working folder, where it replaces a student's file. Maven's tests
/// also find their resources from the top of the project.
void addJavaTestData(const SourceFile& data, std::vector<SourceFile>& files) {
  files.push_back({sandbox::pathIn(javaResourcesFolder, data.name), data.bytes});
  for (const auto* folder : {"", data.name.starts_with("resources/") ? "src/test/" : "tests/"}) {
    const auto path = sandbox::pathIn(sandbox::dataFolder, folder + data.name);
    std::erase_if(files, [&](const SourceFile& file) {
      return (file.name + "/").starts_with(path + "/") || path.starts_with(file.name + "/");
    });
    files.push_back({path, data.bytes});
  }
}

class JavaUnitTests : public UnitTestSupport {
 public:
  std::vector<Framework> frameworks(Toolchain& /*toolchain*/) const override {
    return {{"JUnit 4", "junit4", hasJunitJar("junit4.jar")},
            {"JUnit 5", "junit5", hasJunitJar("junit-platform-launcher.jar")}};
  }

  bool runsTestsApart() const override { return true; }

  /// A place for each class, by its package, whatever file declares it.
  std::vector<std::string> placesOf(const Problem& problem, const Solution& reference,
                                    Toolchain& toolchain) const override {
    const auto classes = doJavaJob("classes", {}, problem, reference, toolchain);
    std::vector<std::string> places;
    for (const auto name : words(classes.files.front().bytes)) {
      places.push_back(replaced(name, ".", "/") + ".java");
    }
    return places;
  }

  TestParts partsOf(const SourceFile& file, const Language& java,
                    Toolchain& toolchain) const override {
    if (!java.compiles(file.name)) {
      return {};
    }
    return {parseTestParts(
        askJavaCompiler("parts", {inJavaRole("tests", file.bytes, file.name)}, toolchain))};
  }

  TrialProgram build(const Problem& problem, const UnitTests& tests, const Solution& solution,
                     bool isReference, Toolchain& toolchain) const override {
    const auto& java = *solution.language;
    std::vector<SourceFile> sources;
    std::vector<SourceFile> data;
    for (const auto& file : tests.files) {
      if (java.compiles(file.name)) {
        sources.push_back(file);
      } else if (extensionOf(file.name) != ".class") {
        data.push_back(file);
      }
    }
    std::vector<SourceFile> parts;
    for (auto& [name, text] : decodedSources(std::move(sources), java)) {
      parts.push_back(inJavaRole("tests", std::move(text), name));
    }
    for (const auto& place : tests.places) {
      parts.push_back(inJavaRole("place", replaced(place.substr(0, place.rfind('.')), "/", ".")));
    }
    if (isReference) {
      parts.push_back(inJavaRole("reference", ""));
    }
    auto executable = buildJavaTrials("tests", std::move(parts), problem, solution, toolchain);
    for (const auto& file : data) {
      addJavaTestData(file, executable.files);
    }
    return {std::move(executable)};
  }
};

}  // namespace

const UnitTestSupport* javaUnitTests() {
  static const JavaUnitTests support;
  return &support;
}

}  // namespace grader
