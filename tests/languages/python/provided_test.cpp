#include <string>

#include "tests/languages/python/python_problem.hpp"

namespace grader::test {
namespace {

using PythonProvided = PythonProblem;

TEST_F(PythonProvided, ProvidedModulesPackagesAndDataReplaceTheStudents) {
  problem("kind: program\nreference: reference.py\nbuild: {Python: [-O]}\n",
          "  - {name: all, visible: true, cases: [{input: '4'}]}\n");
  provide("rates.py",
          "import os\nRATE = int(open(os.path.dirname(__file__) + '/rate.txt').read())");
  provide("rate.txt", "3");
  provide("shop/__init__.py", "");
  provide("shop/tax.py", "TAX = 1");
  const std::string program =
      "from rates import RATE\nfrom shop.tax import TAX\nassert False\n"
      "print(int(input()) * RATE + TAX)\n";
  folder.write("problems/p/reference.py", program);
  handIn("alone", "p.py", program);
  handIn("edited", "hw/p.py", program);
  handIn("edited", "hw/rates.py", "RATE = (");
  handIn("edited", "hw/rate.txt", "7");
  handIn("inside", "shop/p.py", "from .tax import TAX\nprint(int(input()) * 3 + TAX)");
  handIn("wrong", "p.py", "from rates import RATE\nprint(int(input()) * RATE)");

  EXPECT_EQ(outcomes(gradeClass()),
            "alone accepted 10\nedited accepted 10\ninside accepted 10\n"
            "wrong wrong-answer 0\n");
}

TEST_F(PythonProvided, AProvidedProgramImportsTheStudentsModuleByAnyName) {
  problem("kind: program\nreference: reference.py\n",
          "  - {name: all, visible: true, cases: [{input: '4'}]}\n");
  provide("main.py", "from geometry import area\nprint(area(int(input())))\n");
  const std::string area = "def area(side):\n    return side * side\n";
  folder.write("problems/p/reference.py", area);
  handIn("broken", "geometry.py", "def area(side:\n");
  handIn("copy", "Geometry (1).py", "from tools import square as area");
  handIn("copy", "tools.py", "def square(side): return side ** 2");
  handIn("named", "geometry.py", area + "if __name__ == '__main__':\n    print('demo')");
  handIn("own-main", "main.py", "print(16)");
  handIn("own-main", "geometry.py", "def area(side): return side");

  EXPECT_EQ(outcomes(gradeClass()),
            "broken compile-error 0\ncopy accepted 10\nnamed accepted 10\n"
            "own-main wrong-answer 0\n");
}

TEST_F(PythonProvided, AProvidedModuleThatDoesNotCompileCostsNobodyAMark) {
  problem("kind: program\n",
          "  - {name: all, visible: true, cases: [{input: '4', expect: '4'}]}\n");
  provide("rates.py", "RATE = 1\nTAX = (\n");
  handIn("ada", "p.py", "import rates\nprint(input())");

  const auto finished = runGrader({"grade", "class"}, folder);
  EXPECT_NE(finished.code, 0);
  EXPECT_THAT(finished.out + finished.err, HasSubstr("provided/rates.py:2"));
}

TEST_F(PythonProvided, NorDoesAFlagThatPythonRefuses) {
  problem("kind: program\nbuild: {Python: [-std=c99]}\n",
          "  - {name: all, cases: [{input: '4', expect: '4'}]}\n");
  handIn("ada", "p.py", "print(input())");

  const auto finished = runGrader({"grade", "class"}, folder);
  EXPECT_NE(finished.code, 0);
  EXPECT_THAT(finished.out + finished.err, HasSubstr("the problem's own flags"));
}

TEST_F(PythonProvided, AFunctionMayUseThem) {
  problem("kind: function\nfunctions: ['int tax(int n)']\nbuild: {Python: [-W, error]}\n",
          "  - {name: all, cases: [{input: 'tax(4)', expect: '12'}]}\n");
  provide("rates.py", "RATE = 3");
  provide("main.py", "from taxes import tax\nprint(tax(int(input())))");
  const std::string tax = "from rates import RATE\ndef tax(n): return n * RATE\n";
  handIn("logs", "p.py", "def tax(n): return open(__file__ + '.log', 'w').write('x' * n * 3)");
  handIn("right", "p.py", tax);
  handIn("warns", "p.py", "import warnings\ndef tax(n): return warnings.warn('old') or 12");
  EXPECT_EQ(outcomes(gradeClass()), "logs accepted 10\nright accepted 10\nwarns runtime-error 0\n");
}

}  // namespace
}  // namespace grader::test
