#include "grader/languages/native/precompiled.hpp"
#include "tests/languages/native/native_build.hpp"

namespace grader::test {
namespace {

const SourceFile twiceHeader{"twice.h", "int twice(int n);\n"};
const SourceFile twiceSource{"twice.c", "#include <twice.h>\nint twice(int n) { return 2 * n; }\n"};

std::string mainThatPrints(const std::string& include, const std::string& value) {
  return "#include <stdio.h>\n#include " + include + "\nint main(void) { printf(\"%d\", " + value +
         "); return 0; }\n";
}

TEST_F(NativeBuild, AProvidedLibraryServesAndReplacesTheStudentsCopy) {
  problem.provided = {twiceSource, twiceHeader, {"obj/twice.o", "stale"}};
  EXPECT_EQ(run({{"hw/p.c", mainThatPrints("\"twice.h\"", "twice(4)")},
                 {"hw/twice.h", "#define twice(n) 0"},
                 {"hw/twice.c", "#error"}}),
            "8");
  EXPECT_EQ(run({{"src/p.c", mainThatPrints("<twice.h>", "twice(4)")}}, {{"stdio.h", "#error"}}),
            "8");
  EXPECT_EQ(run({{"p.c", mainThatPrints("\"twice.c\"", "twice(4)")}}), "8");
  EXPECT_EQ(run({{"p.cpp", mainThatPrints("\"twice.h\"", "twice(4)")}}), "8");
}

TEST_F(NativeBuild, TheTeachersMainWinsOverALeftoverOne) {
  problem.provided = {{"main.c", mainThatPrints("\"twice.h\"", "twice(4)")}, twiceHeader};
  EXPECT_EQ(run({{"twice.c", twiceSource.bytes + "void main() { myTests(); }"}}), "8");
  EXPECT_FALSE(built.exitCodeIsChance);
  EXPECT_THAT(run({{"twice.c", "int thrice;"}}),
              AllOf(StartsWith("compile error"), HasSubstr("undefined reference to `twice'")));
}

TEST_F(NativeBuild, TheTeachersMainMayIncludeTheSolution) {
  const std::string source = "int twice(int n) { return 2 * n; }\n";
  problem.provided = {{"main.c", mainThatPrints("\"twice.c\"", "twice(4)")}};
  problem.buildFlags["C"] = {"-Wall", "-Werror"};
  EXPECT_EQ(run({{"hw/twice.c", source}}), "8");
  EXPECT_EQ(run({{"p.c", source + "int main() { twice(1); }"}}), "8");
  EXPECT_THAT(run({{"twice.c", "int twice(int n) { if (n) return 2 * n; }"}}),
              HasSubstr("-Werror=return-type"));
  problem.provided = {{"main.cpp", mainThatPrints("\"twice.hpp\"", "twice(4)")}};
  EXPECT_EQ(run({{"Twice.hpp", source}}), "8");
  EXPECT_EQ(run({{"Double.h", source}}), "8");
  EXPECT_EQ(run({{"p.cpp", "#include \"p.h\"\n" + source}, {"p.h", twiceHeader.bytes}}), "8");
  EXPECT_THAT(run({{"twice.hpp", "struct Open {"}}), StartsWith("compile error"));
  problem.provided = {{"main.c", "#include \"twice.h\"\n#include \"half.h\"\nint main() {}"}};
  EXPECT_THAT(run({{"twice.c", source}, twiceHeader}), HasSubstr("half.h: No such file"));
}

TEST_F(NativeBuild, AProvidedArchiveIsLinked) {
  const auto archive =
      toolchain.runTool({"sh", "-c", R"(gcc -I. -c twice.c -o "$0.o" && ar rcs "$0" "$0.o")",
                         Toolchain::productPath()},
                        {twiceSource, twiceHeader});
  const Files solved{{"p.c", mainThatPrints("<twice.h>", "twice(4)")}};
  problem.provided = {{"include/twice.h", twiceHeader.bytes},
                      {"lib/libtwice.a", archive.collected}};
  EXPECT_EQ(run(solved), "8");
  problem.provided.back().bytes = "!<arch>\ncut short";
  EXPECT_THAT(run(solved), StartsWith("not graded: no program builds"));
}

TEST_F(NativeBuild, AProvidedSharedLibraryIsFoundWhenTheProgramRuns) {
  const auto library = toolchain.runTool(
      {"gcc", "-I.", "-shared", "-fPIC", "twice.c", "-o", Toolchain::productPath()},
      {twiceSource, twiceHeader});
  problem.provided = {twiceHeader, {"lib/libtwice.so", library.collected}};
  EXPECT_EQ(run({{"p.c", mainThatPrints("<twice.h>", "twice(4)")}}), "8");
}

TEST_F(NativeBuild, ABrokenProvidedFileOrFlagIsNoZero) {
  const Files solved{{"twice.c", twiceSource.bytes}, twiceHeader};
  problem.provided = {{"main.c", "int main(void) { return nothing; }"}};
  EXPECT_EQ(run(solved), "not graded: the problem's own file provided/main.c does not compile");
  problem.provided = {{"main.c", mainThatPrints("\"twice.h\"", "twice(4")}};
  EXPECT_EQ(run({{"p.c", "int twice(int n) { return n; }"}, twiceHeader}),
            "not graded: the problem's own file provided/main.c does not compile");
  problem.provided = {twiceHeader, twiceSource, {"copy.c", twiceSource.bytes}};
  EXPECT_THAT(run({{"p.c", "int main() {}"}}), StartsWith("not graded: no program builds"));
  problem.provided = {};
  problem.buildFlags["C"] = {"-Wnonsense"};
  EXPECT_THAT(run({{"p.c", "int main() {}"}}), StartsWith("not graded: no program builds"));
}

TEST_F(NativeBuild, TheTeachersFlagsDecideAndOursDoNot) {
  problem.buildFlags["C"] = {"-std=c99", "-Wall", "-Werror", "-DN=3"};
  // It draws warnings only from our options and from the optimiser.
  EXPECT_EQ(run({{"p.c", R"(#include <stdio.h>
int large[99999];
int main(int argc, char** argv) {
  int cells[argc], last;
  for (int i = 0; i < argc; ++i) last = cells[i] = N;
  printf("%d", last);
})"}}),
            "3");
  EXPECT_THAT(run({{"p.c", "int main(void) { int unused; }"}}),
              HasSubstr("-Werror=unused-variable"));
  EXPECT_THAT(run({{"p.c", "int main(void) { return INT_MAX; }"}}), StartsWith("compile error"));
  problem.buildFlags["C"] = {"-ansi", "-pedantic-errors"};
  EXPECT_EQ(run({{"p.c", mainThatPrints("<math.h>", "(int)sqrt(4)")}}), "2");
  EXPECT_THAT(run({{"p.c", "int a[1] = {1, 2};\nint main(void) { return 0; }"}}),
              HasSubstr("error: excess elements"));
  problem.buildFlags["C"] = {"-fsanitize=address"};
  EXPECT_EQ(run({{"p.c", mainThatPrints("<math.h>", "5")}}), "5");
  problem.buildFlags["C++"] = {"-std=c++11"};
  EXPECT_THAT(run({{"p.cpp", "int main() { int whole{0.5}; }"}}), HasSubstr("error: narrowing"));
}

TEST_F(NativeBuild, OnlyHeadersBeforeAnythingElseMayBePrecompiled) {
  const auto leading = [&](const std::string& source) {
    return native::leadingHeaders(
        {"g++"}, {"p.cpp"},
        {{"p.cpp", source}, {"own.h", "#ifndef OWN_H\n#define OWN_H\n#include <set>\n#endif\n"}},
        toolchain);
  };
  EXPECT_THAT(leading("/* #include <list> */ # include<map>\n// \\\n#include <queue>\n"
                      "#include \"own.h\"\n#define NDEBUG\n#include <cassert>\n"),
              ElementsAre("map", "set"));
  EXPECT_THAT(leading("#if 0\n#include <map>\n#endif\nint y1;\n#include <cmath>\n"), IsEmpty());
}

TEST_F(NativeBuild, PrecompiledHeadersChangeNoVerdict) {
  // Only a build that was given them has read the header before its first line.
  const Files tells{{"p.cpp",
                     "#ifdef _GLIBCXX_CSTDIO\n#include <stdio.h>\nint given = 1;\n#else\n"
                     "#include <cstdio>\n#include <cassert>\nint given = 0;\n#endif\n"
                     "int main() { printf(\"%d\", given); }"}};
  for (const auto* given : {"0", "0", "1"}) {
    EXPECT_EQ(run(tells), given);
  }
  EXPECT_EQ(run({{"p.cpp",
                  "#include <cstdio>\nint assert(int n) { return n; }\n"
                  "int main() { printf(\"%d\", assert(0)); }"}}),
            "0");
  EXPECT_EQ(run({{"p.cpp",
                  "#define NDEBUG\n#include <cstdio>\n#include <cassert>\n"
                  "int main() { assert(!puts(\"checked\")); }"}}),
            "");
  EXPECT_THAT(run({{"p.cpp", "#include <cstdio>\nint main() { assert(1); }"}}),
              StartsWith("compile error"));
}

}  // namespace
}  // namespace grader::test
