// From a student's folder to a verdict, with all the files that it holds.

#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class HandedIn : public OwnProblem {
 protected:
  void SetUp() override {
    problem("kind: program",
            "  - {name: all, cases: [{input: 4, expect: 8}, {input: 5, expect: 10}]}\n");
  }
};

TEST_F(HandedIn, ADataFileIsFoundButNeverTakesThePlaceOfTheInput) {
  handIn("opens", "p.py", "print(int(input()) * int(open('factor.txt').read()))");
  handIn("opens", "factor.txt", "2");
  handIn("prefers", "p.py",
         "import os\nprint(2 * int(open('input.txt').read() if os.path.exists('input.txt') else "
         "input()))");
  handIn("prefers", "input.txt", "4");
  EXPECT_EQ(outcomes(gradeClass()), "opens accepted 10\nprefers accepted 10\n");
}

TEST_F(HandedIn, ASpareFileThatTheLinkerNeedsIsShownWithTheSolution) {
  handIn("ada", "p.c",
         "#include <stdio.h>\nextern int factor;\nint main(void) { int n; scanf(\"%d\", &n); "
         "printf(\"%d\", n * factor); }");
  handIn("ada", "settings.c", "int factor = 2;");
  handIn("ada", "draft.c", "this is no C");
  for (int run = 0; run < 2; ++run) {
    const auto results = gradeClass();
    EXPECT_EQ(outcomes(results), "ada accepted 10\n");
    EXPECT_EQ(gradeIn(results, "ada", "p").at("sources").at(1).at("name"), "settings.c");
    EXPECT_EQ(studentIn(results, "ada").at("unmatched"), json::array({"draft.c"}));
  }
  grader(0, {"check", "p", "class/ada"});

  handIn("ada", "settings.c", "int factor = 3;");
  EXPECT_EQ(outcomes(gradeClass()), "ada wrong-answer 0\n");
}

}  // namespace
}  // namespace grader::test
