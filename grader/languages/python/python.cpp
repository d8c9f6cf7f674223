#include <algorithm>
#include <filesystem>
#include <set>
#include <span>

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/python/code_reader.hpp"
#include "grader/languages/python/own_tests.hpp"
#include "grader/languages/python/snippets.hpp"
#include "grader/languages/python/unit_tests.hpp"
#include "grader/languages/support.hpp"

namespace grader {
namespace {

/// Hidden, like no folder of a student's.
constexpr const char* pythonTools = ".python/";

/// The layout of a solution that is not in a package and imports from no other folder.
constexpr const char* plainLayout = "\t";

std::string pythonToolPath(const std::string& name) {
  return sandbox::pathIn(sandbox::filesFolder, pythonTools + name);
}

SourceFile pythonTool(const std::string& name) {
  return {pythonTools + name, std::string(embeddedFile("languages/python/" + name))};
}

std::vector<std::string> pythonCheckCommand() {
  return {"python3",   "-I",    "-S", "-Wignore", "-c", pythonTool("check.py").bytes,
          "{program}", "{main}"};
}

/// Puts a tool of ours before the main file. launcher.py explains its arguments.
void startThrough(const std::string& tool, std::vector<std::string>& command) {
  command.insert(std::ranges::find(command, "{main}"), {pythonToolPath(tool), "deep", plainLayout});
}

/// A command from `languages.yaml` may start something else than Python 3 on a script.
bool canUseLauncher(const std::vector<std::string>& command) {
  const auto name = std::filesystem::path(command.front()).filename().string();
  return (name == "python" || name.starts_with("python3") || name.starts_with("pypy3")) &&
         command.back() == "{main}" && std::ranges::count(command, "-m") == 0 &&
         std::ranges::count(command, "-I") == 0;
}

/// What check.py finds out.
struct Imports {
  std::string layout = plainLayout;
  std::set<std::string> used;
  std::set<std::string> strays;
};

Imports checkImports(const Problem& problem, const std::vector<SourceFile>& sources,
                     Language recipe, Toolchain& toolchain) {
  recipe.run = {"{program}"};
  std::string report;
  try {
    report = toolchain.compile(problem, sources, recipe).files.front().bytes;
  } catch (const CompileError& error) {
    throwIfLacking(error);
    throw;
  }
  const auto rows = lines(report);
  Imports imports{.layout = std::string(rows.front())};
  for (const auto row : std::span(rows).subspan(1)) {
    (row.starts_with("used ") ? imports.used : imports.strays)
        .emplace(row.substr(row.find(' ') + 1));
  }
  return imports;
}

/// Programs look for their data from `__file__` as often as in the working folder.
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

class PythonSupport : public LanguageSupport {
 public:
  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override {
    auto sources = solution.files;
    sources.insert(sources.end(), solution.spare.begin(), solution.spare.end());
    auto plan = recipe;
    if (canUseLauncher(plan.run)) {
      startThrough("launcher.py", plan.run);
    }
    Imports imports;
    if (plan.compile == pythonCheckCommand()) {
      imports = checkImports(problem, sources, plan, toolchain);
      plan.compile.clear();
    }
    auto executable = toolchain.compile(problem, solution.files, plan);
    std::ranges::replace(executable.command, std::string(plainLayout), imports.layout);
    executable.files.insert(executable.files.end(), solution.spare.begin(), solution.spare.end());
    std::erase_if(executable.files,
                  [&](const SourceFile& file) { return imports.strays.contains(file.name); });
    executable.files.push_back(pythonTool("launcher.py"));
    addDataBesideMain(executable.files, solution);
    for (const auto& file : solution.spare) {
      if (imports.used.contains(file.name)) {
        executable.spareUsed.push_back(file.name);
      }
    }
    return executable;
  }

  std::optional<std::vector<std::string>> withShallowRecursion(
      const std::vector<std::string>& command) const override {
    auto shallow = command;
    const auto depth = std::ranges::find(shallow, "deep");
    if (depth == shallow.end()) {
      return std::nullopt;
    }
    *depth = "shallow";
    return shallow;
  }

  Executable buildWithHarness(const Problem& problem, const Functions& functions,
                              const Solution& solution, Toolchain& toolchain) const override {
    auto recipe = *solution.language;
    startThrough("harness.py", recipe.run);
    recipe.run.push_back(problem.solutionName);
    addTimeLimits(recipe.run, problem.limits);
    std::ranges::transform(functions.signatures, std::back_inserter(recipe.run), wire::describe);

    auto executable = toolchain.build(problem, solution, recipe);
    for (const auto* tool : {"harness.py", "call_values.py", "top_level.py"}) {
      executable.files.push_back(pythonTool(tool));
    }
    return executable;
  }

  TriedTests tryOwnTests(const Problem& problem, const Functions& functions,
                         const Solution& solution, const Executable& built, const Samples& samples,
                         Toolchain& toolchain) const override {
    return tryPythonOwnTests(problem, functions.tested.value(), solution, built, samples,
                             toolchain);
  }
};

}  // namespace

Language pythonLanguage() {
  static const PythonSupport support;
  return {.name = "Python",
          .extensions = {".py"},
          .markers = {"def ", "input()", "import sys", "print(", "lambda "},
          .comment = "#",
          .compile = pythonCheckCommand(),
          // Not -E, since the hash seed is fixed through the environment; not -S, which removes
          // exit().
          .run = {"python3", "-s", "-B", "{main}"},
          .startupTime = Duration(100),
          .runtimeMemory = mebibytes(16),
          .outOfMemory = "MemoryError",
          .encodingComment = "coding",
          .probe = "print('ok')\n",
          .packages = "python3",
          .icpcCode = "python3",
          .support = &support,
          .snippets = pythonSnippets(),
          .unitTests = pythonUnitTests(),
          .codeReader = pythonCodeReader()};
}

}  // namespace grader
