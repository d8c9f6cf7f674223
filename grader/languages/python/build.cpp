#include "grader/languages/python/build.hpp"

#include <algorithm>
#include <filesystem>
#include <span>

#include "grader/base/text/strings.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/python/tools.hpp"

namespace grader {
namespace {

/// For a program that looks there by `sys.argv[0]` or `sys.path[0]`. launcher.py sees to
/// `__file__`.
void addDataBesideMain(std::vector<SourceFile>& files, const Solution& solution) {
  const auto folder = std::filesystem::path(solution.files.front().name).parent_path();
  for (const auto& [name, bytes] : solution.data) {
    const auto path = (folder / name).string();
    const auto isInTheWay = [&](const SourceFile& file) {
      return (file.name + "/").starts_with(path + "/") || path.starts_with(file.name + "/");
    };
    if (std::ranges::none_of(files, isInTheWay)) {
      files.push_back({path, bytes});
    }
  }
}

}  // namespace

std::vector<std::string> pythonCheckCommand() {
  // Not as files, which it would take for the student's.
  const auto source = pythonTool("warm.py").bytes + "fork_for_each_run()\n" +
                      pythonTool("check.py").bytes + "exit_if_nothing_is_left()\n";
  return {"python3", "-I", "-S", "-Wignore", "-c", source, "{program}", "{main}"};
}

PythonImports checkPythonImports(const Problem& problem, const std::vector<SourceFile>& sources,
                                 Language recipe, Toolchain& toolchain) {
  recipe.compile.insert(std::ranges::find(recipe.compile, "{program}"), sandbox::forkMark);
  recipe.run = {"{program}"};
  std::string report;
  try {
    report = toolchain.compile(problem, sources, recipe).files.front().bytes;
  } catch (const CompileError& error) {
    throwIfLacking(error);
    throw;
  }
  const auto rows = lines(report);
  PythonImports imports{.layout = std::string(rows.front())};
  for (const auto row : std::span(rows).subspan(1)) {
    (row.starts_with("used ") ? imports.used : imports.strays)
        .emplace(row.substr(row.find(' ') + 1));
  }
  return imports;
}

Executable buildPython(const Problem& problem, const PlacedSolution& placed, const Language& recipe,
                       Toolchain& toolchain) {
  const auto& solution = placed.solution;
  auto sources = solution.files;
  sources.insert(sources.end(), solution.spare.begin(), solution.spare.end());
  auto plan = recipe;
  addInterpreterFlags(problem, recipe, plan.run, toolchain);
  PythonImports imports{.layout = plainLayout};
  if (plan.compile == pythonCheckCommand()) {
    imports = checkPythonImports(problem, sources, plan, toolchain);
    plan.compile.clear();
  }
  auto executable = toolchain.compile(problem, solution.files, plan);
  std::ranges::replace(executable.command, std::string(plainLayout), imports.layout);
  executable.files.insert(executable.files.end(), solution.spare.begin(), solution.spare.end());
  std::erase_if(executable.files,
                [&](const SourceFile& file) { return imports.strays.contains(file.name); });
  addPythonTools(executable.files, {"launcher.py", "warm.py"});
  addDataBesideMain(executable.files, solution);
  executable.spareUsed.assign(placed.spareUsed.begin(), placed.spareUsed.end());
  for (const auto& file : solution.spare) {
    if (imports.used.contains(file.name)) {
      executable.spareUsed.push_back(placed.handedNames.at(file.name));
    }
  }
  return executable;
}

}  // namespace grader
