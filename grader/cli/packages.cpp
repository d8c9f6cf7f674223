#include "grader/cli/packages.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/app/new_problem.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/presentation.hpp"

namespace grader::cli {

std::vector<Command> addPackaging(CLI::App& app, CLI::App& exports) {
  return {addNew(app), addImport(app), addStudentsExport(exports), addGradescopeExport(exports),
          addGradescopeResults(exports)};
}

std::filesystem::path freeProblemFolder(const std::string& problems, const std::string& id) {
  requireProblemId(id);
  auto folder = std::filesystem::path(problems) / id;
  requireEmptyFolder(folder);
  return folder;
}

void addProblem(const std::filesystem::path& folder, const FileTree& files) {
  const bool hadOwnProblems = std::filesystem::is_directory("problems");
  writeNewFolder(folder, files);
  if (!hadOwnProblems && std::filesystem::is_directory("problems")) {
    fmt::print(stderr,
               "note: ./problems is new. In this folder the grader now uses it in place of the\n"
               "installed twelve. To have them here too: cp -rn '{}/.' problems\n",
               installedProblems().string());
  }
}

std::string problemsArgument(const std::string& problems) {
  return problems == "problems" ? "" : " --problems " + problems;
}

void addTargetProblemsOption(CLI::App& command, std::string& problems) {
  problems = "problems";
  command.add_option("--problems", problems, "The folder to add it to; by default ./problems")
      ->type_name("DIR");
}

void addExportedProblemsOptions(CLI::App& command, CourseSettings& settings) {
  addOnlyOption(command, settings, "Export just these problems");
  addSandboxOption(command, settings);
  addProblemsOption(command, settings);
}

void printWarnings(const Export& made) {
  for (const auto& warning : made.warnings) {
    printWarning(printable(warning));
  }
}

}  // namespace grader::cli
