#include "tests/support/own_problem.hpp"
#include "tests/support/reading.hpp"

namespace grader::test {
namespace {

class UnitTestProblems : public OwnProblem {
 protected:
  void SetUp() override {
    grader(0, {"new", "p", "--kind", "unit-tests"});
    handIn("right", "stack.py", folder.read("problems/p/solutions/accepted/linked.py"));
    handIn("queue", "stack.py", folder.read("problems/p/solutions/wrong/queue_order.py"));
  }
};

TEST_F(UnitTestProblems, StudentsSeeFailuresAndNeverAHiddenTestsSource) {
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results), "queue wrong-answer 5\nright accepted 10\n");
  EXPECT_THAT(gradeIn(results, "queue", "p").at("counterexample").at("name").get<std::string>(),
              HasSubstr("test_last_in_is_first_out"));
  EXPECT_THAT(folder.read("reports/students/queue.html"),
              AllOf(HasSubstr("the first to be popped"), Not(HasSubstr("range(3)"))));

  for (const auto* secret : {"test_edges.py~", "test_edges.py.bak", "answers.txt"}) {
    folder.write(std::string("problems/p/tests/") + secret, "secret");
  }
  folder.write("problems/p/tests/helper.py", "");
  folder.write("problems/p/tests/conftest.py", "import helper\n");
  grader(0, {"export", "students", "home"});
  EXPECT_THAT(filesUnder(folder / "home/p"),
              testing::UnorderedElementsAre("problem.yaml", "statement.md", "tests.yaml",
                                            "tests/test_examples.py", "tests/conftest.py",
                                            "tests/helper.py"));
  EXPECT_THAT(grader(0, {"check", "p", "class/queue", "--problems", "home"}).out,
              HasSubstr("2 of 2 cases"));
}

TEST_F(UnitTestProblems, AChangedTestRegradesAndOneThatIsSkippedIsLeftOut) {
  std::filesystem::remove(folder / "problems/p/tests.yaml");
  EXPECT_EQ(outcomes(gradeClass()), "queue wrong-answer 7.5\nright accepted 10\n");
  const std::string tests = "problems/p/tests/test_edges.py";
  folder.write(tests,
               "import pytest\ndef test_last_in_is_first_out(): pass\ndef "
               "test_an_empty_stack_cannot_pop(): pass\n"
               "@pytest.mark.skip\ndef test_later(): assert False\n");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results), "queue accepted 10\nright accepted 10\n");
  EXPECT_EQ(gradeIn(results, "queue", "p").at("total"), 4);

  folder.write(tests, "\n\ndef test_wrong(): assert 1 == 2\n");
  EXPECT_THAT(grader(2, {"grade", "class"}).err,
              AllOf(HasSubstr("tests/test_edges.py:3"), HasSubstr("the reference fails the test")));
}

TEST_F(UnitTestProblems, AFileWithHiddenTestsStaysWithTheTeacher) {
  folder.write("problems/p/tests.yaml",
               "groups: [{name: a, visible: true, tests: [test_examples, test_last*]}]");
  EXPECT_THAT(grader(0, {"export", "students", "home"}).err, HasSubstr("holds hidden ones too"));
  EXPECT_FALSE(std::filesystem::exists(folder / "home/p/tests/test_edges.py"));
}

}  // namespace

}  // namespace grader::test
