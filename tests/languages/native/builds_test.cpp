#include "tests/languages/native/native_build.hpp"

namespace grader::test {
namespace {

const SourceFile printsFactor{
    "p/main.c", "#include <stdio.h>\nextern int factor;\nint main() { printf(\"%d\", factor); }"};

TEST_F(NativeBuild, WhatOlderCompilersOnlyWarnedAboutBuilds) {
  EXPECT_EQ(run({{"p.C",
                  "int shared;\nmain() { char *p = 0; int n = p; long *q = &n; set();\n"
                  "printf(\"%d\", abs(-shared)); }"},
                 {"set.c", "int shared;\nvoid set() { shared = 7; return 1; }"}}),
            "7");
  EXPECT_FALSE(built.exitCodeIsChance);
}

TEST_F(NativeBuild, AProgramFromWindowsBuilds) {
  EXPECT_EQ(run({{"p/main.c", R"(#include "stdafx.h"
#include <STDLIB.H>
#include <conio.h>
#include <Windows.h>
#include "..\Lib\Twice.H"
int getline(char *to) { return gets(to) != 0; }
int delay(int n) { return n; }
void main() {
  char word[9], line[20], letter; int n;
  clrscr();
  scanf_s("%s %c %*d %d\n", word, 9, &letter, 1, &n);
  getline(line);
  Sleep(60000);
  printf("%s %c %s %s", strrev(word), letter, strupr(line), itoa(TWICE(delay(n)), word + 4, 2));
  getch();
  system("pause");
})"}},
                {{"lib/twice.h", "#define TWICE(n) (2 * (n))"}, {"old/twice.h", "#error"}},
                "abc x 1 3\nthe end\n"),
            "cba x THE END 110");
  EXPECT_THAT(built.spareUsed, ElementsAre("lib/twice.h"));
  EXPECT_THAT(warnings(), ElementsAre(":0 main should return int, not void; this costs no points"));
}

TEST_F(NativeBuild, CppFromOtherCompilersBuilds) {
  EXPECT_EQ(run({{"p.CPP", R"(#include <stdio.h>
#include <string.h>
int index;
void main() throw(int) {
  char line[9];
  gets(line);
  __int64 root = sqrt(index + strlen(line));
  printf("%I64d", root << 32);
  return;
})"}},
                {}, "four\n"),
            "8589934592");
  EXPECT_TRUE(built.exitCodeIsChance);
}

TEST_F(NativeBuild, AGlobalMayHaveTheNameOfALibraryFunction) {
  EXPECT_EQ(run({{"p.cpp",
                  "#include <iostream>\nint read, write;\nint main() {\n"
                  "std::ios::sync_with_stdio(false); std::cin >> read; std::cout << read; }"}},
                {}, "5"),
            "5");
}

TEST_F(NativeBuild, TheCompilerSaysWhetherMainIsVoid) {
  EXPECT_EQ(run({{"p.c", "/* int main() */\n#define V void\nV main() { puts(\"hi\"); }"}}), "hi\n");
  EXPECT_EQ(run({{"p.c", "int main() { puts(\"hi\"); return; }"}}), "hi\n");
  EXPECT_EQ(run({{"p.c", "/* void main() */ main() { return 3; }"}}), "fails");
}

TEST_F(NativeBuild, TheLinkerChoosesAmongSpareFiles) {
  EXPECT_EQ(run({printsFactor}, {{"p/broken.c", "int factor = ;"},
                                 {"p/draft.c", "int factor = 1; int main() {}"},
                                 {"p/factor.c", "#include \"Two.h\"\nint factor = TWO;"},
                                 {"p/half-done.c", "int factor = 3; int f() { return g(); }"},
                                 {"p/two.h", "#define TWO 2"},
                                 {"q/factor.c", "int factor = 4;"}}),
            "2");
  EXPECT_THAT(built.spareUsed, ElementsAre("p/factor.c", "p/two.h"));
}

TEST_F(NativeBuild, TwoDraftsThatWouldEachServeAreTheTeachersCall) {
  const SourceFile two{"p/a.c", "int factor = 2;"};
  EXPECT_THAT(run({printsFactor}, {two, {"p/b.c", "int factor = 3;"}}),
              StartsWith("not graded: the program needs factor, which each of p/a.c, p/b.c"));
  EXPECT_EQ(run({printsFactor}, {two, {"p/copy.c", two.bytes}}), "2");
}

TEST_F(NativeBuild, AFileThatIsIncludedOrNotNeededIsNotCompiledAlone) {
  EXPECT_EQ(run({{"main.c", "#include <part.c>\nint main() { printf(\"%d\", part); }"},
                 {"part.c", "int part = 6;"},
                 {"draft.c", "not C"}}),
            "6");
  EXPECT_THAT(run({printsFactor, {"p/factor.c", "int factor = ;"}}),
              StartsWith("compile error: p/factor.c:1:"));
}

TEST_F(NativeBuild, OnlyAMistakeOfTheStudentsIsACompileError) {
  EXPECT_THAT(run({{"p.c", "#include <boost/not_installed.h>"}}),
              StartsWith("not graded: the program includes boost/not_installed.h"));
  EXPECT_THAT(run({{"p.c", "#include <windows.h>\nint main() { GetTickCount(); }"}}),
              StartsWith("not graded: the program may need more of windows.h"));
  EXPECT_THAT(run({printsFactor}, {{"p/factor.c", "#include <boost/not_installed.h>"}}),
              StartsWith("not graded: the program includes boost/not_installed.h"));
  EXPECT_THAT(run({{"p.c", "#include <Studio.h>"}}),
              StartsWith("compile error: p.c:1:10: fatal error: Studio.h"));
  EXPECT_THAT(run({{"p.c", "#include <conio.h>\nint big[99999];\nint n = ;"}}),
              StartsWith("compile error: p.c:3:"));
}

TEST_F(NativeBuild, WhatWasNeverSetIsZeroAndIsPointedOut) {
  EXPECT_EQ(run({{"p.c", R"(#include <stdio.h>
#include <stdlib.h>
__attribute__((noipa)) void soil(int *cells, int n) { while (n--) cells[n] = 7; }
__attribute__((noipa)) int first(int *cells) { return cells[0]; }
__attribute__((noipa)) void before() { int cells[64]; soil(cells, 64); }
__attribute__((noipa)) int after(int n) {
  int sum, cells[64];
  soil(cells, 0);
  while (n) sum += n--;
  return sum + cells[20];
}
int main() {
  int *used = malloc(64);
  soil(used, 16);
  free(used);
  int *fresh = malloc(64);
  soil(fresh, 0);
  before();
  printf("%d %d", after(3), first(fresh));
})"}}),
            "6 0");
  EXPECT_THAT(warnings(), ElementsAre(testing::ContainsRegex("^p.c:(9|10) sum may be used")));
}

TEST_F(NativeBuild, ZeroingCostsALargeArrayNoMemory) {
  problem.limits.memory = mebibytes(32);
  EXPECT_EQ(run({{"p.c",
                  "#include <stdio.h>\nint deep(int n) {\n\tchar a[1 << 20], b[1 << 20];\n"
                  "sprintf(a, \"%d\", n); sscanf(a, \"%s\", b);\n"
                  "return n ? deep(n - 1) + (*a == *b) : 0; }\n"
                  "int main() { printf(\"%d\", deep(40)); }"}}),
            "40");
  EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(NativeBuild, NorDoesItCostAnArrayOfVariableLength) {
  problem.limits.memory = mebibytes(32);
  const std::string source = R"(#include <stdio.h>
int deep(int n, int size) {
  char b[2], ab[size], a[size][2];
  const int unset = sscanf("", "%c%c%c", b, ab, a[0]) + 1 + ab[1] + a[1][1];
  sprintf(ab, "%d", n + 10);
  return unset + (n ? deep(n - 1, size) + (*ab != 0) : 0);
}
int main() { int size; scanf("%d", &size); deep(40, size); printf("%d", deep(40, size)); })";
  EXPECT_EQ(run({{"p.c", source}}, {}, "400000"), "40");
  EXPECT_EQ(run({{"p.cpp", source}}, {}, "400000"), "40");
}

TEST_F(NativeBuild, ACppFunctionWithNoReturnWorksAndIsPointedOut) {
  EXPECT_EQ(run({{"p.cpp", "#include <cstdio>\nint say() {\n\tputs(\"è\"); }\nmain() { say(); }"}}),
            "è\n");
  EXPECT_THAT(warnings(), ElementsAre("p.cpp:3 say can end without returning a value"));
}

TEST_F(NativeBuild, ALargeArrayWithStartingValuesBuilds) {
  EXPECT_EQ(run({{"p.c", "char a[66 << 20] = {'y'};\nint main() { putchar(a[0]); }"}}), "y");
}

TEST_F(NativeBuild, ATeachersCommandKeepsItsMeaning) {
  languages[0].compile = {"gcc", "-Werror=implicit", "-DN=8", "-o", "{program}", "{sources}"};
  EXPECT_EQ(run({{"p.c",
                  "#include <stdio.h>\n#include <conio.h>\nextern int factor;\n"
                  "void main() { printf(\"%d\", N * factor); }"}},
                {{"factor.c", "int factor = N;"}}),
            "64");
  EXPECT_TRUE(built.exitCodeIsChance);
  EXPECT_THAT(run({{"p.c", "main() {}"}}), HasSubstr("error: return type defaults to"));
}

}  // namespace
}  // namespace grader::test
