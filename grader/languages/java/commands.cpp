#include "grader/languages/java/commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {

namespace {

/// Hidden, like no file of a student's.
constexpr const char* javaToolsName = ".tools.jar";

constexpr const char* leastJavaStack = "-Xss64m";

std::vector<std::string> javaCommand(std::vector<std::string> options,
                                     const std::vector<std::string>& arguments) {
  // Few threads on any machine, no files in the scratch folder, and no warnings on stdout. The
  // JDK's classes are mapped where they were archived, which spares rewriting their pointers. With
  // reserved stack pages, an overflow would take seconds and gigabytes to search the stack.
  options.insert(
      options.begin(),
      {"java", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=2",
       "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow", "-XX:+UnlockDiagnosticVMOptions",
       "-XX:ArchiveRelocationMode=0", "-XX:StackReservedPages=0", "-Xlog:disable",
       "-Djava.io.tmpdir=../tmp"});
  options.insert(options.end(), arguments.begin(), arguments.end());
  return options;
}

std::vector<std::string> heapOptions(const std::string& heapInMiB) {
  return {fmt::format("-Xmn{}m", youngGenerationMiB),
          fmt::format("-Xms{}m", 2 * youngGenerationMiB), fmt::format("-Xmx{}m", heapInMiB)};
}

/// Or a quarter of a short run would go on compiling the start-up code of the JDK and of JUnit. The
/// thresholds for loops are scaled back to the usual ones.
std::vector<std::string> withPatientJit(std::vector<std::string> command) {
  command.insert(command.begin() + 1,
                 {"-XX:CompileThresholdScaling=10", "-XX:Tier3BackEdgeThreshold=6000",
                  "-XX:Tier4BackEdgeThreshold=4000"});
  return command;
}

}  // namespace

std::vector<SourceFile> withJavaTools(std::vector<SourceFile> files) {
  files.push_back({javaToolsName, std::string(embeddedFile("java-tools.jar"))});
  return files;
}

std::vector<std::string> javaProgramCommand() {
  return withPatientJit(javaCommand(heapOptions("{heap}"), {leastJavaStack, "-jar", "{program}"}));
}

void fitJavaStack(std::vector<std::string>& command, const Limits& limits) {
  const auto mebibytes = std::clamp<std::uint64_t>(limits.memory.count >> 20U, 64, 1024);
  std::ranges::replace(command, std::string(leastJavaStack), fmt::format("-Xss{}m", mebibytes));
}

std::vector<std::string> javaCompilerCommand() {
  return javaCommand(
      {"-XX:TieredStopAtLevel=1", "-Xmn64m", "-Xms128m", "-Xmx768m", "-Xss16m"},
      {"-cp", sandbox::pathIn(sandbox::filesFolder, javaToolsName), "grader.Compile"});
}

std::vector<std::string> javaToolCommand(const Limits& limits, const std::string& tool) {
  return javaCommand(heapOptions(std::to_string((limits.memory.count >> 20U) + youngGenerationMiB)),
                     {"-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr", "-cp",
                      sandbox::pathIn(sandbox::filesFolder, javaToolsName), "grader." + tool});
}

std::vector<std::string> javaTrialsCommand(const Limits& limits, const std::string& job) {
  auto command = withPatientJit(javaToolCommand(limits, "Trials"));
  // Far more than JUnit's threads have by hand, and yet an endless recursion soon overflows it.
  command.insert(command.begin() + 1, "-Xss32m");
  command.insert(command.end(), {job, "{program}"});
  return command;
}

std::vector<std::string> javaRehearsalCommand(const Limits& limits) {
  auto command = javaToolCommand(limits, "RehearsalServer");
  // Its classes are loaded anew for each run, so optimising them would never pay.
  command.insert(command.begin() + 1, {"-XX:TieredStopAtLevel=1", "-Xss32m"});
  return command;
}

Language withJavaHarness(Language java, const Limits& limits, const Functions& functions) {
  java.run = javaToolCommand(limits, "Harness");
  java.run.insert(java.run.begin() + 1, leastJavaStack);
  java.run.emplace_back("{program}");
  addTimeLimits(java.run, limits);
  std::vector<std::string> methods;
  for (const auto& function : functions.signatures) {
    methods.push_back(function.name);
    java.run.push_back(wire::describe(function));
  }
  java.compile = {residentCompiler, "{names}", joined(methods, ","),
                  functions.tested ? wire::describe(*functions.tested) : "", "0"};
  return java;
}

}  // namespace grader
