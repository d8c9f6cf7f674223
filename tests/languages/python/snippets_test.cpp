#include <string>

#include "tests/languages/python/python_problem.hpp"

namespace grader::test {
namespace {

class PythonSnippets : public PythonProblem {
 protected:
  void snippets(const std::string& groups) const {
    problem("kind: snippet\nlanguages: [Python]\nlimits: {time: 300ms}\n", groups);
  }
};

TEST_F(PythonSnippets, EachStartsAfreshAndFailsAlone) {
  snippets(R"yaml(
  - {name: first, visible: true, cases: [{code: 'print(Account(1).number)', expect: '1'}]}
  - name: deposit
    visible: true
    cases: [{code: "a = Account(10)\na.deposit(5)\nprint(a.balance)", expect: '15'}]
  - {name: refuse, visible: true, cases: [{code: 'Account(-1)', expect: {throws: ValueError}}]}
  - name: caught
    visible: true
    cases: [{code: "try: print(fee(200))\nexcept Exception: print(2)", expect: '2'}]
  - {name: again, cases: [{code: 'print(Account(2).number)', expect: '1'}]}
)yaml");
  const std::string account = R"(class Overdrawn(ValueError): pass
class Account:
    opened = 0
    def __init__(self, balance):
        if balance < 0: raise Overdrawn
        Account.opened += 1
        self.number, self.balance = Account.opened, balance
    def deposit(self, amount):
)";
  const std::string fee = "def fee(amount): return amount // 100\n";
  const std::string right = account + "        self.balance += amount\n";
  handIn("crashes", "p.py", account + "        import os; os.abort()\n" + fee);
  handIn("divides", "p.py", account + "        1 / 0\n" + fee);
  handIn("exits", "p.py", account + "        import os; os._exit(0)\n" + fee);
  handIn("loops", "p.py", account + "        while True: pass\n" + fee);
  handIn("menu", "p.py",
         "print('Bank')\nname = input()\n" + right +
             "while True:\n    try: n = int(input())\n    except: print('again')\n" + fee);
  handIn("misspelt", "p.py", right + "def fees(amount): return 2\n");
  handIn("split", "hw/p.py", "from bank import Account\n" + fee);
  handIn("split", "hw/bank.py", right + "print('loaded')");
  handIn("unfinished", "p.py", account);

  const auto results = gradeClass();
  EXPECT_EQ(failures(results),
            "crashes: deposit runtime-error\ndivides: deposit runtime-error\n"
            "exits: deposit runtime-error\nloops: deposit time-limit\nmenu: accepted\n"
            "misspelt: caught compile-error\nsplit: accepted\nunfinished: compile-error\n");
  EXPECT_EQ(placeOfFailure(results, "divides"), "p.py:9");
  EXPECT_EQ(explanation(results, "misspelt"), "name 'fee' is not defined. Did you mean: 'fees'?");
}

TEST_F(PythonSnippets, SetOnlyTheVariablesThatTheyMeanTo) {
  snippets(R"yaml(
  - {name: own, cases: [{code: "table = 0\nprint(tax(1), table)", expect: '6 0'}]}
  - {name: constant, cases: [{code: "RATE = 5\nprint(tax(1))", expect: '15'}]}
  - {name: counter, cases: [{code: "calls = 7\ntax(1)\nprint(calls)", expect: '8'}]}
  - {name: mock, cases: [{code: "input = lambda: 'x'\nprint(ask())", expect: x}]}
  - {name: imported, cases: [{code: "from taxes import tax\nprint(tax(0))", expect: '4'}]}
  - {name: writes, cases: [{code: "print(open('left', 'w').write('x'))", expect: '1'}]}
  - {name: clean, cases: [{code: "import os\nprint(os.path.exists('left'))", expect: 'False'}]}
)yaml");
  provide("bands.py", "TABLE = [2, 3]");
  handIn("ada", "p.py", R"(from bands import TABLE as table
RATE, calls = 2, 0
def ask(): return input()
def tax(band):
    global calls
    calls += 1
    return table[band] * RATE
)");
  EXPECT_EQ(failures(gradeClass()), "ada: accepted\n");
}

TEST_F(PythonSnippets, TheWorkingFolderIsBesideTheSolutionsFile) {
  snippets(R"yaml(
  - {name: all, visible: true, cases: [{code: "save(3)\nprint(open('n').read())", expect: '3'}]}
)yaml");
  const std::string here = "import os, sys\nhere = os.path.dirname(__file__)\n";
  const std::string save = "def save(n): open(here + '/n', 'w').write(str(n))\n";
  handIn("alone", "p.py", here + save);
  handIn("divides", "p.py", here + "def save(n): n / 0");
  handIn("split", "p.py", here + "sys.path.insert(0, here)\nfrom store import save");
  handIn("split", "store.py", here + "print('loaded')\ninput()\n" + save);
  const auto results = gradeClass();
  EXPECT_EQ(failures(results), "alone: accepted\ndivides: all runtime-error\nsplit: accepted\n");
  EXPECT_EQ(placeOfFailure(results, "divides"), "p.py:3");
}

TEST_F(PythonSnippets, ASyntaxErrorInOneIsTheTeachers) {
  snippets("  - name: all\n    cases:\n      - code: print(1\n        expect: '1'\n");
  handIn("ada", "p.py", "def f(): pass");
  EXPECT_THAT(grader(2, {"grade", "class"}).err,
              AllOf(HasSubstr("tests.yaml:4"), HasSubstr("was never closed")));
}

}  // namespace
}  // namespace grader::test
