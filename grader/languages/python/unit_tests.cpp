#include "grader/languages/python/unit_tests.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "grader/languages/python/build.hpp"
#include "grader/languages/python/placing.hpp"
#include "grader/languages/python/tools.hpp"
#include "grader/languages/support.hpp"
#include "grader/languages/trials/support.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader {
namespace {

/// Debian has no `python`, which tests often start.
constexpr const char* pythonByItsShortName = "#!/bin/sh\nexec \"$GRADER_PYTHON\" \"$@\"\n";

bool hasPytest(std::vector<std::string> interpreter, Toolchain& toolchain) {
  interpreter.insert(interpreter.end(), {"-c", "import pytest"});
  return toolchain.runTool(interpreter, {}).succeeded();
}

/// The teacher's side, which is the same for every solution.
struct PytestSuite {
  nlohmann::json places;
  std::string compiled;
  /// Those that hold tests are empty, so that nothing that runs can quote them.
  std::vector<SourceFile> files;
};

PytestSuite compilePytestSuite(const Problem& problem, const UnitTests& tests,
                               const Language& python, Toolchain& toolchain) {
  PytestSuite suite{.files = tests.files};
  nlohmann::json reply;
  try {
    reply = askPython(
        {{"trials/compile_tests.py", "trials/guard_statements.py", "trials/student_modules.py",
          "trials/trial_records.py", "trials/trial_watch.py", "call_values.py"},
         tests.files,
         false,
         &suite.compiled},
        {{"files", pythonFileNames(tests.files)},
         {"provided", pythonFileNames(problem.provided)},
         {"places", tests.places}},
        python, toolchain);
  } catch (const DiagnosticError&) {
    if (hasPytest(pythonInterpreter(python), toolchain)) {
      throw;
    }
    throw DiagnosticError(
        Message("{} is not installed; on Debian its package is {}", "pytest", "python3-pytest"));
  }
  throwIfPythonMistake(reply, problem.folder / "tests");
  suite.places = reply.at("places");
  const auto secret = reply.at("secret").get<std::vector<std::string>>();
  for (auto& file : suite.files) {
    if (std::ranges::count(secret, file.name) > 0) {
      file.bytes.clear();
    }
  }
  std::erase_if(suite.files, [&](const SourceFile& file) {
    return std::ranges::any_of(
        suite.places, [&](const nlohmann::json& place) { return place.at("path") == file.name; });
  });
  return suite;
}

/// Throws CompileError only if none of the files that the tests name compiles.
void checkReachedPython(const Problem& problem, const Solution& solution,
                        const std::vector<std::string>& reached, Language recipe,
                        Toolchain& toolchain) {
  auto sources = solution.files;
  sources.insert(sources.end(), solution.spare.begin(), solution.spare.end());
  recipe.compile = pythonCheckCommand();
  std::vector<CompileError> errors;
  for (const auto& name : reached) {
    std::iter_swap(sources.begin(), std::ranges::find(sources, name, &SourceFile::name));
    try {
      checkPythonImports(problem, sources, recipe, toolchain);
    } catch (const CompileError& error) {
      errors.push_back(error);
    }
  }
  if (!errors.empty() && errors.size() == reached.size()) {
    throw CompileError(errors.front().diagnostic());
  }
}

/// Adds the file to the working folder, unless one that came earlier is in its way.
bool addToPytestFolder(const std::string& folder, const SourceFile& file, Executable& executable) {
  const auto path = sandbox::pathIn(sandbox::dataFolder, folder + "/" + file.name);
  const bool isFree = std::ranges::none_of(executable.files, [&](const SourceFile& other) {
    return (other.name + "/").starts_with(path + "/") || path.starts_with(other.name + "/");
  });
  if (isFree) {
    executable.files.push_back({path, file.bytes});
  }
  return isFree;
}

class PythonUnderPytest : public LanguageSupport {
 public:
  PythonUnderPytest(const Problem& problem, const PytestSuite& suite, bool isReference)
      : provided_(problem.provided), suite_(suite), isReference_(isReference) {}

  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override {
    const auto placed = placePythonFiles(solution,
                                         {{"places", suite_.places},
                                          {"provided", pythonFileNames(provided_)},
                                          {"mustFill", true},
                                          {"wantsNeighbours", false}},
                                         toolchain);
    if (placed.hasBroken) {
      checkReachedPython(problem, solution, placed.reached, recipe, toolchain);
    }
    Executable executable{.command = pythonInterpreter(recipe),
                          .spareUsed = {placed.spareUsed.begin(), placed.spareUsed.end()}};
    const auto* student = solution.probe && solution.probe->isHurried() ? "hurried" : "student";
    executable.command.insert(executable.command.end(),
                              {pythonToolPath("pytest_harness.py"), sandbox::forkMark,
                               isReference_ ? "reference" : student});
    addInterpreterFlags(problem, recipe, executable.command, toolchain);
    addPythonTools(
        executable.files,
        {"trials/pytest_harness.py", "trials/pytest_plugin.py", "trials/assertions.py",
         "trials/framework_guard.py", "trials/leftover_lines.py", "trials/teacher_modules.py",
         "trials/student_modules.py", "trials/trial_records.py", "trials/trial_watch.py",
         "call_values.py", "wanted_modules.py", "launcher.py", "warm.py"});
    executable.files.push_back({std::string(pythonTools) + "suite", suite_.compiled});
    executable.files.push_back({std::string(pythonTools) + "bin/python", pythonByItsShortName});
    fillWorkingFolder(placed, executable);
    return executable;
  }

