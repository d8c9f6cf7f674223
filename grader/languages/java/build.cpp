#include "grader/languages/java/build.hpp"

#include <algorithm>
#include <filesystem>

#include <boost/algorithm/hex.hpp>

#include "grader/base/embedded.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/java/commands.hpp"
#include "grader/languages/java/libraries.hpp"
#include "grader/languages/java/loose_classes.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

/// See tools/Refusal.java.
constexpr int javaTeachersFault = 4;

void readNotes(Executable& executable, const Solution& solution) {
  constexpr std::string_view leftOut = "left-out=x";
  constexpr std::string_view main = "main=";
  std::string mainClass;
  bool isInstrumented = false;
  for (const auto note : javaNotesOn(executable.files.front().bytes)) {
    if (const auto spare = parseNumber<std::size_t>(note)) {
      executable.spareUsed.push_back(solution.spare.at(*spare).name);
    } else if (note == "keyboard") {
      executable.command.insert(executable.command.begin() + 1, severalReaders);
    } else if (note == "instrumented") {
      isInstrumented = true;
    } else if (note.starts_with(main)) {
      mainClass = note.substr(main.size());
    } else if (note.starts_with(leftOut)) {
      const auto errors = boost::algorithm::unhex(std::string(note.substr(leftOut.size())));
      executable.warnings.push_back(
          {Message("some of your files do not compile, so the cases that need them fail"),
           {},
           excerpt(trimmed(errors), 4000)});
    }
  }
  if (isInstrumented) {
    executable.files = withJavaTools(std::move(executable.files));
  }
  if (!mainClass.empty()) {
    startFromLooseClasses(executable, mainClass);
  }
}

/// The names of the reference's and the starter's files, which are those of their classes.
std::vector<std::string> expectedClassNames(const Problem& problem, const Language& java) {
  namespace fs = std::filesystem;
  std::vector<fs::path> paths{problem.referenceFile};
  if (const auto reference = problem.folder / problem.referenceFile;
      !problem.referenceFile.empty() && is_directory(reference)) {
    paths.assign(fs::recursive_directory_iterator(reference), {});
  }
  for (const auto& file : problem.starter) {
    paths.emplace_back(file.name);
  }
  std::vector<std::string> names;
  for (const auto& path : paths) {
    if (java.compiles(path)) {
      names.push_back(path.stem());
    }
  }
  if (!problem.solutionName.empty()) {
    names.push_back(problem.solutionName);
  }
  return names;
}

std::vector<SourceFile> teachersJava(const Problem& problem, const Language& java,
                                     const JavaLibraries& libraries) {
  std::vector<SourceFile> parts;
  const auto addAll = [&](const char* role, const std::vector<std::string>& texts) {
    for (const auto& text : texts) {
      parts.push_back(inJavaRole(role, text));
    }
  };
  for (auto& file : providedSources(problem, java)) {
    parts.push_back(inJavaRole("provided", std::move(file.bytes), file.name));
  }
  for (const auto& file : problem.provided) {
    if (extensionOf(file.name) == ".class") {
      parts.push_back(inJavaRole("class", boost::algorithm::hex(file.bytes), file.name));
    }
  }
  addAll("library", libraries.paths);
  if (!problem.provided.empty()) {
    // For `getResource`.
    addAll("resources", {sandbox::pathIn(sandbox::filesFolder, sandbox::dataFolder) + "/"});
  }
  addAll("junit", junitJars());
  for (const std::string driver : {"Junit4.java", "Junit5.java"}) {
    parts.push_back(
        inJavaRole("driver", std::string(embeddedFile("languages/java/junit/" + driver)), driver));
  }
  addAll("flag", buildFlagsOf(problem, java));
  addAll("expected", expectedClassNames(problem, java));
  return parts;
}

}  // namespace

SourceFile inJavaRole(const std::string& role, std::string text, const std::string& name) {
  return {"/" + role + "/" + name, std::move(text)};
}

std::vector<std::string_view> javaNotesOn(std::string_view product) {
  return words(product.substr(product.rfind('\n')));
}

Executable JavaBuild::compilerProgram() const {
  return {withJavaTools({}), javaCompilerCommand()};
}

Executable JavaBuild::compile(const Problem& problem, const Solution& solution,
                              const Language& recipe, Toolchain& toolchain) const {
  if (recipe.compile.empty() || recipe.compile.front() != residentCompiler) {
    auto sources = solution.files;
    for (auto& file : providedSources(problem, recipe)) {
      const auto same = std::ranges::find(sources, file.name, &SourceFile::name);
      (same != sources.end() ? *same : sources.emplace_back()) = std::move(file);
    }
    return toolchain.compile(problem, std::move(sources), recipe);
  }
  auto plan = recipe;
  plan.compile.back() = std::to_string(solution.spare.size());
  fitJavaStack(plan.run, problem.limits);
  if (std::ranges::count(buildFlagsOf(problem, recipe), "--enable-preview") > 0) {
    plan.run.insert(plan.run.begin() + 1, "--enable-preview");
  }
  const auto& libraries = providedJars(problem, toolchain);
  auto sources = solution.files;
  for (const auto& part : {solution.spare, teachersJava(problem, recipe, libraries), more_}) {
    sources.insert(sources.end(), part.begin(), part.end());
  }
  auto outcome = toolchain.runCompiler(problem, sources, {}, plan, libraries.shared);
  if (outcome.ending == sandbox::Ending::Exited && outcome.code == javaTeachersFault) {
    throw InputError({Message("the problem's own Java does not build"),
                      {problem.folder},
                      excerpt(outcome.err, 4000)});
  }
  try {
    auto executable = Toolchain::executableFrom(std::move(outcome), problem, solution.files, plan);
    executable.shared = libraries.shared;
    readNotes(executable, solution);
    return executable;
  } catch (const CompileError& error) {
    throwIfLacking(error);
    throw;
  }
}

}  // namespace grader
