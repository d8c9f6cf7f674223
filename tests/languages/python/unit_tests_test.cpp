#include <string>

#include "tests/languages/python/python_problem.hpp"

namespace grader::test {
namespace {

class Pytest : public PythonProblem {
 protected:
  void SetUp() override {
    folder.write("problems/p/problem.yaml",
                 "title: P\npoints: 10\nkind: unit-tests\nreference: solution/\n"
                 "limits: {time: 300ms}\n");
  }

  void reference(const std::string& name, std::string_view text) const {
    folder.write("problems/p/solution/" + name, text);
  }

  void test(const std::string& name, std::string_view text) const {
    folder.write("problems/p/tests/" + name, text);
  }

  void showAllTests() const {
    folder.write("problems/p/tests.yaml", "groups: [{name: all, visible: true, tests: ['*']}]");
  }

  const std::string add = "def add(a, b):\n    return a + b\n";
  const std::string half = "def half(n):\n    return n // 2\n";
};

TEST_F(Pytest, AFaultFailsOnlyTheTestsThatMeetIt) {
  reference("sums.py", add + half);
  test("conftest.py", "import pytest\n@pytest.fixture\ndef four(): return int(open('4').read())");
  test("4", "4");
  test("test_sums.py", R"(import pytest
from sums import add, half
kept = []
@pytest.mark.parametrize('a, total', [(0, 1), (1, 2)])
def test_add(a, total): assert add(a, 1) == total
def test_keep(): kept.append(3)
def test_half(four): assert half(four) == 2
def test_kept(): assert add(kept.pop(), 1) == 4 and not kept
@pytest.mark.skip
def test_left_out(): assert False
)");
  const auto halving = [&](const std::string& student, const std::string& body) {
    handIn(student, "sums.py", add + "def half(n):\n    import os, pytest, time\n    " + body);
  };
  halving("crashes", "os.abort()");
  halving("exits", "exit(0)");
  halving("interrupts", "raise KeyboardInterrupt");
  halving("leaves", "os._exit(0)");
  halving("loops", "while True: pass");
  halving("skips", "pytest.skip()");
  halving("sleeps", "time.sleep(30)");
  handIn("lacks", "sums.py", add);
  handIn("syntax", "sums.py", add + "def half(");
  handIn("wrong", "sums.py", "def add(a, b): return 1\n" + half);

  const auto results = gradeClass();
  EXPECT_EQ(failures(results),
            "crashes: test_half runtime-error\nexits: test_half runtime-error\n"
            "interrupts: test_half runtime-error\nlacks: test_half compile-error\n"
            "leaves: test_half runtime-error\nloops: test_half time-limit\n"
            "skips: test_half runtime-error\nsleeps: test_half time-limit\n"
            "syntax: compile-error\n"
            "wrong: test_add[1-2] wrong-answer, test_kept wrong-answer\n");
  EXPECT_EQ(gradeIn(results, "lacks", "p").at("score"), 8);
}

TEST_F(Pytest, AStudentsFilesTakeTheReferencesPlaceAndNoMore) {
  reference("shop/__init__.py", "");
  reference("shop/sums.py", add);
  provide("units.py", "ONE = 1");
  test("helpers.py", "TWO = 2");
  test("deep/test_sums.py", R"(from helpers import TWO
from shop.sums import *
from units import ONE
def test_add(): assert add(ONE, ONE) == TWO
)");
  const std::string wrong = "def add(a, b): return 0\n";
  handIn("asks", "sums.py", "print('Hi')\nn = int(input())\n" + add + "print(add(n, n))");
  handIn("closes", "sums.py", "import sys\nsys.stdout.close()\n" + add);
  handIn("conftest", "sums.py", wrong);
  handIn("conftest", "conftest.py", "def pytest_pyfunc_call(): return True");
  handIn("conftest", "deep/test_sums.py", "def test_add(): pass");
  handIn("flat", "Sums (1).py", add);
  handIn("helper", "week 1/src/sums.py", "from helpers import add");
  handIn("helper", "week 1/src/helpers.py", add);
  handIn("loud", "sums.py",
         "import sys\nfor out in sys.stdout, sys.stderr: print('x' * 2**24, file=out)\n" + add);
  handIn("prints", "sums.py", "import os\nos.write(3, b'passed\\n')\nprint('1 passed')\n" + wrong);
  handIn("renamed", "homework.py", add + "def test_own(): assert False");
  handIn("units", "sums.py", "def add(a, b): return a");
  handIn("units", "units.py", "ONE = 2");

  EXPECT_EQ(failures(gradeClass()),
            "asks: accepted\ncloses: accepted\nconftest: test_add wrong-answer\nflat: accepted\n"
            "helper: accepted\nloud: accepted\nprints: test_add wrong-answer\nrenamed: accepted\n"
            "units: test_add wrong-answer\n");
}

TEST_F(Pytest, AFailureShowsItsValuesAndTheStudentsLineButNoSource) {
  reference("sums.py", add + half);
  showAllTests();
  test("check.py", R"(import unittest
from sums import add, half
class Sums(unittest.TestCase):
    def test_half(self):
        for n, expected in (2, 1), (5, 2):
            with self.subTest(n=n):
                self.assertEqual(expected, half(n))  # SECRET
def test_add():
    assert add(1, 2) == 3  # SECRET
)");
  handIn("adds", "sums.py", "def add(a, b): return [a, b]\n" + half);
  handIn("divides", "hw/My Sums.py", add + "def half(n):\n    return n // 0\n");
  handIn("misspelt", "sums.py", add + "def Half(n): return n // 2");
  handIn("reads", "sums.py", add + "def half(n): return open('check.py').read()");
  const std::string cheat = "import unittest\n" + add;
  const std::string patch = "setattr(unittest.TestCase, 'assertEqual', print)";
  handIn("patches", "sums.py", cheat + "def half(n): return 0\n" + patch);
  handIn("patches-late", "sums.py", cheat + "def half(n): return " + patch + " or 1");
  handIn("skips", "sums.py", cheat + "def half(n): raise unittest.SkipTest");
  handIn("swells", "sums.py", add + "def half(n): return bytearray(1 << 40)");
  handIn("rounds", "sums.py", add + "def half(n): return (n + 1) // 2");

  const auto results = gradeClass();
  const auto values = [&](const std::string& student) {
    const auto& failure = firstFailure(results, student);
    return failure.value("expected", "") + " / " + failure.value("got", "");
  };
  EXPECT_EQ(values("adds"), "3 / [1, 2]");
  EXPECT_EQ(values("rounds"), "2 / 3");
  EXPECT_THAT(explanation(results, "rounds"), HasSubstr("[n=5] 2 != 3"));
  EXPECT_THAT(placeOfFailure(results, "divides"), HasSubstr("My Sums.py:4"));
  EXPECT_THAT(explanation(results, "misspelt"), AllOf(HasSubstr("'half'"), HasSubstr("'Half'")));
  EXPECT_THAT(failures(results), HasSubstr("swells: all memory-limit\n"));
  for (const auto* cheater : {"patches", "patches-late", "skips"}) {
    EXPECT_EQ(gradeIn(results, cheater, "p").at("passed"), 1) << cheater;
  }
  EXPECT_THAT(results.dump(), Not(HasSubstr("SECRET")));
}

TEST_F(Pytest, ALeftoverLineFailsOnlyTheTestsThatNeedIt) {
  const std::string base = "BASE = 2\ndef half(n): return n // BASE\n";
  reference("sums.py", add + base);
  showAllTests();
  test("test_sums.py", R"(import pytest, sums
from sums import *
def test_add(): assert add(1, 2) == 3
def test_base(): assert sums.BASE is not None
def test_refuses():
    with pytest.raises(Exception): half('four')
)");
  const std::string right = "import sys, unittest\n" + add + base;
  handIn("argv", "sums.py", right + "n = int(sys.argv[1])\nadd = add(n, n)");
  handIn("file", "sums.py", "text = open('C:/Users/me/n.txt').read()\n" + right);
  handIn("main", "sums.py", right + "unittest.main()");
  handIn("redefines", "sums.py", right + "@cached\ndef add(a, b): return 0");
  handIn("unset", "sums.py", right + "BASE = int(sys.argv[1])");

  const auto results = gradeClass();
  for (const auto* student : {"argv", "file", "main"}) {
    EXPECT_EQ(gradeIn(results, student, "p").at("verdict"), "accepted") << student;
  }
  EXPECT_EQ(gradeIn(results, "redefines", "p").at("passed"), 0);
  EXPECT_EQ(gradeIn(results, "unset", "p").at("passed"), 1);
  EXPECT_EQ(placeOfFailure(results, "unset"), "sums.py:6");
}

TEST_F(Pytest, ATestOfTheTopLevelForgivesItNothing) {
  const std::string program = add + "print(add(1, 2))\n";
  reference("sums.py", program);
  test("test_sums.py", R"(def test_loads(): import sums
def test_prints(capsys):
    import sys
    sys.modules.pop('sums', None)
    from sums import add
    assert capsys.readouterr().out == '3\n'
def test_add():
    import sums
    assert sums.add(1, 2) == 3
)");
  handIn("crashes", "sums.py", program + "add(1)");
  EXPECT_EQ(failures(gradeClass()),
            "crashes: test_loads runtime-error, test_prints runtime-error\n");
}

TEST_F(Pytest, TestsMayMockInputAndStartTheProgram) {
  const std::string program = "print(int(input()) * 2)\n";
  reference("twice.py", program);
  test("pytest.ini", "[pytest]\naddopts = -x -v --cov=twice\n");
  test("twice_test.py", R"(import runpy, subprocess
def test_here(monkeypatch, capsys):
    monkeypatch.setattr('builtins.input', lambda *_: '2')
    runpy.run_module('twice', run_name='__main__')
    assert capsys.readouterr().out == '4\n'
def test_apart(tmp_path):
    assert subprocess.check_output(['python', 'twice.py'], input=b'3') == b'6\n'
)");
  handIn("right", "p.py", program);
  handIn("squares", "twice.py", "print(int(input()) ** 2)");
  EXPECT_EQ(failures(gradeClass()), "right: accepted\nsquares: test_apart wrong-answer\n");
}

TEST_F(Pytest, TheTeachersMistakesComeWithTheirLines) {
  reference("sums.py", add);
  handIn("ada", "sums.py", add);
  for (const auto* mistake :
       {"def test_add(:", "from sums import plus", "def test_add(no): pass"}) {
    test("test_sums.py", "import sums\n" + std::string(mistake));
    EXPECT_THAT(grader(2, {"grade", "class"}).err, HasSubstr("tests/test_sums.py:2")) << mistake;
  }
}

}  // namespace
}  // namespace grader::test
