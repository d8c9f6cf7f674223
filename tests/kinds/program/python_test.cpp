#include <map>

#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class PythonProgram : public OwnProblem {
 protected:
  void SetUp() override {
    problem("kind: program\nlimits: {time: 5s, memory: 64MiB}",
            "  - {name: all, cases: [{input: 4, expect: 8}]}");
  }

  static std::string errorOf(const json& results, const std::string& student) {
    return gradeIn(results, student, "p").at("error").dump();
  }
};

TEST_F(PythonProgram, OnlyTheProblemsLimitsApply) {
  const std::string depth = "def depth(n): return n and 1 + depth(n - 1)\n";
  handIn("deep", "p.py", depth + "print(depth(200000) // 100000 * int(input()))");
  handIn("digits", "p.py", "print(len(str(10 ** 4999)) // 2500 * int(input()))");
  handIn("endless", "p.py", depth + "print(depth(-int(input())))");
  handIn("greedy", "p.py", "input()\nheld = b'x' * (200 << 20)\nprint(8)");
  handIn("lowers", "p.py",
         "import sys\nsys.setrecursionlimit(2000)\n" + depth + "print(depth(3000) - 2992)");
  handIn("main", "p.py",
         "import pickle, sys\nclass Two: value = 2\nif __name__ == '__main__':\n"
         "  print(pickle.loads(pickle.dumps(Two())).value * int(input()) * len(sys.argv))");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "deep accepted 10\ndigits accepted 10\nendless runtime-error 0\n"
            "greedy memory-limit 0\nlowers accepted 10\nmain accepted 10\n");
  EXPECT_THAT(gradeIn(results, "endless", "p").at("counterexample").dump(),
              AllOf(HasSubstr("RecursionError"), Not(HasSubstr("launcher"))));
}

TEST_F(PythonProgram, WhatPythonDoesAsItExitsIsStillDone) {
  const std::map<std::string, std::string> programs{
      {"atexit", "import atexit\natexit.register(print, 8)"},
      {"binary", "import sys\nsys.stdout.buffer.write(b'8')"},
      {"c-stdout", "import ctypes\nctypes.CDLL(None).puts(b'8')"},
      {"closed", "import sys\nprint(8)\nsys.stdout.close()"},
      {"destructor", "class A:\n  def __del__(self): print(8)\na = A()"},
      {"frozen", "import gc\nf = open(1, 'w', closefd=False)\nf.write('8')\ngc.freeze()"},
      {"generator", "def g():\n  try: yield\n  finally: print(8)\nheld = g()\nnext(held)"},
      {"thread", "import threading\nthreading.Timer(0.05, print, [8]).start()"},
      {"unclosed", "f = open('/dev/stdout', 'w')\nf.write('8')"}};
  std::string expected;
  for (const auto& [student, source] : programs) {
    handIn(student, "p.py", source);
    expected += student + " accepted 10\n";
  }
  EXPECT_EQ(outcomes(gradeClass()), expected);
}

TEST_F(PythonProgram, AMissingLibraryIsLeftToTheTeacherButAForgottenModuleIsNot) {
  const std::string answer = "\nprint(2 * int(input()))";
  handIn("forgot", "p.py", "import my_tools" + answer);
  handIn("library", "p.py", "from pyinputplus.extra import ask" + answer);
  handIn("misspelt", "p.py", "import nunpy" + answer);
  handIn("optional", "p.py", "try: import pyinputplus\nexcept ImportError: pass" + answer);
  handIn("windows", "p.py", "import msvcrt" + answer);
  const auto results = gradeClass({}, 3);
  EXPECT_EQ(outcomes(results),
            "forgot runtime-error 0\nlibrary not-graded null\nmisspelt runtime-error 0\n"
            "optional accepted 10\nwindows not-graded null\n");
  EXPECT_THAT(errorOf(results, "library"), HasSubstr("needs pyinputplus"));
}

TEST_F(PythonProgram, NewerSyntaxIsNoCompileError) {
  handIn("broken", "p.py", "print(f\"{2 * int(input())\")");
  handIn("newer", "p.py", "d = {\"n\": 2 * int(input())}\nprint(f\"{d[\"n\"]}\")");
  runGrader({"grade", "class"}, folder);
  const auto results = json::parse(folder.read("reports/results.json"));
  EXPECT_EQ(gradeIn(results, "broken", "p").at("verdict"), "compile-error");
  if (gradeIn(results, "newer", "p").at("verdict") != "accepted") {
    EXPECT_EQ(gradeIn(results, "newer", "p").at("verdict"), "not-graded");
    EXPECT_THAT(errorOf(results, "newer"), HasSubstr("needs Python 3.12"));
  }
}

