#include "grader/languages/java/own_tests.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/own_tests.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/java/build.hpp"
#include "grader/languages/java/commands.hpp"

namespace grader {

TriedTests tryJavaOwnTests(const Problem& problem, const Functions& functions, const Language& java,
                           const Executable& built, const Samples& samples, Toolchain& toolchain) {
  const auto versions = testedVersions(samples, java);
  const auto& jar = built.files.front();
  TriedTests tried{{.versions = versions.size() - 1}};
  for (const auto note : javaNotesOn(jar.bytes)) {
    noteTrouble(replaced(note, "=", " "), tried);
  }
  // Only a solution with tests has this folder, and a zip file's names are not compressed.
  if (!functions.tested || !contains(jar.bytes, "swapped-build/")) {
    return tried;
  }
  OwnTestsProgram program{built, javaToolCommand(problem.limits, "ConfirmErrors"),
                          versions.size() - 1};
  auto& command = program.executable.command = javaToolCommand(problem.limits, "OwnTests");
  const auto addArgument = [&](const std::string& argument) {
    command.push_back(argument);
    program.confirmCommand.push_back(argument);
  };
  addArgument(wire::describe(*functions.tested));
  addArgument(sandbox::pathIn(sandbox::filesFolder, jar.name));
  const auto recipe = withJavaHarness(java, problem.limits, functions);
  for (std::size_t i = 0; i < versions.size(); ++i) {
    const auto name = std::to_string(i) + ".jar";
    program.executable.files.push_back(
        {name, toolchain.buildSample(problem, *versions[i], recipe).files.front().bytes});
    addArgument(sandbox::pathIn(sandbox::filesFolder, name));
  }
  tried.counts = runOwnTests(problem, java, std::move(program), toolchain).counts;
  return tried;
}

}  // namespace grader
