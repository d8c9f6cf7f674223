#include "grader/languages/java/trials.hpp"

#include "grader/languages/java/build.hpp"
#include "grader/languages/java/commands.hpp"
#include "grader/languages/java/libraries.hpp"

namespace grader {
namespace {

/// Far more than JUnit's threads have, and yet an endless recursion soon overflows it.
constexpr const char* javaTrialStack = "-Xss32m";

}  // namespace

Executable doJavaJob(const std::string& job, std::vector<SourceFile> parts, const Problem& problem,
                     const Solution& solution, Toolchain& toolchain) {
  parts.push_back(inJavaRole("job", job));
  const JavaBuild build(std::move(parts));
  auto recipe = *solution.language;
  recipe.support = &build;
  recipe.compile = {residentCompiler, "{names}", "", "", "0"};
  recipe.run = javaToolCommand(problem.limits, "Trials");
  recipe.run.insert(recipe.run.begin() + 1, javaTrialStack);
  recipe.run.insert(recipe.run.end(), {job, "{program}"});
  return toolchain.build(problem, solution, recipe);
}

Executable buildJavaTrials(const std::string& job, std::vector<SourceFile> parts,
                           const Problem& problem, const Solution& solution, Toolchain& toolchain) {
  auto executable = doJavaJob(job, std::move(parts), problem, solution, toolchain);
  executable.files = withJavaTools(std::move(executable.files));
  for (const auto* jars : {&providedJars(problem, toolchain).paths, &junitJars()}) {
    executable.command.insert(executable.command.end(), jars->begin(), jars->end());
  }
  return executable;
}

}  // namespace grader
