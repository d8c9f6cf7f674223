#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

/// A wrong solution, and what is to be said of it.
struct PythonSlip {
  std::string student;
  std::string source;
  std::string said;
};

class ExplainedPython : public OwnProblem {
 protected:
  json gradeAll(const std::vector<PythonSlip>& slips, const std::string& depth) const {
    for (const auto& slip : slips) {
      handIn(slip.student, "p.py", slip.source);
    }
    return gradeClass({"--explain", depth});
  }

  /// `said` is the suspect's line and the start of its sentence, or `none`.
  json expectSuspects(const std::vector<PythonSlip>& slips,
                      const std::string& depth = "quick") const {
    auto results = gradeAll(slips, depth);
    for (const auto& [student, source, said] : slips) {
      const auto& grade = gradeIn(results, student, "p");
      EXPECT_EQ(grade.dump().find("broke off"), std::string::npos) << grade;
      const auto suspect = grade.value("suspect", json());
      EXPECT_THAT(suspect.is_null()
                      ? "none"
                      : suspect.at("line").dump() + ": " + suspect.at("why").get<std::string>(),
                  testing::StartsWith(said))
          << student;
    }
    return results;
  }

  static std::string lastWarningIn(const json& results, const std::string& student) {
    const auto& warning = gradeIn(results, student, "p").at("warnings").back();
    return warning.at("line").dump() + ": " + warning.at("message").get<std::string>();
  }

  /// `said` is each line that the repair changes, as it is afterwards.
  void expectRepairs(const std::vector<PythonSlip>& slips) const {
    const auto results = gradeAll(slips, "deep");
    for (const auto& [student, source, said] : slips) {
      const auto& grade = gradeIn(results, student, "p");
      std::string mended;
      for (const auto& edit : grade.value("/repair/edits"_json_pointer, json::array())) {
        std::string line(lines(source).at(edit.at("line").get<std::size_t>() - 1));
        const auto before = edit.at("before").get<std::string>();
        mended +=
            line.replace(line.find(before), before.size(), edit.at("after").get<std::string>()) +
            "\n";
      }
      EXPECT_EQ(mended, said) << student;
    }
  }

  void setSnippets() const {
    problem("kind: snippet\nlanguages: [Python]\nlimits: {memory: 32MiB}\n", R"yaml(
  - name: all
    cases:
      - {code: "print(unique([3, 1, 3, 2]))", expect: "[3, 1, 2]"}
      - {code: "print(unique([5, 4, 4, 4, 5, 0]))", expect: "[5, 4, 0]"}
      - {code: "print(unique([]))", expect: "[]"}
)yaml");
  }

  void setFunction() const {
    problem("kind: function\nfunctions: ['int place(int x, int[] seq)']\n", R"yaml(
  - name: all
    cases:
      - {input: "place(5, [1,5,9])", expect: "1"}
      - {input: "place(10, [1,5,9])", expect: "3"}
      - {input: "place(0, [1,5])", expect: "0"}
      - {input: "place(7, [1,5,9,11])", expect: "2"}
      - {input: "place(4, [])", expect: "0"}
)yaml");
  }

  void setProgram() const {
    problem("kind: program\nlimits: {time: 300ms}\n", R"yaml(
  - name: all
    visible: true
    cases:
      - {input: "4", expect: "Adding\nTotal: 10"}
      - {input: "6", expect: "Adding\nTotal: 21"}
)yaml");
  }

  void setPytest() const {
    folder.write("problems/p/problem.yaml",
                 "title: P\npoints: 10\nkind: unit-tests\nreference: solution/\n");
    folder.write("problems/p/solution/p.py", stack("def pop(self):\n  return self.items.pop()"));
    folder.write("problems/p/tests/test_p.py", R"(import pytest
from p import Stack
@pytest.fixture
def empty():
    return Stack()
def test_one(empty):
    empty.push(5)
    assert empty.pop() == 5
@pytest.mark.parametrize("items", [[7, 9, 4]])
def test_order(items):
    stack = Stack()
    while items:
        stack.push(items.pop())
    assert [stack.pop(), stack.pop()] == [7, 9]
)");
  }

  /// Its last method starts on line 6.
  static std::string stack(const std::string& method) {
    return "class Stack:\n def __init__(self):\n  self.items = []\n"
           " def push(self, item):\n  self.items.append(item)\n " +
           method + "\n";
  }

