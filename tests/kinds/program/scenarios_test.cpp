#include "grader/base/text/strings.hpp"
#include "tests/support/own_problem.hpp"
#include "tests/support/schemas.hpp"

namespace grader::test {
namespace {

class Scenarios : public OwnProblem {
 protected:
  static const json& failureOf(const json& results, const std::string& student) {
    return gradeIn(results, student, "p").at("counterexample");
  }
};

const std::string wordCounter = R"py(import sys
try:
    count = len(open(sys.argv[1]).read().split())
except OSError:
    print("cannot open", sys.argv[1], file=sys.stderr)
    sys.exit(1)
print(count)
if input() == "y":
    open(sys.argv[2], "w").write(f"{count}\n")
)py";

const std::string countingCases = R"yaml(
- name: counts
  visible: true
  cases:
  - name: counts the words of a file
    args: ["it's/100%.txt", out.txt]
    input: "y"
    files: {"it's/100%.txt": "-a\\b\tc\n"}
    expect_files: [out.txt]
- name: refuses
  visible: true
  cases:
  - {args: [nowhere.txt], expect_stderr: {pattern: "cannot +open"}}
)yaml";

TEST_F(Scenarios, EachPartOfOneCanFailAndTheReferenceSuppliesTheRest) {
  problem("kind: program\nreference: count.py\n", countingCases);
  folder.write("problems/p/count.py", wordCounter);
  handIn("right", "p.py", wordCounter);
  handIn("code", "p.py", replaced(wordCounter, "exit(1)", "exit(0)"));
  handIn("err", "p.py", replaced(wordCounter, ", file=sys.stderr", ""));
  handIn("file", "p.py", replaced(wordCounter, "{count}", "{count + 1}"));
  handIn("nofile", "p.py", replaced(wordCounter, "\"y\"", "\"n\""));
  handIn("nofile", "out.txt", "2\n");
  handIn("right", "nowhere.txt", "a");
  handIn("threw", "p.py", replaced(wordCounter, "print(\"cannot", "pritn(\"cannot"));
  const auto results = gradeClass({"--lang", "it"});
  EXPECT_EQ(outcomes(results),
            "code wrong-answer 5\nerr wrong-answer 5\nfile wrong-answer 5\nnofile wrong-answer "
            "5\nright accepted 10\nthrew wrong-answer 5\n");
  EXPECT_EQ(failureOf(results, "code").at("check"), "exit code");
  EXPECT_EQ(explanation(results, "code"), "exited with code 0, and the case expects 1");
  EXPECT_EQ(explanation(results, "nofile"), "did not write the file out.txt");
  EXPECT_EQ(failureOf(results, "err").at("check"), "stderr");
  EXPECT_EQ(failureOf(results, "file").at("check"), "file out.txt");
  EXPECT_EQ(failureOf(results, "file").at("got"), "3");
  EXPECT_THAT(folder.read("reports/students/file.html"),
              AllOf(HasSubstr("counts the words of a file"), HasSubstr("il file out.txt"),
                    HasSubstr("printf")));
  EXPECT_THAT(validate("results", {folder / "reports/results.json"}), exitsWith(0));
  EXPECT_THAT(validate("suite", {folder / "problems/p/tests.yaml"}), exitsWith(0));

  const std::string command = failureOf(results, "file").at("command");
  EXPECT_EQ(run({"sh", "-c", command + "; cat out.txt it*/*"}, folder / "class/file").out,
            "2\n3\n-a\\b\tc\n");

  grader(0, {"export", "students", "home"});
  grader(0, {"check", "p", "class/right/p.py", "--problems", "home"});
  grader(1, {"check", "p", "class/code/p.py", "--problems", "home", "--explain", "quick"});
  grader(1, {"check", "p", "class/nofile/p.py", "--problems", "home", "--explain", "quick"});
}