TEST_F(PythonProgram, ImportsWorkAsInAnIde) {
  const std::string answer = "\nprint(TWO * int(input()))";
  handIn("beside", "p.py", "from .two import TWO" + answer);
  handIn("beside", "two.py", "TWO = 2");
  handIn("broken-import", "p.py", "from two import TWO" + answer);
  handIn("broken-import", "two.py", "TWO = = 2");
  handIn("mentions-draft", "p.py", "# import draft\nTWO = 2" + answer);
  handIn("mentions-draft", "draft.py", "def (");
  handIn("parent", "work/app/p.py", "from ..lib.two import TWO" + answer);
  handIn("parent", "work/lib/two.py", "TWO = 2");
  handIn("root", "work/app/p.py", "from lib.two import TWO" + answer);
  handIn("root", "work/lib/two.py", "TWO = 2");
  handIn("sources", "work/app/p.py", "from two import TWO" + answer);
  handIn("sources", "work/lib/two.py", "TWO = 2");
  EXPECT_EQ(outcomes(gradeClass()),
            "beside accepted 10\nbroken-import compile-error 0\nmentions-draft accepted 10\n"
            "parent accepted 10\nroot accepted 10\nsources accepted 10\n");
}

TEST_F(PythonProgram, SpareFilesAreThereToImport) {
  const std::string answer = "\nprint(TWO * int(input()))";
  handIn("by-name", "p.py", "TWO = __import__('t' + 'wo').TWO" + answer);
  handIn("by-name", "two.py", "TWO = 2");
  handIn("data", "p.py",
         "import os\nTWO = int(open(os.path.join(os.path.dirname(__file__), 'two.csv')).read())" +
             answer);
  handIn("data", "two.csv", "2");
  handIn("namesakes", "p.py", "import a.part, b.part\nTWO = a.part.N + b.part.N" + answer);
  handIn("namesakes", "a/part.py", "N = 5");
  handIn("namesakes", "b/part.py", "N = -3");
  handIn("package", "app/p.py", "from . import TWO" + answer);
  handIn("package", "app/__init__.py", "TWO = 2");
  handIn("stray", "p.py", "import fractions\nTWO = fractions.Fraction(2)" + answer);
  handIn("stray", "numbers.py", "def (");
  EXPECT_EQ(outcomes(gradeClass()),
            "by-name accepted 10\ndata accepted 10\nnamesakes accepted 10\npackage accepted "
            "10\nstray accepted 10\n");
}

TEST_F(PythonProgram, TheWorkingFolderIsBesideItsFile) {
  problem("kind: program",
          "  - {name: all, cases: [{files: {in.txt: a b}, expect_files: {out.txt: '2'}}]}");
  const std::string here = "from pathlib import Path\nhere = Path(__file__).resolve().parent\n";
  const std::string count =
      "(here / 'out.txt').write_text(str(len((here / 'in.txt').read_text().split())))\n";
  handIn(
      "chdir", "hw/p.py",
      "import os, pathlib\nos.chdir(os.path.dirname(__file__))\nhere = pathlib.Path()\n" + count);
  handIn("helper", "p.py", "from tools.paths import here\n" + count);
  handIn("helper", "tools/paths.py", here + "here = here.parent");
  handIn("lists", "p.py",
         "import os  # __file__\nopen('out.txt', 'w').write(str(len(os.listdir())))");
  handIn("lists", "draft.py", here);
  handIn("reads-itself", "p.py", here + "assert 'here' in open(__file__).read()\n" + count);
  handIn("stale", "p.py", here + count);
  handIn("stale", "in.txt", "a b c d");
  EXPECT_EQ(outcomes(gradeClass()),
            "chdir accepted 10\nhelper accepted 10\nlists accepted 10\nreads-itself accepted 10\n"
            "stale accepted 10\n");
}

TEST_F(PythonProgram, APromptShowsBeforeAnyRead) {
  const std::string prompt = "import sys\nprint('N?', end='')\n";
  handIn("bytes", "p.py", prompt + "print(2 * int(sys.stdin.buffer.readline()))");
  handIn("line", "p.py", prompt + "print(2 * int(sys.stdin.readline()))");
  handIn("loop", "p.py", prompt + "print(2 * int(next(sys.stdin)))");
  const std::string accepted = "bytes accepted 10\nline accepted 10\nloop accepted 10\n";
  problem("kind: program",
          "  - {name: all, cases: [{dialogue: [{expect: 'N?'}, {send: '4'}, {expect: '8'}]}]}");
  EXPECT_EQ(outcomes(gradeClass()), accepted);

  handIn("whole", "p.py", prompt + "print(2 * int(sys.stdin.read()))");
  problem("kind: program\nprompts: ignore", "  - {name: all, cases: [{input: 4, expect: 8}]}");
  EXPECT_EQ(outcomes(gradeClass()), accepted + "whole accepted 10\n");
}

TEST_F(OwnProblem, AnEmptyInputIsOneLineOrNone) {
  problem("kind: program", "  - {name: all, cases: [{input: '', expect: 0}]}");
  handIn("asks", "p.py", "print(len(input()))");
  handIn("counts", "p.py", "import sys\nprint(len(sys.stdin.readlines()))");
  handIn("quits", "p.py", "import sys\nline = sys.stdin.readline()\nif line: print(len(line) - 1)");
  handIn("sums", "p.py", "import sys\nprint(sum(int(line) for line in sys.stdin))");
  handIn("two-lines", "p.py", "print(len(input() + input()))");
  EXPECT_EQ(outcomes(gradeClass()),
            "asks accepted 10\ncounts accepted 10\nquits accepted 10\nsums accepted 10\ntwo-lines "
            "runtime-error 0\n");
}

}  // namespace
}  // namespace grader::test