 private:
  void fillWorkingFolder(const PlacedSolution& placed, Executable& executable) const {
    for (const auto* files : {&suite_.files, &provided_}) {
      for (const auto& file : *files) {
        addToPytestFolder("tests", file, executable);
      }
    }
    for (const auto& file : placed.solution.files) {
      std::string folder = "tests";
      if (!addToPytestFolder(folder, file, executable)) {
        folder = ".own";
        addToPytestFolder(folder, file, executable);
      }
      if (const auto name = placed.handedNames.find(file.name); name != placed.handedNames.end()) {
        executable.command.insert(executable.command.end(),
                                  {folder + "/" + file.name, name->second});
      }
    }
  }

  const std::vector<SourceFile>& provided_;
  const PytestSuite& suite_;
  bool isReference_;
};

class PythonUnitTests : public UnitTestSupport {
 public:
  std::vector<Framework> frameworks(Toolchain& toolchain) const override {
    return {{"pytest", "python3-pytest",
             sandbox::findCommand("python3") && hasPytest({"python3", "-s", "-B"}, toolchain)}};
  }

  TestParts partsOf(const SourceFile& file, const Language& python,
                    Toolchain& toolchain) const override {
    std::string parts;
    if (python.compiles(file.name)) {
      askPython({{"trials/list_parts.py", "call_values.py"}, {file}, false, &parts}, file.name,
                python, toolchain);
    }
    // Unlike `pass`, it may come before an import from `__future__`.
    return {parseTestParts(parts), "''"};
  }

  TrialProgram build(const Problem& problem, const UnitTests& tests, const Solution& solution,
                     bool isReference, Toolchain& toolchain) const override {
    auto recipe = *solution.language;
    const auto key = pythonKeyOf(
        nlohmann::json{tests.places, pythonFileNames(problem.provided)}.dump(), tests.files);
    const auto& suite = toolchain.madeOnce().get(
        key, [&] { return compilePytestSuite(problem, tests, recipe, toolchain); });
    const PythonUnderPytest support(problem, suite, isReference);
    recipe.support = &support;

    // The provided files and the data go beside the tests, and not where a program has them.
    const Problem bare{
        .id = problem.id, .limits = problem.limits, .buildFlags = problem.buildFlags};
    auto sources = solution;
    sources.data.clear();
    auto executable = toolchain.build(bare, sources, recipe);
    for (const auto& file : solution.data) {
      addToPytestFolder("tests", file, executable);
    }
    return {.executable = std::move(executable)};
  }
};

}  // namespace

const UnitTestSupport* pythonUnitTests() {
  static const PythonUnitTests tests;
  return &tests;
}

}  // namespace grader