TEST_F(Scenarios, AChangeToAnyPartOfOneRegrades) {
  handIn("ada", "p.py", "import sys\nprint(open(sys.argv[1]).read())");
  for (const auto& [given, verdict] : {std::pair{"args: [a], files: {a: x, b: y}", "accepted"},
                                       {"args: [b], files: {a: x, b: y}", "wrong-answer"},
                                       {"args: [b], files: {a: x, b: x}", "accepted"},
                                       {"args: [c]", "runtime-error"}}) {
    problem("kind: program\n", std::string("- {name: a, cases: [{expect: x, ") + given + "}]}");
    EXPECT_EQ(gradeIn(gradeClass(), "ada", "p").at("verdict"), verdict) << given;
  }
  folder.write("problems/p/provided/c", "x");
  EXPECT_EQ(outcomes(gradeClass()), "ada accepted 10\n");
}

TEST_F(Scenarios, ADialogueLooksAtEachReply) {
  problem("kind: program\n", R"yaml(
- name: a
  visible: true
  cases:
  - dialogue:
    - expect: {contains: Height}
    - send: "-1"
    - expect: {contains: Height}
    - send: "2"
    - expect: "# ##"
)yaml");
  const std::string right =
      "h = 0\nwhile h < 1:\n    h = int(input('Height: '))\nfor i in range(h):\n    print('#' * (i "
      "+ 1))\n";
  handIn("right", "p.py", right);
  handIn("pauses", "p.py", right + "input()");
  handIn("silent", "p.py", replaced(right, "'Height: '", ""));
  handIn("trusting", "p.py", replaced(right, "while h < 1", "if True"));
  handIn("hasty", "p.py", "print('Height: Height: # ##')");
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results),
            "hasty wrong-answer 0\npauses accepted 10\nright accepted 10\nsilent wrong-answer "
            "0\ntrusting wrong-answer 0\n");
  EXPECT_EQ(explanation(results, "hasty"), "ended without reading '-1'");
  EXPECT_EQ(failureOf(results, "silent").at("check"), "reply 0");
  EXPECT_EQ(failureOf(results, "trusting").at("check"), "reply 1");
  grader(0, {"export", "students", "home"});
  grader(0, {"check", "p", "class/pauses/p.py", "--problems", "home"});
  grader(1, {"check", "p", "class/trusting/p.py", "--problems", "home", "--explain", "quick"});
}

TEST_F(Scenarios, ADialogueEndsWhereTheReferenceDoesOrAfterAPause) {
  problem("kind: program\nreference: bye.py\n",
          "- {name: a, cases: [{dialogue: [{send: q}, {expect: {contains: bye}}]}]}");
  const std::string bye = "input()\nprint('bye')\n";
  folder.write("problems/p/bye.py", bye);
  handIn("pauses", "p.py", bye + "input('Press Enter')");
  handIn("stays", "p.py", bye + bye + bye);
  EXPECT_EQ(outcomes(gradeClass()), "pauses accepted 10\nstays wrong-answer 0\n");
}

TEST_F(Scenarios, PromptsAreLeftOutForTheReferenceToo) {
  problem("kind: program\nprompts: ignore\nreference: sum.py\n",
          "- {name: a, cases: [{input: \"1\\n2\"}, {input: \"3\\n4\", expect: 7}]}");
  folder.write("problems/p/sum.py", "print(int(input('a? ')) + int(input('b? ')))");
  handIn("bare", "p.py", "import sys\nprint(sum(map(int, sys.stdin.read().split())))");
  handIn("chatty", "p.c", R"c(#include <stdio.h>
int main(void) { int a, b; printf("Welcome!\nFirst: "); scanf("%d", &a); printf("Second: "); scanf("%d", &b); printf("%d", a + b); })c");
  handIn("enter", "p.py", "print(int(input()) + int(input()))\ninput('Press Enter')");
  handIn(
      "open", "p.py",
      "import sys\nprint(int(input()) + int(input()), end='', flush=True)\nsys.stdin.readline()");
  handIn("wordy", "p.py", "print('Sum:', int(input()) + int(input()))");
  EXPECT_EQ(outcomes(gradeClass()),
            "bare accepted 10\nchatty accepted 10\nenter accepted 10\nopen accepted 10\nwordy "
            "wrong-answer 0\n");
}