  /// Its body starts on line 4.
  static std::string unique(const std::string& body) {
    return "def unique(items):\n    seen = []\n    for item in items:\n" + body + "\n";
  }
};

TEST_F(ExplainedPython, SyntaxErrorsAndSnippetsGetTheirLines) {
  setSnippets();
  expectSuspects({
      {"colon", "def unique(items)\n    return items\n", "1: a `:` is missing"},
      {"bracket", "def unique(items):\n    return list(items\n",
       "2: the `(` on this line is never"},
      {"elseif", "if 1:\n    pass\nelse if 2:\n    pass\n", "3: Python writes `else if` as `elif`"},
      {"pasted", "def unique(items):\n\u00a0\u00a0return items[9]\n",
       "2: `items[9]` asks for a position"},
      {"misspelt", "\ndef uniqe(items):\n    return items\n",
       "2: found `uniqe`, expected `unique`"},
      {"shape", "def unique(a, b):\n    return a\n", "1: found `unique(a, b)`, but it is called"},
      {"name", unique("        sean.append(item)"),
       "4: nothing is called `sean`; the closest name is `seen`"},
      {"inplace", unique("        seen = seen.append(item)"),
       "4: `append` changes `seen` in place"},
      {"prints", unique("        seen += [item]\n    print(seen)"),
       "5: `unique` prints its answer here"},
      {"early", unique("        seen += [item]\n        return seen"),
       "5: the loop on line 3 is always left"},
      {"tuple", "def unique(items):\n    return tuple(dict.fromkeys(items))\n",
       "2: this returns a value of type `tuple`, where `list` is expected"},
      {"set", "def unique(items):\n    return list(set(items))\n", "2: a `set` does not keep"},
      {"deep", "def unique(items):\n    rest = items\n    return unique(rest)\n",
       "3: the calls made on this line"},
      {"none", "def unique(items):\n    return None\n", "2: this `return` gives back no value"},
      {"unclear", "def unique(items):\n    return items\n", "none"},
  });
}

TEST_F(ExplainedPython, FunctionsGetTheirLines) {
  setFunction();
  expectSuspects({
      {"misspelt", "def plase(x, seq):\n    return 0\n", "1: found `plase`, expected `place`"},
      {"shape", "def place(x):\n    return 0\n", "1: found `place(x)`, but it is called"},
      {"end",
       "def place(x, seq):\n    for i, it in enumerate(seq):\n        if x <= it:\n            "
       "return i\n",
       "4: `place` reaches its end without a `return`"},
      {"helper", "def part(x):\n    return x // 0\ndef place(x, seq):\n    return part(x)\n",
       "2: this line divides by zero"},
      {"half", "def place(x, seq):\n    if seq == () or []:\n        return 0\n    return seq[7]\n",
       "2: `[]` is compared with nothing here"},
  });
}

TEST_F(ExplainedPython, AnExceptionGetsItsFrameAndItsCauseAWarning) {
  setSnippets();
  const std::string start = "def unique(items):\n";
  const auto results = expectSuspects({
      {"tuple", start + " seen = ()\n for it in items:\n  seen.append(it)\n", "4: "},
      {"method", start + " seen = items.copy\n return seen[0]\n", "3: "},
      {"hides", start + " list = []\n return list(items)\n", "3: "},
      {"range", start + " for i in range(len(items) + 1):\n  print(items[i])\n", "3: "},
      {"while", start + " i = 0\n while i <= len(items):\n  print(items[i])\n  i += 1\n", "4: "},
      {"start", start + " seen = None\n seen.append(1)\n", "3: "},
      {"zero", start + " for i in range(3):\n  print(6 % i)\n", "3: this line divides by zero"},
      {"import", start + " return math.inf\n", "2: "},
      {"global", "calls = 0\n" + start + " seen = []\n calls += 1\n", "4: "},
      {"count", start + " for it in items:\n  if it:\n   n += 1\n", "4: "},
      {"filled", start + " for it in items:\n  out.append(it)\n return out\n", "3: "},
      {"none", "def part(x):\n print(x)\n" + start + " seen = part(items)\n return seen[0]\n",
       "2: `part` prints its answer here"},
      {"own", start + " for i in range(len(items)):\n  print(items[i + 1])\n",
       "3: `items[i + 1]` asks for a position"},
  });
  const std::map<std::string, std::string> causes{
      {"tuple", "2: `seen` is made a `tuple` here, but line 4 uses it as a `list`"},
      {"method", "2: `items.copy` is not called here"},
      {"hides", "2: `list` becomes a variable here"},
      {"range", "2: this loop goes too far: on line 3, `items[i]`"},
      {"while", "3: this loop goes too far: on line 4"},
      {"start", "2: `seen` starts as `None` here"},
      {"zero", "2: this loop sets `i` to 0"},
      {"import", "1: line 2 uses `math`, so it has to be imported"},
      {"global", "3: line 4 sets `calls`"},
      {"count", "2: `n` needs a first value"},
      {"filled", "2: `out` needs a first value"}};
  for (const auto& [student, cause] : causes) {
    EXPECT_THAT(lastWarningIn(results, student), testing::StartsWith(cause)) << student;
  }
}

