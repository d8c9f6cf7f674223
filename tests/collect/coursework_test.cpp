#include "tests/collect/coursework.hpp"

#include <gmock/gmock.h>

#include "grader/collect/listing.hpp"
#include "grader/collect/samples.hpp"

namespace grader::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string driver = "#include \"list.h\"\nint main(void) { push(1); sort(); }\n";
const std::string pushes = "#include \"list.h\"\nvoid push(int x) { x++; }\n";
const std::string sorts = "void sort(void) { return; }\n";

class ProvidedMain : public Coursework {
 protected:
  ProvidedMain() {
    set("lab", "kind: program\n",
        {{"provided/main.c", driver}, {"provided/list.h", "void push(int);\nvoid sort(void);\n"}});
  }
};

TEST_F(ProvidedMain, TheSolutionIsTheFilesThatItCalls) {
  EXPECT_EQ(answer({{"list.c", pushes}, {"order.c", sorts}, {"draft.c", "int f() {"}}),
            "list.c, order.c");
  EXPECT_EQ(answer({{"mine.c", pushes + "int main() {}"}, {"try.c", "int main() { push(2); }"}}),
            "mine.c");
  EXPECT_THAT(answer({{"a.c", pushes}, {"b.c", pushes + sorts}}),
              StartsWith("? more than one file could be the answer: 'a.c', 'b.c'"));
  EXPECT_EQ(answer({{"a.c", pushes}, {"b.c", pushes + "//"}, {"c.c", sorts}}, "lab: {file: b.c}"),
            "b.c, c.c");
}

TEST_F(ProvidedMain, AFileWithAProvidedPathIsReplacedWhereverTheProjectLies) {
  const Files files{{"v1/main.c", driver + pushes},
                    {"v1/main (1).c", driver},
                    {"v1/list.h", "int other;"},
                    {"v1/list.c", pushes}};
  EXPECT_EQ(match(files), (Summary{{"lab", "v1/list.c"}}));
  EXPECT_EQ(spare(files), "");
  const auto warnings = submit(files).warnings;
  ASSERT_EQ(warnings.size(), 2);
  EXPECT_THAT(describe(warnings[0]), StartsWith("v1/main.c: is replaced by the problem's own"));

  EXPECT_THAT(answer({{"main.c", driver + "int cheat() {}"}}), StartsWith("- main.c: is replaced"));
  EXPECT_THAT(answer({{"lab.c", driver}}), StartsWith("- lab.c: is one of the problem's own"));
}

TEST_F(Coursework, AModuleInAPackageIsNotTheProvidedOneOfItsName) {
  set("lab", "kind: program\n", {{"provided/util.py", "x = 1"}});
  EXPECT_EQ(answer({{"lab.py", "from mine import util\ninput()"}, {"mine/util.py", "y = 2"}}),
            "lab.py, mine/util.py");
  EXPECT_EQ(answer({{"lab.py", "import util\ninput()"}, {"util.py", "input()"}}), "lab.py");
}

TEST_F(Coursework, AProvidedLibrarysMainLeavesTheStudentsTheirOwn) {
  const std::string withMain = " { public static void main(String[] a) { StdIn.read(); } }";
  set("lab", "kind: program\n", {{"provided/StdIn.java", "class StdIn" + withMain}});
  EXPECT_EQ(
      answer({{"StdIn.java", "class StdIn" + withMain}, {"Mine.java", "class Mine" + withMain}}),
      "Mine.java");
}

TEST_F(Coursework, AnUnchangedStarterIsMissingAndNoRival) {
  const std::string starter = "int main(void) {\n  // TODO\n}\n";
  const std::string work = "int main(void) { puts(\"hi\"); }\n";
  set("hello", "kind: program\n",
      {{"starter/hello.c", starter}, {"starter/task.pdf", "%PDF-1.4\n"}});

  EXPECT_EQ(answer({{"hello.c", starter}, {"task.pdf", "%PDF-1.4\n"}}), "- hello.c" + unchanged);
  EXPECT_EQ(answer({{"me.c", "\xEF\xBB\xBFint main(void) { \r\n  // TODO\r\n}\r\n\r\n"}}),
            "- me.c" + unchanged);
  EXPECT_EQ(answer({{"hello/hello.c", starter},
                    {"hello/README.md", "No time"},
                    {"hello/hello.exe", "MZ"},
                    {"hello/test_hello.c", work}}),
            "- hello/hello.c" + unchanged);
  EXPECT_THAT(answer({{"hello.c", starter}, {"mine.pdf", "%PDF-1.5\n"}}), StartsWith("? "));
  EXPECT_THAT(matchListing({{submit({{"hello.c", starter}})}}, catalog.chosen),
              HasSubstr("missing: hello.c" + unchanged));

  for (const auto* name : {"hello (1).c", "mine.c", "work/hello.c"}) {
    EXPECT_EQ(match({{"hello.c", starter}, {name, work}}), (Summary{{"hello", name}}));
  }
  EXPECT_EQ(answer({{"hello.c", starter}}, "hello: {file: hello.c}"), "hello.c");
}

