#include <gmock/gmock.h>

#include "tests/collect/coursework.hpp"

// What students do with the files that they are given, and what they leave beside them.
namespace grader::test {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;
using Handouts = Coursework;

const std::string withReference = "kind: program\nreference: ref/\n";
const std::string heldBack = ": holds the solution, but is replaced";
const std::string twoAnswers = "? more than one file could be the answer";

const std::string listMain = "#include \"list.h\"\nint main(void) { push(1); }\n";
const std::string listWork = "void push(int x) { x++; }\n";
const std::string listStub = "void push(int x) {}\n";

const std::string shelfApp = "class App { void main() { new Shelf().add(new Book()); } }\n";
const std::string shelfStub = "class Shelf { String add(Book b) { return \"// a\"; } }\n";
const std::string shelfWork = "class Shelf { String add(Book b) { return b.title; } }\n";
const std::string bookStub = "class Book {}\n";
const std::string bookWork = "class Book { String title; }\n";
const Files library{{"provided/App.java", shelfApp},
                    {"starter/Shelf.java", shelfStub},
                    {"starter/Book.java", bookStub},
                    {"ref/Shelf.java", shelfWork},
                    {"ref/Book.java", bookWork}};

TEST_F(Handouts, WorkInsideTheProvidedMainIsGradedUnderAnotherName) {
  set("lab", withReference,
      {{"provided/main.c", listMain},
       {"provided/list.h", "void push(int);"},
       {"starter/list.c", listStub},
       {"ref/list.c", listWork}});
  const std::pair inMain{"main.c", listWork + listMain};
  EXPECT_EQ(answer({inMain}), "own_main.c");
  EXPECT_EQ(answer({inMain}, "lab: {file: main.c}"), "own_main.c");
  EXPECT_EQ(answer({inMain, {"list.c", listStub}}), "own_main.c");
  EXPECT_EQ(spare({inMain, {"list.c", listStub}}), "");
  EXPECT_EQ(answer({inMain, {"list.c", listWork}}), "list.c");
  EXPECT_THAT(answer({{"main.c", "int main() { puts(\"1\"); }"}, {"list.c", listStub}}),
              StartsWith("- main.c: is replaced"));
}

TEST_F(Handouts, NoStubIsUsedForAClassInsideTheProvidedMain) {
  set("lab", withReference, library);
  const Files files{{"App.java", shelfApp + shelfWork + bookWork},
                    {"Shelf.java", shelfStub},
                    {"Book.java", bookStub}};
  EXPECT_EQ(answer(files), "own_App.java");
  EXPECT_EQ(spare(files), "");
  EXPECT_THAT(answer({{"App.java", "class App { static " + shelfWork + " void main() {} }"}}),
              HasSubstr(heldBack));
}

TEST_F(Handouts, WorkInsideAProvidedFileWaitsIfItCannotBeBuiltBesideIt) {
  const auto withMain = [&](const std::string& keys, const std::string& main) {
    set("lab", "kind: program\n" + keys,
        {{"provided/main.c", main}, {"provided/list.h", "void push(int);"}});
    return answer({{"main.c", listWork + main}});
  };
  EXPECT_EQ(withMain("rules: [{forbid: loops, in: push}]", listMain), "own_main.c");
  EXPECT_THAT(withMain("rules: [{forbid: loops}]", listMain), StartsWith("? main.c" + heldBack));
  EXPECT_THAT(withMain("build: {C: [-Werror]}", listMain), HasSubstr(heldBack));
  for (const auto* more : {"int count;", "void show() {}", "#include \"list.c\""}) {
    EXPECT_THAT(withMain("", listMain + more), HasSubstr(heldBack)) << more;
  }
  EXPECT_THAT(answer({{"list.h", listWork}}), StartsWith("? list.h" + heldBack));

  set("a", "kind: program\n", {{"provided/main.py", "from shapes import area\nprint(area())"}});
  choose({"a"});
  EXPECT_THAT(answer({{"main.py", "def area(): return 1\nprint(area())"}}), HasSubstr(heldBack));
}

TEST_F(Handouts, AStarterThatDefinesNothingGivesWayToo) {
  const std::string todo = "#pragma once\n// TODO\n";
  const std::string list = "template <class T> class List {};\n";
  const std::pair size{"size.h", "#define SIZE 3\n"};
  const Files files{{"list.h", todo}, {"list_rossi.h", list}, size};
  set("lab", "kind: program\n",
      {{"provided/main.cpp",
        "#include \"size.h\"\n#include \"list.h\"\nint main() { List<int> l; }"},
       {"starter/list.h", todo},
       {"starter/size.h", size.second}});
  EXPECT_EQ(answer(files), "list_rossi.h, size.h");
  set("lab", withReference, {{"ref/list.h", list}});
  EXPECT_EQ(answer(files), "list_rossi.h, size.h");
  EXPECT_EQ(spare(files), "");
  EXPECT_EQ(answer({{"list.h", todo}}), "- list.h" + unchanged);
}

TEST_F(Handouts, AStarterThatWasNotHandedInIsSpare) {
  set("lab", withReference, library);
  EXPECT_EQ(answer({{"src/Shelf.java", shelfWork}}), "src/Shelf.java");
  EXPECT_EQ(spare({{"src/Shelf.java", shelfWork}}), "src/Book.java");
  EXPECT_EQ(spare({{"Mine.java", shelfWork + bookWork}}), "");
  EXPECT_EQ(spare({{"Other.java", "class Other { Shelf shelf; }"}}), "");
  EXPECT_EQ(answer({{"Shelf.java", shelfStub}}), "- Shelf.java" + unchanged);
}

TEST_F(Handouts, TheStartersMainStartsAChangedPart) {
  const std::string stub = "def area(x):\n  pass\n";
  set("lab", "kind: program\n",
      {{"starter/main.py", "import shapes\nprint(shapes.area(input()))"},
       {"starter/shapes.py", stub}});
  EXPECT_EQ(answer({{"p/shapes.py", "def area(x): return x"}}), "p/main.py, p/shapes.py");
  EXPECT_EQ(answer({{"shapes.py", stub + "print(input())"}}), "shapes.py");
  EXPECT_EQ(answer({{"shapes.py", "# Ada\n" + stub}}), "- shapes.py" + unchanged);
}

TEST_F(Handouts, CommentsAndAPackageLineAreNoChange) {
  set("lab", withReference, library);
  for (const auto& text : {"package lab;\n" + shelfStub, "// Ada\n" + shelfStub + "/* Rossi */",
                           "/** Ada\n */ package a.b; " + replaced(shelfStub, "{ S", "{ /**/ S")}) {
    EXPECT_EQ(answer({{"Shelf.java", text}}), "- Shelf.java" + unchanged) << text;
  }
  EXPECT_EQ(answer({{"Shelf.java", replaced(shelfStub, "// a", "// b")}}), "Shelf.java");
  EXPECT_EQ(answer({{"Shelf.java", replaced(shelfStub, "// a", "//  a")}}), "Shelf.java");
  EXPECT_EQ(answer({{"Book.java", bookStub},
                    {"lab/Book.java", "package lab;\n" + bookStub},
                    {"lab/Shelf.java", "package lab;\n" + shelfWork}}),
            "lab/Shelf.java, lab/Book.java");
  EXPECT_THAT(submit({{"lab/App.java", "package lab;\n" + shelfApp},
                      {"lab/Shelf.java", "package lab;\n" + shelfWork}})
                  .warnings,
              IsEmpty());
}

TEST_F(Handouts, WhatLooksLikeACommentInAStringIsAChange) {
  for (const auto& [name, text] :
       Files{{"a.cpp", "int main() { puts(R\"x(\n)\"\n// TODO\n)x\"); }"},
             {"b.cpp", "int main() { f(1'000, \"it's // TODO\"); }"},
             {"c.py", "print(\"\"\"\n# TODO\n\"\"\")"},
             {"d.js", "console.log(`\n// TODO\n`)"}}) {
    set("lab", "kind: program\n", {{"starter/" + name, text}});
    EXPECT_EQ(answer({{name, replaced(text, "TODO", "done")}}), name);
    EXPECT_EQ(answer({{name, (name == "c.py" ? "# Ada\n" : "// Ada\n") + text}}),
              ("- " + name).append(unchanged));
  }
}

TEST_F(Handouts, AClassInAnotherPackageIsNoRivalOfTheOneThatIsTested) {
  const std::string account = "package bank; class Account { int n; }";
  set("lab", "kind: unit-tests\nreference: ref/\n",
      {{"tests/ATest.java", "package bank; import org.junit.Test; class ATest { Account a; }"},
       {"ref/bank/Account.java", account}});
  const auto beside = [&](const std::string& line) {
    return answer({{"bank/Account.java", account}, {"a/Account.java", line + "class Account {}"}});
  };
  EXPECT_EQ(beside("package lab1;"), "bank/Account.java");
  EXPECT_THAT(beside("package bank;"), StartsWith(twoAnswers));
  EXPECT_THAT(beside(""), StartsWith(twoAnswers));
}

std::string javaProgram(const std::string& name, const std::string& body) {
  return "class " + name + " { public static void main(String[] args) { " + body + " } }";
}

const std::string oneCase = "groups: [{name: g, cases: [{input: '', expect: 'Hello world!'}]}]";
const std::string twoCases =
    "groups: [{name: g, cases: [{input: '1', expect: '1'}, {input: '2', expect: '2'}]}]";

TEST_F(Handouts, AnIdesGreetingIsNoRivalUnlessItCouldBeTheAnswer) {
  const Files files{{"Main.java", javaProgram("Main", "System.out.println(\"Hello world!\");")},
                    {"Mine.java", javaProgram("Mine", "new Scanner(System.in);")}};
  set("lab", "kind: program\n", {{"tests.yaml", twoCases}});
  EXPECT_EQ(answer(files), "Mine.java");
  set("lab", "kind: program\n", {{"tests.yaml", oneCase}});
  EXPECT_THAT(answer(files), StartsWith(twoAnswers));
}

TEST_F(Handouts, ClassesThatShareOutTheFunctionsAreOneAnswer) {
  set("lab", "kind: function\nfunctions: [int f(int n), int g(int n)]\n", {});
  const std::pair first{"F.java", "class F { int f(int n) {} }"};
  EXPECT_EQ(answer({first, {"G.java", "class G { int g(int n) {} }"}}), "F.java, G.java");
  for (const auto* other : {"class G { int f(int n) {} int g(int n) {} }",
                            "class G { int f(int n) {} }", "class F { int g(int n) {} }"}) {
    EXPECT_THAT(answer({first, {"G.java", other}}), StartsWith(twoAnswers)) << other;
  }
}

TEST_F(Handouts, AMainThatOnlyTriesAnAnswerHoldsBackNoOtherProblem) {
  set("lab", withReference, library);
  set("echo", "kind: program\n", {{"tests.yaml", twoCases}});
  set("hello", "kind: program\n", {{"tests.yaml", oneCase}});
  const auto withMain = [&](const std::string& body) {
    return match({{"Shelf.java", shelfWork}, {"a/Main.java", javaProgram("Main", body)}});
  };
  EXPECT_FALSE(withMain("new Shelf();").contains("echo"));
  EXPECT_TRUE(withMain("new Shelf();").contains("hello"));
  for (const auto* body : {"new Shelf(System.in);", "new Shelf(args[0]);", "print(1);"}) {
    EXPECT_THAT(withMain(body)["echo"], HasSubstr("may be 'a/Main.java'")) << body;
  }
}

}  // namespace
}  // namespace grader::test
