#include "grader/languages/python/own_tests.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/own_tests.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/python/tools.hpp"

namespace grader {
namespace {

/// The harness's command as far as own_tests.py shares it: DEPTH LAYOUT MAIN CLASS.
std::vector<std::string> ownTestsCommand(std::vector<std::string> command) {
  const auto tool = std::ranges::find_if(
      command, [](const std::string& word) { return word.ends_with("/harness.py"); });
  *tool = replaced(*tool, "harness.py", "own_tests.py");
  command.erase(tool + 5, command.end());
  return command;
}

/// Adds a version's sources in a folder of their own, and returns the path of the main one.
std::string addVersion(const Executable& version, std::size_t index,
                       std::vector<SourceFile>& files) {
  const auto folder = fmt::format(".versions/{}/", index);
  for (const auto& [name, bytes] : version.files) {
    if (!name.starts_with('.')) {
      files.push_back({folder + name, bytes});
    }
  }
  return sandbox::pathIn(sandbox::filesFolder, folder + version.files.front().name);
}

}  // namespace

TriedTests tryPythonOwnTests(const Problem& problem, const Signature& tested,
                             const Solution& solution, const Executable& built,
                             const Samples& samples, Toolchain& toolchain) {
  const auto& python = *solution.language;
  auto executable = built;
  addPythonTools(executable.files, {"own_tests.py", "versions.py"});
  std::vector<std::string> versions;
  for (const auto* sample : testedVersions(samples, python)) {
    versions.push_back(addVersion(toolchain.buildSample(problem, *sample, python), versions.size(),
                                  executable.files));
  }
  std::vector<std::string> files;
  for (const auto& file : solution.files) {
    if (python.compiles(file.name)) {
      files.push_back(sandbox::pathIn(sandbox::filesFolder, file.name));
    }
  }
  auto& command = executable.command = ownTestsCommand(built.command);
  command.insert(command.end(),
                 {wire::describe(tested), joined(files, "\t"), joined(versions, "\t")});
  auto confirmCommand = command;
  confirmCommand.emplace_back("confirm");
  return runOwnTests(problem, python,
                     {std::move(executable), std::move(confirmCommand), versions.size() - 1},
                     toolchain);
}

}  // namespace grader
