#include "grader/languages/native/trials/test_files.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "grader/base/system/digest.hpp"
#include "grader/languages/native/trials/setting.hpp"
#include "grader/languages/sources.hpp"

namespace grader::native {
namespace {

bool isTestUnit(const std::string& name, const Language& cpp) {
  return cpp.compiles(name) || extensionOf(name) == ".c";
}

/// A copy of GoogleTest would clash with the machine's, and CMake leaves programs of its own.
bool isToolsFile(const SourceFile& file) {
  static const RE2 name(
      R"((^|/)(googletest[^/]*/|googlemock/|CMakeFiles/|g(test|mock)(-.*|_main|_prod|_pred_impl)?\.(h|cc)$))");
  return RE2::PartialMatch(file.name, name);
}

TestFiles readTestFiles(const UnitTests& tests, const Language& cpp, Toolchain& toolchain) {
  namespace fs = std::filesystem;
  const auto above = (fs::path(testsFolder) / "..").lexically_normal().string();
  auto files = tests.files;
  std::erase_if(files, isToolsFile);
  TestFiles read{.sources = decodedSources(files, cpp),
                 .options = {"-fmacro-prefix-map=" + above + "=", "-idirafter", above}};
  for (auto& file : read.sources) {
    file.name.insert(0, testsFolder);
    if (cpp.includes(file.name) || isTestUnit(file.name, cpp)) {
      read.folders.insert(fs::path(file.name).parent_path());
    }
  }
  for (const auto& folder : read.folders) {
    extend(read.options, {"-idirafter", folder});
  }

  std::set<std::string> included;
  for (const auto& file : read.sources) {
    if (!isTestUnit(file.name, cpp)) {
      continue;
    }
    std::vector<std::string> command{cpp.compile.front(), "-M", "-MG", "-nostdinc"};
    command.insert(command.end(), read.options.begin(), read.options.end());
    command.insert(command.end(), {"-x", "c++", file.name});
    TestUnit unit{file.name};
    for (auto& name : dependenciesIn(toolchain.runTool(command, read.sources).out)) {
      if (name.starts_with(testsFolder)) {
        included.insert(std::move(name));
      } else {
        unit.includes.push_back(std::move(name));
      }
    }
    read.units.push_back(std::move(unit));
  }
  const auto isData = [&](const std::string& name) {
    return !included.contains(name) && !isTestUnit(name, cpp) && !cpp.includes(name);
  };
  for (const auto& file : files) {
    if (isData(std::string(testsFolder) + file.name)) {
      read.data.insert(read.data.end(), {file, {"tests/" + file.name, file.bytes}});
    }
  }
  std::erase_if(read.sources, [&](const SourceFile& file) { return isData(file.name); });
  std::erase_if(read.units, [&](const TestUnit& unit) { return included.contains(unit.name); });
  return read;
}

}  // namespace

bool TestUnit::uses(const std::string& framework) const {
  return std::ranges::any_of(
      includes, [&](const std::string& file) { return file.starts_with(framework + "/"); });
}

std::vector<std::string> TestUnit::earlyIncludes() const {
  return {includes.begin(), std::ranges::find_if(includes, [](const std::string& file) {
            return file.starts_with("gtest/") || file.starts_with("gmock/");
          })};
}

const TestFiles& testFilesOf(const UnitTests& tests, const Language& cpp, Toolchain& toolchain) {
  Digest all;
  for (const auto& file : tests.files) {
    all.add(file.name).add(file.bytes);
  }
  return toolchain.madeOnce().get("GoogleTest files " + all.hex(),
                                  [&] { return readTestFiles(tests, cpp, toolchain); });
}

}  // namespace grader::native
