#include <algorithm>
#include <filesystem>

#include "grader/languages/calls/wire.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/python/build.hpp"
#include "grader/languages/python/code_reader.hpp"
#include "grader/languages/python/own_tests.hpp"
#include "grader/languages/python/placing.hpp"
#include "grader/languages/python/snippets.hpp"
#include "grader/languages/python/tools.hpp"
#include "grader/languages/python/unit_tests.hpp"
#include "grader/languages/support.hpp"

namespace grader {
namespace {

/// A command from `languages.yaml` may start something else than Python 3 on a script.
bool canUseLauncher(const std::vector<std::string>& command) {
  const auto name = std::filesystem::path(command.front()).filename().string();
  return (name == "python" || name.starts_with("python3") || name.starts_with("pypy3")) &&
         command.back() == "{main}" && std::ranges::count(command, "-m") == 0 &&
         std::ranges::count(command, "-I") == 0;
}

class PythonSupport : public LanguageSupport {
 public:
  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override {
    auto plan = recipe;
    if (canUseLauncher(plan.run)) {
      startThrough("launcher.py", plan.run);
      plan.run.insert(std::ranges::find(plan.run, "deep"), sandbox::forkMark);
    }
    const bool isProgram = recipe.run == solution.language->run;
    return buildPython(problem, placeAmongProvided(problem, solution, {}, isProgram, toolchain),
                       plan, toolchain);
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
    addPythonTools(executable.files, {"harness.py", "call_values.py", "top_level.py"});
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