TEST_F(ExplainedPython, ALineThatMayOnlyShowAMistakeIsNoSuspectOnceRepairsHaveFailed) {
  setSnippets();
  const std::string start = "def unique(items):\n";
  const auto results = expectSuspects(
      {{"shrunk", start + " while True:\n  items.pop()\n", "none"},
       {"position", start + " last = len(items)\n return items[last]\n", "none"},
       {"helper", start + " seen = []\n return merge(seen, items)\n", "none"},
       {"cause", start + " for i in range(3):\n  print(6 % i)\n", "2: this loop sets `i` to 0"}},
      "deep");
  for (const auto* student : {"shrunk", "position", "helper", "cause"}) {
    EXPECT_THAT(lastWarningIn(results, student), testing::StartsWith("3: ")) << student;
  }
}

TEST_F(ExplainedPython, WrongTruthValuesGetTheirLines) {
  problem("kind: function\nfunctions: ['boolean loud(string s)']\n", R"yaml(
  - {name: all, cases: [{input: 'loud("hey")', expect: "false"}]}
)yaml");
  expectSuspects({
      {"quoted", "def loud(s):\n return 'False'\n", "2: `'False'` is a text"},
      {"method", "def loud(s):\n if s.isupper:\n  return True\n return False\n",
       "2: `s.isupper` is not called here"},
      {"among", "def loud(s):\n for c in s:\n  if c in s:\n   return True\n",
       "3: `c` is taken from `s`"},
      {"stub", "def loud(s):\n 'To do'\n pass\n", "3: `loud` has not been written yet"},
  });
}

TEST_F(ExplainedPython, AFunctionThatMustPrintGetsItsLine) {
  problem("kind: function\nfunctions: ['void greet(string name)']\n", R"yaml(
  - {name: all, cases: [{input: 'greet("Ada")', expect: "Hello, Ada"}]}
)yaml");
  expectSuspects({{"returns", "def greet(name):\n    return 'Hello, ' + name\n",
                   "2: this returns the answer, but it has to be printed"}});
}

TEST_F(ExplainedPython, ProgramsGetTheirLinesAndKeepWhatTheyPrinted) {
  setProgram();
  const auto results = expectSuspects({
      {"hang",
       "print('Adding')\nfor i in range(10 ** 9 * (input() == '4')):\n    for j in range(3):\n     "
       "   pass\n",
       "2: this loop was still going round"},
      {"crash", "print('Adding')\nprint(input() + 1)\n", "2: `+` joins a `str` only to another"},
      {"word", "n = int(input())\nprint('Adding')\nprint('Totl:', n * (n + 1) // 2)\n",
       "3: this prints"},
      {"text", "n = input()\nprint('Adding')\nprint(n * (n + 1))\n", "3: "},
      {"uncalled", "def main():\n    print('Adding')\n", "2: the program ends here"},
      {"stuck", "n = int(input())\nwhile n == 4:\n    m = n\n",
       "2: nothing in this loop changes `n == 4`"},
      {"reads", "print('Adding')\nfor i in range(2):\n    input()\n", "3: this line asks for more"},
  });
  EXPECT_THAT(lastWarningIn(results, "text"), testing::StartsWith("1: `input` gives a text"));
  EXPECT_THAT(gradeIn(results, "crash", "p").dump(),
              testing::HasSubstr(R"(File \"p.py\", line 2)"));
  EXPECT_EQ(gradeIn(results, "hang", "p").at("counterexample").at("got"), "Adding");
}