TEST_F(Scenarios, BytesOfAFolderOfCasesAllCount) {
  problem("kind: program\ncompare: bytes\n", "- {name: a, folder: cases/}");
  for (const auto& [name, bytes] :
       {std::pair{"10.in", "b\r\n"}, {"10.ANS", "b\r\n"}, {"2.in", "a "}, {"2.expected", "a "}}) {
    folder.write(std::string("problems/p/cases/") + name, bytes);
  }
  const std::string copy =
      "import sys\ndata = sys.stdin.buffer.read()\nsys.stdout.buffer.write(data)\n";
  handIn("right", "p.py", copy);
  handIn("more", "p.py", copy + "print()");
  handIn("less", "p.py", replaced(copy, "(data)", "(data.strip())"));
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results), "less wrong-answer 0\nmore wrong-answer 0\nright accepted 10\n");
  EXPECT_EQ(failureOf(results, "more").at("name"), "2");
  EXPECT_THAT(explanation(results, "more"),
              HasSubstr(R"(should end on line 1, where "\n" follows)"));
  EXPECT_THAT(explanation(results, "less"),
              HasSubstr(R"(ends on line 1, where " " should follow)"));
}

TEST_F(Scenarios, OnlyWhatIsExtractedCounts) {
  problem("kind: program\ncompare: {extract: '-?[0-9.]*[0-9]', tolerance: 0.01}\n",
          "- {name: a, cases: [{expect: 'Mean 2.5, most 4'}]}");
  handIn("free", "p.py", "print('media: 2.501; massimo: 4.')");
  handIn("more", "p.py", "print(2.5, 4, 1)");
  handIn("none", "p.py", "print('Mean, most')");
  handIn("order", "p.py", "print(4, 2.5)");
  EXPECT_EQ(outcomes(gradeClass()),
            "free accepted 10\nmore wrong-answer 0\nnone wrong-answer 0\norder wrong-answer 0\n");
}

TEST_F(Scenarios, ATeachersMistakeHasItsLineAndCause) {
  handIn("ada", "p.py", "print(1)");
  folder.write("problems/p/one.py", "print(1)");
  folder.write("problems/p/lone/1.out", "1");
  for (const auto& [keys, cases, cause] :
       {std::tuple{"", "cases: [{args: [a]}]", "checks nothing"},
        {"", "cases: [{expect_exit: any}]", "checks nothing"},
        {"", "cases: [{expect_files: [a]}]", "what each file is to hold"},
        {"", "cases: [{files: {../a: b}, expect: 1}]", "within the working folder"},
        {"", "cases: [{args: a b, expect: 1}]", "such as [a, b]"},
        {"", "cases: [{expect: {pattern: '(?=a)'}}]", "no regular expression"},
        {"", "cases: [{expect: {contains: ''}}]", "any output would pass"},
        {"", "cases: [{code: a, expect: 1}]", "only for problems of kind snippet"},
        {"", "tests: [a]", "only for problems of kind unit-tests"},
        {"", "folder: lone", "has no '1.in'"},
        {"compare: {extract: '[0-9]'}", "cases: [{expect: none}]", "finds nothing"},
        {"reference: one.py", "cases: [{expect_exit: 2}]", "the case expects 2"},
        {"reference: one.py", "cases: [{expect_files: [a]}]", "did not write the file a"},
        {"reference: one.py", "cases: [{expect: {contains: 2}}]", "the reference gives '1'"}}) {
    problem(std::string("kind: program\n") + keys, std::string("- {name: a, ") + cases + "}");
    EXPECT_THAT(grader(2, {"grade", "class"}).err,
                AllOf(HasSubstr("tests.yaml:2"), HasSubstr(cause)));
  }
}

}  // namespace

}  // namespace grader::test
