#include "tests/serve/hand_in/system/handing_in.hpp"

namespace grader::test::hand_in {
namespace {

TEST_F(HandingIn, AVisibleTestGivesFeedbackWithoutTheHiddenOnesOfItsFile) {
  grader(0, {"new", "stack", "--kind", "unit-tests"});
  std::filesystem::remove_all(folder / "problems/stack/tests");
  folder.write("problems/stack/tests.yaml",
               "groups: [{name: examples, visible: true, tests: [test_shown, 'test_rows[1]']}]");
  folder.write("problems/stack/tests/more.py", "EXTRA = 'SECRET'\n");
  folder.write("problems/stack/tests/test_all.py", R"("""SECRET"""
from __future__ import annotations
import pytest
from more import EXTRA
from stack import Stack

WORDS = ["SECRET è"]  # WORDS and EXTRA are for the hidden tests.
WORDS.append("SECRET")

class TestStack:
    def setup_method(self): self.stack = Stack()
    def fill(self): return WORDS, EXTRA
    def test_SECRET(self): assert self.fill()
    def test_shown(self): assert self.stack is not None

@pytest.mark.parametrize("word", [1, "SECRET"])
def test_rows(word): pass
)");
  serve({"--only", "stack"});
  const auto lost = AllOf(HasSubstr("no feedback from these visible tests"),
                          HasSubstr("test_rows[1]. The cause: they have their code in common"));
  EXPECT_THAT(server->errors(), lost);
  EXPECT_THAT(fetch(server->desk).body, lost);

  const auto secret = handIn("Prova", R"(import os, sys
class Stack:
    def __init__(self):
        tests = sys._getframe(1).f_globals
        seen = repr([tests, vars(tests["TestStack"]), os.listdir(os.path.dirname(tests["__file__"]))])
        raise ValueError(["found", *(n for n in ("test_shown", "SEC" "RET", "more.py") if n in seen)])
)",
                             "stack");
  EXPECT_THAT(
      awaitPage(server->students + secret, "ValueError: ["),
      AllOf(testing::ContainsRegex("ValueError: \\[[^,]*found[^,]*, [^,]*test_shown[^,]*\\]"),
            Not(HasSubstr("SECRET"))));
}

TEST_F(HandingIn, MarksFollowNamesakesWhoAreJoinedAndParted) {
  folder.write("problems/flip/tests.yaml",
               replaced(folder.read("problems/flip/tests.yaml"), "visible: true, ", ""));
  EXPECT_THAT(serve().errors(), HasSubstr("flip: no group has `visible: true`"));
  handIn("Prova", flipsAll);
  handIn("Prova", flipsTwoOnes, "flop");
  awaitPage(server->teacher + "marking/state", "prova-ada-2");
  folder.write("reports/adjustments.yaml", "prova-ada-2: {flop: {change: +2, reason: Close}}\n");
  const auto marked = [&] { return totals({"--adjustments", "reports/adjustments.yaml"}); };

  decide({{"action", "same"}, {"student:prova-ada", "on"}, {"student:prova-ada-2", "on"}});
  EXPECT_EQ(marked(), (Totals{{"prova-ada", 15}}));
  EXPECT_THAT(folder.read("reports/adjustments.yaml"), Not(HasSubstr("prova-ada-2")));
  serve();
  decide({{"action", "undo"}, {"student:prova-ada-2", "on"}});
  EXPECT_EQ(marked(), (Totals{{"prova-ada", 10}, {"prova-ada-2", 5}}));
}

}  // namespace
}  // namespace grader::test::hand_in
