#include "grader/languages/java/commands.hpp"

#include <fmt/core.h>

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {

namespace {

/// Large arrays must fit the old generation, so that gets the whole limit and this comes on top.
constexpr std::uint64_t youngGenerationMiB = 16;

std::vector<std::string> javaCommand(std::vector<std::string> options,
                                     const std::vector<std::string>& arguments) {
  // Few threads on any machine, no files in the scratch folder, and no warnings on stdout. The
  // JDK's classes are mapped where they were archived, which spares rewriting their pointers.
  options.insert(
      options.begin(),
      {"java", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=2",
       "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow", "-XX:+UnlockDiagnosticVMOptions",
       "-XX:ArchiveRelocationMode=0", "-Xlog:disable", "-Djava.io.tmpdir=../tmp"});
  options.insert(options.end(), arguments.begin(), arguments.end());
  return options;
}

std::vector<std::string> heapOptions(const std::string& heapInMiB) {
  return {fmt::format("-Xmn{}m", youngGenerationMiB),
          fmt::format("-Xms{}m", 2 * youngGenerationMiB), fmt::format("-Xmx{}m", heapInMiB)};
}

std::string testedFunctionOf(const Problem& problem) {
  return problem.ownTests ? wire::describe(problem.functions[problem.ownTests->function]) : "";
}

/// For a tool that shares its heap with a student's code. Once the heap is full, the tool could
/// neither time that code nor report on it, so the JVM itself exits and says why.
std::vector<std::string> hostCommand(const Limits& limits, const std::string& classPath,
                                     const std::string& tool) {
  return javaCommand(heapOptions(javaHeapInMiB(limits)),
                     {"-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr", "-cp",
                      classPath, "grader." + tool});
}

std::vector<std::string> versionsCommand(const std::string& tool, const Problem& problem,
                                         const std::vector<SourceFile>& jars) {
  auto command =
      hostCommand(problem.limits, sandbox::pathIn(sandbox::filesFolder, javaToolsName), tool);
  command.push_back(testedFunctionOf(problem));
  for (const auto& jar : jars) {
    command.push_back(sandbox::pathIn(sandbox::filesFolder, jar.name));
  }
  return command;
}

}  // namespace

std::vector<SourceFile> withJavaTools(std::vector<SourceFile> files) {
  files.push_back({javaToolsName, std::string(embeddedFile("java-tools.jar"))});
  return files;
}

std::string javaHeapInMiB(const Limits& limits) {
  return std::to_string((limits.memory.count >> 20U) + youngGenerationMiB);
}

std::vector<std::string> javaProgramCommand() {
  return javaCommand(heapOptions("{java-heap}"), {"-Xss64m", "-jar", "{program}"});
}

std::vector<std::string> javaCompileCommand(const std::string& methods,
                                            const std::string& testedFunction) {
  return {residentJavac, "{names}", methods, testedFunction};
}

std::vector<std::string> javaCompilerCommand() {
  return javaCommand(
      {"-XX:TieredStopAtLevel=1", "-Xmn64m", "-Xms128m", "-Xmx768m", "-Xss16m"},
      {"-cp", sandbox::pathIn(sandbox::filesFolder, javaToolsName), "grader.Compile"});
}

bool hasOwnTests(const SourceFile& jar) {
  return contains(jar.bytes, "swapped-build/");  // A zip file's names are not compressed.
}

std::vector<std::string> javaOwnTestsCommand(const Problem& problem,
                                             const std::vector<SourceFile>& jars) {
  return versionsCommand("OwnTests", problem, jars);
}

std::vector<std::string> javaConfirmCommand(const Problem& problem,
                                            const std::vector<SourceFile>& jars) {
  return versionsCommand("ConfirmErrors", problem, jars);
}

Language withJavaHarness(Language java, const Problem& problem) {
  java.run = hostCommand(problem.limits, "{java-tools}", "Harness");
  java.run.emplace_back("{program}");
  addTimeLimits(java.run, problem.limits);
  std::vector<std::string> methods;
  for (const auto& function : problem.functions) {
    methods.push_back(function.name);
    java.run.push_back(wire::describe(function));
  }
  java.compile = javaCompileCommand(joined(methods, ","), testedFunctionOf(problem));
  return java;
}

}  // namespace grader
