#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/languages/java/build.hpp"
#include "grader/languages/java/code_reader.hpp"
#include "grader/languages/java/commands.hpp"
#include "grader/languages/java/own_tests.hpp"
#include "grader/languages/java/snippets.hpp"
#include "grader/languages/java/unit_tests.hpp"

namespace grader {
namespace {

class JavaSupport : public JavaBuild {
 public:
  std::optional<std::vector<std::string>> withShallowRecursion(
      const std::vector<std::string>& command) const override {
    auto shallow = command;
    std::ranges::replace_if(
        shallow, [](const std::string& option) { return option.starts_with("-Xss"); }, "-Xss1m");
    return shallow != command ? std::optional(shallow) : std::nullopt;
  }

  /// Only G1 takes the JDK's own objects ready-made, and a short run needs no optimising compiler.
  std::optional<std::vector<std::string>> withQuickStart(
      const std::vector<std::string>& command) const override {
    auto quick = command;
    const auto collector = std::ranges::find(quick, "-XX:+UseSerialGC");
    if (collector == quick.end()) {
      return std::nullopt;
    }
    *collector = "-XX:+UseG1GC";
    quick.insert(collector, "-XX:TieredStopAtLevel=1");
    return quick;
  }

  std::optional<Message> causeOf(const sandbox::Outcome& outcome,
                                 const std::vector<std::string>& command) const override {
    if (std::ranges::count(command, severalReaders) == 0 ||
        !(contains(outcome.err, "java.util.NoSuchElementException") &&
          contains(outcome.err, "java.util.Scanner"))) {
      return std::nullopt;
    }
    return Message(
        "a Scanner found no input left. Make one Scanner on System.in and use it throughout: each "
        "keeps the rest of its line from the next, and closing one closes them all");
  }

  Executable buildWithHarness(const Problem& problem, const Functions& functions,
                              const Solution& solution, Toolchain& toolchain) const override {
    auto executable = toolchain.build(
        problem, solution, withJavaHarness(*solution.language, problem.limits, functions));
    executable.files = withJavaTools(std::move(executable.files));
    return executable;
  }

  std::chrono::microseconds costOfCall() const override { return std::chrono::microseconds(30); }

  TriedTests tryOwnTests(const Problem& problem, const Functions& functions,
                         const Solution& solution, const Executable& built, const Samples& samples,
                         Toolchain& toolchain) const override {
    return tryJavaOwnTests(problem, functions, *solution.language, built, samples, toolchain);
  }
};

}  // namespace

Language javaLanguage() {
  static const JavaSupport support;
  return {
      .name = "Java",
      .extensions = {".java"},
      .libraries = {".jar", ".class"},
      .markers = {"import java.", "public class ", "System.out.", "static ", "int[] ", "String[] "},
      .entryWord = "main",
      // It builds a jar whose main class has the methods named; see tools/Compile.java.
      .compile = {residentCompiler, "{names}", "main", "", "0"},
      .run = javaProgramCommand(),
      .startupTime = Duration(500),
      .runtimeMemory = mebibytes(192),
      .heapMargin = mebibytes(youngGenerationMiB),
      .outOfMemory = "java.lang.OutOfMemoryError",
      .twoPrograms = "duplicate class",
      .probe = "class Ok { public static void main(String[] a) { System.out.print(\"ok\"); } }",
      .packages = "default-jdk-headless",
      .icpcCode = "java",
      .support = &support,
      .snippets = javaSnippets(),
      .unitTests = javaUnitTests(),
      .codeReader = javaCodeReader()};
}

}  // namespace grader
