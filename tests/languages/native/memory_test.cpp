#include "grader/languages/native/memory_watch.hpp"
#include "tests/languages/native/native_build.hpp"
#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class WatchedProgram : public NativeBuild {
 protected:
  /// `line cause` for each input, on a line.
  std::string faults(const std::vector<std::string>& inputs) {
    MemoryWatch watch(problem, solution, built, sandbox);
    std::string text;
    for (const auto& input : inputs) {
      const auto fault = watch.faultIn({.command = built.command,
                                        .input = input,
                                        .quota = quotaFor(problem.limits, *solution.language)},
                                       false);
      text += fault ? std::to_string(fault->place.line) + " " + fault->cause.text() + "\n" : "-\n";
    }
    return text;
  }
};

const SourceFile careless{"hw/p.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int global[3];
struct Record { char letter; int number; };
int main(void) {
  int large[1000000], grid[2][2] = {0}, *heap = malloc(8), *all = global, unset;
  char word[4];
  switch (getchar()) {
    case 's': scanf("%s", word); break;
    case 'g': printf("%d", all[3]); break;
    case 'r': grid[0][2] = 1; break;
    case 'h': heap[2] = 1; break;
    case 'f': free(heap); return *heap;
    case 'd': free(heap); break;
    case 'l': heap = NULL; break;
    case 'u': if (unset + heap[0]) puts("?"); break;
    default: {
      struct Record padded;
      padded.letter = padded.number = large[0] = 1;
      fwrite(&padded, sizeof padded, large[0], tmpfile());
      exit(0);
    }
  }
  free(heap);
})"};

TEST_F(WatchedProgram, BoundsCoverEveryKindOfArray) {
  problem.memoryChecks = {.bounds = true};
  ASSERT_EQ(run({careless}), "");
  EXPECT_EQ(faults({"s four", "g", "r", "h", "f", "d", "l", "u", ""}),
            "10 wrote outside the bounds of an array\n"
            "11 read outside the bounds of an array\n"
            "12 used an index outside the bounds of an array\n"
            "13 wrote outside the bounds of an array\n"
            "14 used memory after it was freed\n"
            "25 freed the same memory twice\n-\n-\n-\n");
}

TEST_F(WatchedProgram, LeaksAndUnsetValuesAreFoundWithinAnyLimits) {
  problem.memoryChecks = {.leaks = true, .uninitialised = true};
  problem.limits.time = Duration(100);
  problem.limits.memory = mebibytes(16);
  ASSERT_EQ(run({careless}), "");
  EXPECT_EQ(faults({"l", "u", "h", ""}),
            "7 never freed memory that it had allocated\n"
            "17 used a value that was never set\n-\n-\n");
}

TEST_F(WatchedProgram, AVectorEndsAtItsSize) {
  problem.memoryChecks = {.bounds = true};
  ASSERT_EQ(run({{"p.cpp", R"(#include <cstdio>
#include <vector>
int main() {
  std::vector<long> cells;
  cells.reserve(8);
  cells.push_back(1);
  cells[std::getchar() == 'x'] = 2;
})"}}),
            "");
  EXPECT_EQ(faults({"x", ""}), "7 wrote outside the bounds of an array\n-\n");
}

class MemoryChecked : public OwnProblem {
 protected:
  /// `line cause` of the student's counterexample.
  static std::string faultOf(const json& results, const std::string& student) {
    const auto& shown = gradeIn(results, student, "p").at("counterexample").at("explanation");
    return shown.at("line").dump() + " " + explanation(results, student);
  }
};

TEST_F(MemoryChecked, AProgramIsWatchedWithItsArgumentsFilesAndTerminal) {
  problem("kind: program\nmemory_checks: [bounds, leaks]\n", R"(
  - name: a
    visible: true
    cases:
      - args: [size.txt]
        files: {size.txt: "3"}
        dialogue: [{expect: {contains: Name}}, {send: Ada}, {expect: {contains: Hi Ada}}]
)");
  const auto greeter = [](const std::string& room, const std::string& last) {
    return "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char** argv) {\n"
           "  int size; fscanf(fopen(argv[1], \"r\"), \"%d\", &size);\n"
           "  char* name = malloc(" +
           room +
           ");\n"
           "  printf(\"Name? \"); scanf(\"%s\", name);\n"
           "  printf(\"Hi %s\", name); " +
           last + "\n}\n";
  };
  handIn("careful", "p.c", greeter("size + 1", "free(name);"));
  handIn("leaky", "p.c", greeter("size + 1", ""));
  handIn("short", "p.c", greeter("size", "free(name);"));
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "careful accepted 10\nleaky runtime-error 0\nshort runtime-error 0\n");
  EXPECT_EQ(faultOf(results, "leaky"), "5 never freed memory that it had allocated");
  EXPECT_EQ(faultOf(results, "short"), "6 wrote outside the bounds of an array");
}

TEST_F(MemoryChecked, EachSnippetAnswersForItself) {
  problem("kind: snippet\nlanguages: [C]\nmemory_checks: [uninitialised]\n", R"(
  - {name: a, visible: true, cases: [{code: 'printf("%d", sign(0));', expect: "0"}]}
  - {name: b, cases: [{code: 'printf("%d", sign(5)); malloc(1);', expect: "1"}]}
)");
  handIn("lucky", "p.c",
         "int sign(int n) {\n  int s;\n  if (n) s = 1;\n  if (s) return 1;\n  return 0;\n}\n");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results), "lucky runtime-error 5\n");
  EXPECT_EQ(faultOf(results, "lucky"), "4 used a value that was never set");
}

TEST_F(MemoryChecked, EachCallAnswersForItself) {
  problem(
      "kind: function\nfunctions: ['int[] copy(int[] a)']\n"
      "memory_checks: [bounds, leaks]\nbuild: {C: [-ansi, -pedantic, -Wall, -Werror]}\n",
      "  - {name: a, cases: [{input: 'copy([1])', expect: '[1]'}]}\n"
      "  - {name: b, cases: [{input: 'copy([1,2])', expect: '[1,2]'}]}\n");
  folder.write("problems/p/provided/main.c", "#include \"p.c\"\nint main(void) { return 0; }\n");
  const auto copyThat = [](const std::string& also) {
    return "#include <stdlib.h>\n#include <string.h>\nint *copy(int *a, int n, int *size) {\n"
           "  if (n == 1) " +
           also + ";\n  *size = n;\n  return memcpy(malloc(4 * n), a, 4 * n);\n}\n";
  };

  handIn("leaky", "p.c", copyThat("*(char *)malloc(1) = 0"));
  handIn("long", "p.c", copyThat("a[n] = 0"));
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results), "leaky runtime-error 5\nlong runtime-error 5\n");
  EXPECT_THAT(gradeIn(results, "leaky", "p").dump(), HasSubstr("never freed memory"));
  EXPECT_THAT(gradeIn(results, "long", "p").dump(), HasSubstr("wrote outside the bounds"));
}

}  // namespace
}  // namespace grader::test
