#include "grader/languages/java/commands.hpp"
#include "grader/languages/java/own_tests.hpp"

namespace grader {
namespace {

class JavaSupport : public LanguageSupport {
 public:
  Executable compilerProgram() const override { return {withJavaTools({}), javaCompilerCommand()}; }

  Executable buildWithHarness(const Problem& problem, const Functions& functions,
                              const Solution& solution, Toolchain& toolchain) const override {
    auto executable = toolchain.build(
        problem, solution, withJavaHarness(*solution.language, problem.limits, functions));
    executable.files = withJavaTools(std::move(executable.files));
    return executable;
  }

  std::chrono::microseconds costOfCall() const override { return std::chrono::microseconds(30); }

  OwnTests tryOwnTests(const Problem& problem, const Functions& functions,
                       const SourceFile& program, const Samples& samples,
                       Toolchain& toolchain) const override {
    return runOwnTests(problem, functions, program, samples, toolchain);
  }
};

}  // namespace

Language javaLanguage() {
  static const JavaSupport support;
  return {
      .name = "Java",
      .extensions = {".java"},
      .markers = {"import java.", "public class ", "System.out.", "static ", "int[] ", "String[] "},
      .entryWord = "main",
      // It builds a jar whose main class has the methods named; see tools/Compile.java.
      .compile = {residentCompiler, "{names}", "main", ""},
      .run = javaProgramCommand(),
      .startupTime = Duration(500),
      .runtimeMemory = mebibytes(192),
      .heapMargin = mebibytes(youngGenerationMiB),
      .outOfMemory = "java.lang.OutOfMemoryError",
      .twoPrograms = "duplicate class",
      .probe = "class Ok { public static void main(String[] a) { System.out.print(\"ok\"); } }",
      .packages = "default-jdk-headless",
      .icpcCode = "java",
      .support = &support};
}

}  // namespace grader
