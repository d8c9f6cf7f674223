#include "grader/languages/native/trials/test_files.hpp"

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

TestFiles readTestFiles(const UnitTests& tests, const Language& cpp, Toolchain& toolchain) {
  namespace fs = std::filesystem;
  const auto above = (fs::path(testsFolder) / "..").lexically_normal().string();
  TestFiles read{.sources = decodedSources(tests.files, cpp),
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
  std::erase_if(read.sources, [&](const SourceFile& file) {
    return !included.contains(file.name) && !isTestUnit(file.name, cpp) && !cpp.includes(file.name);
  });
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

std::vector<SourceFile> testDataOf(const UnitTests& tests, const Language& cpp) {
  std::vector<SourceFile> data;
  for (const auto& file : tests.files) {
    if (!isTestUnit(file.name, cpp) && !cpp.includes(file.name)) {
      data.push_back(file);
      data.push_back({"tests/" + file.name, file.bytes});
    }
  }
  return data;
}

}  // namespace grader::native
