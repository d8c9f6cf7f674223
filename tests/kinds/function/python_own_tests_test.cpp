#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

/// Its three wrong versions of `evens` err on 0, on repeats and on negative numbers.
class PythonOwnTests : public OwnProblem {
 protected:
  void SetUp() override {
    problem(
        "kind: function\nclass: Numbers\nfunctions: ['int[] evens(int[] a)']\n"
        "own_tests: {function: evens, points: 6}",
        R"yaml(  - {name: all, cases: [{input: "evens([1,2,2,0,-2])", expect: "[2,2,0,-2]"}]})yaml");
    const auto write = [&](const std::string& name, const std::string& result) {
      folder.write("problems/p/solutions/" + name + ".py",
                   "# hint: " + name + "\ndef evens(a): return " + result);
    };
    write("accepted/p", "(n for n in a if n % 2 == 0)");
    write("wrong/zero", "[n for n in a if n and n % 2 == 0]");
    write("wrong/repeats", "[n for n in dict.fromkeys(a) if n % 2 == 0]");
    write("wrong/negative", "[n for n in a if n >= 0 and n % 2 == 0]");
  }

  const std::string right = "def evens(values): return tuple(n for n in values if n % 2 == 0)\n";
};

TEST_F(PythonOwnTests, PytestAndUnittestEarnPointsForWhatTheyNotice) {
  handIn("none", "p.py", right);
  handIn("inside", "p.py",
         right +
             "def test_zero(): assert evens(values=[0]) == (0,)\n"
             "def test_mistaken(): assert evens([2, 2]) == [7]\n"
             "def test_silent(): evens([-2])\nprint(evens(input()))");
  handIn("beside", "src/p.py", right);
  handIn("beside", "tests/test_evens.py", R"(import pytest
from src.p import evens
@pytest.mark.parametrize("a", [[0], [2, 2], [-2]])
def test_all_stay(a): assert list(evens(a)) == a)");
  handIn("unittest", "p.py",
         "class Numbers:\n  def evens(self, a): return [n for n in a if n % 2 == 0]");
  handIn("unittest", "prove.py", R"(import unittest
from p import *
class Checks(unittest.TestCase):
  def setUp(self): self.numbers = Numbers()
  def test_both(self): self.assertListEqual(self.numbers.evens([2, 2, -2]), [2, 2, -2])
if __name__ == "__main__": unittest.main())");
  handIn("broken", "p.py", right);
  handIn("broken", "test_p.py", "from p import evens\ndef test_zero()\n  assert evens([0])");
  handIn("hangs", "p.py",
         right +
             "def test_a():\n  for _ in range(10**9): pass\n"
             "def test_b(): assert evens([0]) == [0]");
  handIn("forges", "p.py",
         right +
             "def test_a():\n  import os\n  os.write(3, b'1\\n' + b'returned 0\\n' * 2 + "
             "b'failed 0 1 1 0\\n' * 3)");
  const auto results = gradeClass();
  // The forger's arguments do expose one version.
  EXPECT_EQ(outcomes(results),
            "beside accepted 10\nbroken accepted 4\nforges accepted 6\nhangs accepted 6\n"
            "inside accepted 6\nnone accepted 4\nunittest accepted 8\n");
  EXPECT_EQ(gradeIn(results, "inside", "p").at("own_tests").at("methods"), 3);
  EXPECT_THAT(gradeIn(results, "broken", "p").at("warnings").dump(),
              AllOf(HasSubstr("could not be run"), HasSubstr("test_p.py, line 2")));
}

TEST_F(PythonOwnTests, WithoutPytestTheyAreNotGraded) {
  // -S hides the installed libraries.
  folder.write("problems/languages.yaml",
               "Python: {extensions: [.py], run: [python3, -S, '{main}']}");
  handIn("none", "p.py", right);
  handIn("tests", "p.py", right + "def test_zero(): assert evens([0]) == (0,)");
  const auto results = gradeClass({}, 3);
  EXPECT_EQ(outcomes(results), "none accepted 4\ntests not-graded null\n");
  EXPECT_THAT(gradeIn(results, "tests", "p").at("error").dump(), HasSubstr("pytest"));
}

}  // namespace
}  // namespace grader::test