TEST_F(Coursework, AnUnchangedFileStillServesAChangedOne) {
  const std::string start = "import shapes\nprint(shapes.area(input()))\n";
  const std::string stub = "def area(x):\n  pass\n";
  set("lab", "kind: program\n",
      {{"starter/main.py", start + "open('n.txt')"},
       {"starter/shapes.py", stub},
       {"starter/n.txt", "1"}});
  const std::pair first{"main.py", start + "open('n.txt')"};
  EXPECT_EQ(answer({first, {"shapes.py", stub}, {"n.txt", "1"}}), "- main.py" + unchanged);
  EXPECT_EQ(answer({first, {"shapes.py", stub + "x = 1"}}), "main.py, shapes.py");
  EXPECT_EQ(answer({first, {"shapes.py", stub}, {"n.txt", "2"}}), "main.py, shapes.py");
  EXPECT_EQ(answer({{"main.py", start}, {"shapes.py", stub}}), "main.py, shapes.py");
  EXPECT_EQ(solution({first, {"shapes.py", stub}, {"shapes (1).py", "def area(x): return 1"}})
                .files.at(1)
                .bytes,
            "def area(x): return 1");
}

TEST_F(Coursework, OneProblemsFilesMayBeTheAnswerToAnother) {
  const std::string first = "int main() { return 0; }";
  set("a", "kind: program\n", {});
  set("b", "kind: program\n", {{"starter/main.c", first}});
  set("c", "kind: program\n", {{"provided/main.c", driver}, {"starter/list.c", "void push() {}"}});
  const auto submission = submit({{"a/main.c", first}, {"b/main.c", first}, {"list.c", pushes}});
  EXPECT_EQ(filesByProblem(submission), (Summary{{"a", "a/main.c"}, {"c", "list.c"}}));
  EXPECT_THAT(describe(submission.absences.at("b")), HasSubstr(unchanged));

  choose({"a"});
  EXPECT_EQ(match({{"list.c", pushes}}), Summary());
  EXPECT_EQ(answer({{"main.c", "int main() { return 1; }"}}), "main.c");
}

TEST_F(Coursework, CheckAndSamplesFollowTheSameRules) {
  const std::string stub = "void push(int x) {}\n";
  set("lab", "kind: program\n",
      {{"provided/main.c", driver},
       {"starter/list.c", stub},
       {"solutions/wrong/idle.c", stub},
       {"solutions/wrong/two/list.c", pushes},
       {"solutions/wrong/two/main.c", driver},
       {"solutions/wrong/two/order.c", "// hint: Sort it\n" + sorts},
       {"ref/list.c", pushes},
       {"ref/order.c", sorts}});
  set("lab", "kind: program\nreference: ref/\n", {});
  const auto samples = readSamples(catalog.chosen[0], "wrong", languages);
  ASSERT_EQ(samples.size(), 2);
  EXPECT_EQ(samples[0].solution.files.at(0).name, "idle.c");
  EXPECT_EQ(filesByProblem({.entries = {{"", samples[1].solution}}})[""], "list.c, order.c");
  EXPECT_EQ(samples[1].hint, "Sort it");

  for (const auto* path : {"problems/lab/starter", "problems/lab/starter/list.c"}) {
    const auto checked = readAnswer(catalog, {scratch / path}, languages);
    EXPECT_TRUE(checked.entries.empty());
    EXPECT_THAT(describe(checked.absences.at("lab")), HasSubstr(unchanged));
  }
}

const std::string stackTests = "from stack import Stack\ndef test_push():\n  Stack().push(1)\n";
const std::string stackStub = "class Stack:\n  def push(self, x):\n    pass\n";
const std::string stackWork = "class Stack:\n  def push(self, x):\n    self.top = x\n";

class TestedByPytest : public Coursework {
 protected:
  TestedByPytest() {
    set("lab", "kind: unit-tests\nreference: solution/\n",
        {{"tests/test_stack.py", stackTests},
         {"starter/stack.py", stackStub},
         {"solution/stack.py", stackWork}});
  }
};

