#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class PythonFunction : public OwnProblem {
 protected:
  void SetUp() override { setLimits("{time: 5s, memory: 64MiB}"); }

  void setLimits(const std::string& limits) const {
    problem("kind: function\nfunctions: ['int gcd(int a, int b)']\nlimits: " + limits, R"yaml(
  - {name: all, cases: [{input: "gcd(4,6)", expect: 2}, {input: "gcd(9,6)", expect: 3}]})yaml");
  }

  const std::string right = "def gcd(a, b): return gcd(b, a % b) if b else a\n";
};

TEST_F(PythonFunction, AProgramAroundItDoesNotHideIt) {
  setLimits("{time: 300ms}");
  handIn("above", "p.py", "a = int(input())\nb = int(input())\n" + right + "print(gcd(a, b))");
  handIn("annotations", "p.py",
         "from __future__ import annotations\ninput()\ndef unused(a: Later): pass\n"
         "def gcd(a: Later, b): return b and gcd(b, a % b) or a");
  handIn("exits", "p.py", "import sys\nif len(sys.argv) != 3: sys.exit(2)\n" + right);
  handIn("insists", "p.py",
         "for _ in range(10**8):\n  try: a = int(input()); break\n  except: pass\n" + right);
  handIn("needs-input", "p.py", "n = int(input())\ndef gcd(a, b): return n");
  handIn("rebinds", "p.py", right + "gcd = gcd(4, 6)");
  handIn("table", "p.py",
         "input()\nD = []\ndef gcd(a, b): return max(d for d in D if a % d == b % d == 0)\n"
         "for d in range(1, 9): D.append(d)");
  handIn("waits", "p.py", "import time\n" + right + "input()\ntime.sleep(60)");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "above accepted 10\nannotations accepted 10\nexits accepted 10\ninsists accepted 10\n"
            "needs-input runtime-error 0\nrebinds accepted 10\ntable accepted 10\n"
            "waits accepted 10\n");
  EXPECT_THAT(explanation(results, "needs-input"), HasSubstr("EOFError"));
}

TEST_F(PythonFunction, ALibrarysFunctionEarnsNothing) {
  handIn("alias", "p.py", "import math\ngcd = math.gcd");
  handIn("cached", "p.py", "import functools\n@functools.lru_cache(None)\n" + right);
  handIn("calls-it", "p.py", "import math\ndef gcd(a, b): return math.gcd(a, b)");
  handIn("hidden", "p.py", "def gcd(a, b): return 0\nfrom math import *");
  handIn("imports", "p.py", "from math import gcd");
  handIn("object", "p.py",
         "class Memo:\n  def __init__(self, f): self.f = f\n"
         "  def __call__(self, *a): return self.f(*a)\n@Memo\n" +
             right);
  handIn("own-module", "p.py", "from launcher import gcd");
  handIn("own-module", "launcher.py", right);
  handIn("wraps", "p.py", "import functools, math\ngcd = functools.cache(math.gcd)");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "alias compile-error 0\ncached accepted 10\ncalls-it accepted 10\n"
            "hidden wrong-answer 0\nimports compile-error 0\nobject accepted 10\n"
            "own-module accepted 10\nwraps compile-error 0\n");
  EXPECT_THAT(explanation(results, "imports"), HasSubstr("found gcd = <built-in function gcd>"));
}

TEST_F(PythonFunction, OnlyTheProblemsLimitsApply) {
  const auto doing = [&](const std::string& student, const std::string& top,
                         const std::string& deed) {
    handIn(student, "p.py",
           "import math\ndef depth(n): return n and 1 + depth(n - 1)\n" + top +
               "\ndef gcd(a, b):\n  " + deed + "\n  return math.gcd(a, b)");
  };
  doing("deep", "", "depth(200000)");
  doing("digits", "", "str(10 ** 5000)");
  doing("endless", "", "depth(-1)");
  doing("global", "import time\nheld = bytearray(b'x') * (50 << 20)",
        "held[::4096] = bytes(12800); time.sleep(0.05)");
  doing("greedy", "", "held = b'x' * (200 << 20)");
  doing("pool",
        "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor(1)\n"
        "pool.submit(int).result()",
        "pool.submit(int).result()");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "deep accepted 10\ndigits accepted 10\nendless runtime-error 0\nglobal accepted 10\n"
            "greedy memory-limit 0\npool accepted 10\n");
  EXPECT_THAT(explanation(results, "endless"), HasSubstr("RecursionError"));
}

TEST_F(PythonFunction, AMissingLibraryIsLeftToTheTeacher) {
  handIn("above", "p.py", "import pyinputplus\n" + right);
  handIn("below", "p.py", right + "import pyinputplus\nprint(gcd(pyinputplus.inputInt(), 2))");
  handIn("forgot", "p.py", "import my_tools\ndef gcd(a, b): return my_tools.gcd(a, b)");
  handIn("inside", "p.py", "def gcd(a, b):\n  import pyinputplus");
  const auto results = gradeClass({}, 3);
  EXPECT_EQ(outcomes(results),
            "above not-graded null\nbelow accepted 10\nforgot runtime-error 0\n"
            "inside not-graded null\n");
  EXPECT_THAT(explanation(results, "forgot"), HasSubstr("No module named 'my_tools'"));
}

}  // namespace
}  // namespace grader::test
