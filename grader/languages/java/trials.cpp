#include "grader/languages/java/trials.hpp"

#include "grader/base/text/printable.hpp"
#include "grader/languages/java/build.hpp"
#include "grader/languages/java/commands.hpp"
#include "grader/languages/java/libraries.hpp"

namespace grader {

Executable doJavaJob(const std::string& job, std::vector<SourceFile> parts, const Problem& problem,
                     const Solution& solution, Toolchain& toolchain) {
  parts.push_back(inJavaRole("job", job));
  const JavaBuild build(std::move(parts));
  auto recipe = *solution.language;
  recipe.support = &build;
  recipe.compile = {residentCompiler, "{names}", "", "", "0"};
  recipe.run = javaTrialsCommand(problem.limits, job);
  return toolchain.build(problem, solution, recipe);
}

std::string askJavaCompiler(const std::string& job, std::vector<SourceFile> parts,
                            Toolchain& toolchain) {
  const JavaBuild compiler;
  const Language recipe{
      .name = "Java", .compile = {residentCompiler, "", "", "", "0"}, .support = &compiler};
  parts.push_back(inJavaRole("job", job));
  auto outcome = toolchain.runCompiler({}, parts, {}, recipe);
  if (!outcome.succeeded()) {
    throw DiagnosticError({Message("the compiler failed"), {}, excerpt(outcome.err)});
  }
  return std::move(outcome.collected);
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