TEST_F(TestedByPytest, TestsAndDriversDoNotConfuseTheChoice) {
  const Files files{{"stack.py", stackWork},
                    {"test_stack.py", stackTests + stackStub},
                    {"conftest.py", stackStub},
                    {"main.py", "import stack\ninput()"},
                    {"old.py", stackStub + "#"}};
  EXPECT_EQ(answer(files), "stack.py");
  EXPECT_EQ(spare(files), "main.py");
  EXPECT_THAT(answer({{"test_stack.py", stackTests}}), StartsWith("- test_stack.py: is one of"));
  EXPECT_THAT(answer({{"stack.py", stackWork}, {"stack (1).py", stackWork + "x = 1"}}),
              StartsWith("? more than one file"));
}

TEST_F(TestedByPytest, TheStartersFileGivesWayToWorkUnderAnotherName) {
  const Files files{{"stack.py", stackStub}, {"rossi.py", stackWork}};
  EXPECT_EQ(answer(files), "rossi.py");
  EXPECT_EQ(spare(files), "");
  EXPECT_EQ(answer({{"stack.py", stackStub}, {"main.py", "import stack\ninput()"}}),
            "- stack.py" + unchanged);
}

TEST_F(TestedByPytest, TheModelsNamesAndClassesAreTheProblems) {
  set("other", "kind: program\n", {});
  EXPECT_EQ(match({{"Stack (1).py", stackWork}}), (Summary{{"lab", "Stack.py"}}));
  EXPECT_EQ(match({{"rossi.py", stackWork}}), (Summary{{"lab", "rossi.py"}}));

  set("stack", "kind: program\n", {});
  EXPECT_EQ(match({{"lab/stack.py", stackWork}, {"stack.py", "input()"}}),
            (Summary{{"lab", "lab/stack.py"}, {"stack", "stack.py"}}));
  EXPECT_THAT(answer({{"stack.py", stackWork}}), StartsWith("? no file is named for it"));
  choose({"lab"});
  EXPECT_EQ(answer({{"stack.py", stackWork}}), "stack.py");
}

TEST_F(Coursework, OneOfSeveralWantedClassesClaimsNothing) {
  const std::string node = "class Node: pass\n";
  set("lab", "kind: unit-tests\nreference: solution/\n",
      {{"tests/test_stack.py", stackTests + "from node import Node"},
       {"solution/node.py", node},
       {"solution/stack.py", stackWork}});
  set("other", "kind: program\n", {});
  EXPECT_THAT(match({{"rossi.py", node + "input()"}})["other"], StartsWith("? "));
}

TEST_F(Coursework, SnippetsSayWhichClassesMakeTheSolution) {
  set("lab", "kind: snippet\nlanguages: [Java]\n",
      {{"tests.yaml",
        "groups: [{name: g, cases: [{code: 'new Shop().add(new Item());', expect: '1'}]}]"}});
  EXPECT_EQ(answer({{"Shop.java", "class Shop { class Node {} Till till; }"},
                    {"a/Thing.java", "package a; public class Item<T> { class Node {} }"},
                    {"Till.java", "class Till {}"},
                    {"Main.java", "class Main { public static void main(String[] a) { Shop"},
                    {"ShopTest.java", "import org.junit.Test; class ShopTest { Shop shop; }"}}),
            "Shop.java, a/Thing.java, Till.java");
  EXPECT_EQ(answer({{"Negozio.java", "class Negozio {}"}, {"Cosa.java", "class Cosa {}"}}),
            "Cosa.java, Negozio.java");
}

TEST_F(Coursework, HeadersAloneAreCppUnlessTheProblemSaysC) {
  const Files tests{
      {"tests/t.cpp", "#include <gtest/gtest.h>\nTEST(A, B) { ds::Stack s; ds::Queue q; }"},
      {"solution/stack.h", "namespace ds { template <class T> class Stack {}; }"},
      {"solution/queue.h", "namespace ds { struct Queue { int size(); }; }"},
      {"solution/queue.cpp", "int ds::Queue::size() { return 0; }"}};
  set("lab", "kind: unit-tests\nreference: solution/\n", tests);
  const Files headers{{"pila.h", tests[1].second}, {"queue.h", tests[2].second}};
  EXPECT_EQ(answer(headers), "queue.h, pila.h");
  EXPECT_EQ(solution(headers).language->name, "C++");
  const auto reference =
      readSolution(catalog.chosen[0], {scratch / "problems/lab/solution"}, languages);
  EXPECT_EQ(filesByProblem({.entries = {{"", reference}}})[""], "queue.cpp, queue.h, stack.h");

  set("lab", "kind: unit-tests\nreference: solution/\nlanguages: [C]\n", {});
  EXPECT_EQ(solution({{"stack.h", "int top;"}}).language->name, "C");
}

}  // namespace
}  // namespace grader::test