TEST_F(ExplainedPython, PytestSuitesGetTheirLines) {
  setPytest();
  expectSuspects({
      {"end", stack("def pop(self):\n  self.items.pop()"), "7: `pop` reaches its end"},
      {"self", stack("def pop():\n  return 1"), "6: the method `pop` needs `self`"},
      {"misspelt", stack("def popp(self):\n  return 1"), "6: found `popp`, expected `pop`"},
  });
}

TEST_F(ExplainedPython, SnippetsAreRepaired) {
  setSnippets();
  expectRepairs({
      {"operator",
       unique("        if item in seen:\n            seen.append(item)\n    return seen"),
       "        if item not in seen:\n"},
      {"indent",
       unique("        if item not in seen:\n            seen.append(item)\n        return seen"),
       "    return seen\n"},
      {"both",
       unique("        if item not in seen\n            seen.append(item)\n    print(seen)"),
       "        if item not in seen:\n    return seen\n"},
      {"pair",
       unique("        seen.append(item)\n        if item in seen[:-1]: seen.pop()\n        kept = "
              "seen\n        return kept"),
       "    kept = seen\n    return kept\n"},
      {"empty", "def unique(items):\n    return\n", ""},
  });
}

TEST_F(ExplainedPython, DictionariesAndGroupsAreRepaired) {
  problem("kind: snippet\nlanguages: [Python]\n", R"yaml(
  - name: all
    cases:
      - {code: "print(tally('aab'))", expect: "[('a', 2), ('b', 1)]"}
      - {code: "print(tally('xyyy'))", expect: "[('x', 1), ('y', 3)]"}
)yaml");
  expectRepairs({
      {"key", "def tally(s):\n d = {}\n for c in s:\n  d[c] += 1\n return list(d.items())\n",
       "  d[c] = d.get(c, 0) + 1\n"},
      {"last",
       "def tally(s):\n out, was, n = [], s[0], 0\n for c in s:\n  if c != was:\n"
       "   out.append((was, n))\n   was, n = c, 0\n  n += 1\n return out\n",
       "  n += 1\n out.append((was, n))\n"},
  });
}

TEST_F(ExplainedPython, TextsAreNotPutInOrderToFitTheCases) {
  problem("kind: function\nfunctions: ['boolean same(string s)']\n", R"yaml(
  - name: all
    cases:
      - {input: 'same("ab a")', expect: "true"}
      - {input: 'same("aba")', expect: "true"}
      - {input: 'same("ab")', expect: "false"}
)yaml");
  expectRepairs(
      {{"spaces", "def same(s):\n s = s.lower()\n back = ''.join(reversed(s))\n return back == s\n",
        " s = s.replace(\" \", \"\").lower()\n"}});
}

TEST_F(ExplainedPython, FunctionsAreRepaired) {
  setFunction();
  const std::string start = "def place(x, seq):\n    i = 0\n";
  expectRepairs({
      {"bound", start + "    while i < len(seq) and seq[i] <= x:\n        i += 1\n    return i\n",
       "    while i < len(seq) and seq[i] < x:\n"},
      {"check", start + "    while seq[i] < x:\n        i += 1\n    return i\n",
       "    while i < len(seq) and seq[i] < x:\n"},
  });
}

TEST_F(ExplainedPython, ProgramsAreRepaired) {
  setProgram();
  expectRepairs({
      {"bound", "n = int(input())\nprint('Adding')\nprint('Total:', sum(range(n)))\n",
       "print('Total:', sum(range(n + 1)))\n"},
      {"word", "n = int(input())\nprint('adding')\nprint('Total:', n * (n + 1) // 2)\n",
       "print('Adding')\n"},
  });
}

TEST_F(ExplainedPython, PytestSuitesAreRepaired) {
  setPytest();
  expectRepairs(
      {{"end", stack("def pop(self):\n  self.items.pop()"), "  return self.items.pop()\n"}});
}

TEST(PythonSentences, AllHaveItalian) {
  const auto listed =
      run({"python3", inRepository("tests/explain/system/python_sentences.py"), "quick"},
          inRepository("grader/explain/python"));
  std::string book;
  for (const auto& file : listFolder(inRepository("grader/report/wording/it"))) {
    book += readFile(file.path());
  }
  ASSERT_GT(lines(listed.out).size(), 60) << listed;
  for (const auto sentence : lines(listed.out)) {
    EXPECT_TRUE(contains(book, "\"" + std::string(sentence) + "\":")) << sentence;
  }
}

}  // namespace
}  // namespace grader::test
