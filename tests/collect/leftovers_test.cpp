#include "grader/collect/samples.hpp"
#include "tests/collect/classroom.hpp"

namespace grader::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;
using LeftoverFiles = ProgrammingClass;

const std::string doubler = "print(2 * int(input()))\n";
const std::string tripler = "print(3 * int(input()))\n";
const std::string twiceClass = "public class Twice { static int twice(int n) { return 2 * n; } }";

TEST_F(LeftoverFiles, ThatCouldBeWorkGoToTheTeacher) {
  for (const auto& [name, bytes] :
       Files{{"second.py", tripler},
             {"test.py", tripler},
             {"work.zip/Main.java", "class Main { static int trice(int n) { return 3 * n; } }"},
             {"second.c", "int mian() {}"},
             {"second.js", "console.log(3)"},
             {"Untitled.ipynb", "{\"cells\": []}"},
             {"answer.txt", "read n, write 3n"},
             {"homework.pdf", "%PDF-1.7"},
             {"second.tm", machine}}) {
    auto found = match({{"double.py", doubler}, {name, bytes}});
    EXPECT_EQ(found["double"], "double.py");
    for (const auto* id : {"triple", "twice", "thrice"}) {
      EXPECT_THAT(found[id], HasSubstr("the answer may be '" + name + "'")) << id;
    }
  }
}

TEST_F(LeftoverFiles, AreAskedAboutNoMoreOnceTheTeacherPlacesThem) {
  const Files files{{"first.py", doubler}, {"second.py", tripler}};
  EXPECT_THAT(match(files)["double"], HasSubstr("'first.py', 'second.py'"));
  EXPECT_EQ(match(files, "double: {file: first.py}, triple: {file: second.py}"),
            (Summary{{"double", "first.py"}, {"triple", "second.py"}}));
}

TEST_F(LeftoverFiles, ThatAreNoWorkLeaveAProblemMissing) {
  for (const auto& [name, bytes] : Files{{"README.txt", "Run it with print(x)"},
                                         {"notes.md", "It was hard"},
                                         {"input1.txt", "4"},
                                         {"table.csv", "1,2"},
                                         {"words.txt", "static def "},
                                         {"double.pdf", "%PDF-1.7"},
                                         {"double/scratch.py", "x = 1"},
                                         {"backup/first.py", "open('words.txt')\r\n" + doubler},
                                         {"test_it.py", "import unittest\nx = 1"},
                                         {"empty.py", "# to do"},
                                         {"main.py",
                                          "def print_hi(name):\n  print(f'Hi, {name}')\nif "
                                          "__name__ == '__main__':\n  print_hi('PyCharm')"},
                                         {"pch.cpp", "#include \"pch.h\""},
                                         {"doc/allclasses.html", "<html>"}}) {
    auto found = match({{"double.py", "open('words.txt')\n" + doubler}, {name, bytes}});
    found.erase("unmatched");
    EXPECT_EQ(found, (Summary{{"double", "double.py"}})) << name;
  }
}

TEST_F(LeftoverFiles, OfAnIdeAreNeverWork) {
  Files files{{"P/src/Twice.java", twiceClass}};
  for (const auto* name :
       {"src/module-info.java", "src/a/package-info.java", "CMakeLists.txt", "Makefile", "pom.xml",
        "triple.cbp", "triple.sln", "triple/triple.vcxproj.filters", "gradlew", "build.gradle.kts",
        "triple.xcodeproj/project.pbxproj", "bin/Twice.class", "Project1.exe", "lib/junit.jar"}) {
    files.emplace_back(std::string("P/") + name, "module static triple { }");
  }
  EXPECT_EQ(match(files), (Summary{{"twice", "P/src/Twice.java"}}));
  EXPECT_EQ(match({{"triple.sln", "x"}}), (Summary{{"unmatched", "triple.sln"}}));
}

TEST_F(LeftoverFiles, AreAllDoubtedWhenThereIsNothingElse) {
  for (const auto* name : {"README.md", "Main.class", "a.exe"}) {
    EXPECT_THAT(match({{name, doubler}})["triple"], HasSubstr(name));
  }
}

TEST_F(LeftoverFiles, MayBeAProblemsCompiledProgram) {
  EXPECT_EQ(match({{"Twice.java", twiceClass}, {"Twice.class", "x"}, {"Triple.class", "x"}}),
            (Summary{{"twice", "Twice.java"},
                     {"triple", "? Triple.class: is a compiled file, not source text"}}));
}

TEST_F(LeftoverFiles, MayLieInAProjectNamedForAnotherProblem) {
  const auto withMain = [&](const std::string& body) {
    return match({{"twice/Twice.java", twiceClass},
                  {"twice/Main.java", "class Main { void main() { " + body + " } }"}});
  };
  EXPECT_THAT(withMain("print(3 * read());")["triple"], HasSubstr("'twice/Main.java'"));
  EXPECT_THAT(withMain("Twice.twice(1);"), ElementsAre(Key("twice"), Key("unmatched")));
}

TEST_F(LeftoverFiles, MayHoldTheFunctionsOfSeveralProblems) {
  const std::string both = "def twice(n): return 2 * n\ndef thrice(n): return 3 * n\n";
  EXPECT_EQ(match({{"homework.py", both}}),
            (Summary{{"twice", "homework.py"}, {"thrice", "homework.py"}}));
  EXPECT_THAT(match({{"twice.py", both}})["thrice"], HasSubstr("the answer may be 'twice.py'"));
}

using MachinesLeftOver = Classroom;

TEST_F(MachinesLeftOver, HoldBackOnlyTheProblemsThatTheyCouldAnswer) {
  choose({"dadi", "scopa", "tris", "mastermind"});
  auto found = match({{"dadi.tm", machine}, {"prova.tm", otherMachine}, {"tris.txt", "See prova"}});
  EXPECT_THAT(found, ElementsAre(Key("dadi"), Key("scopa"), Key("tris"), Key("unmatched")));
  EXPECT_THAT(found["scopa"], HasSubstr("the answer may be 'prova.tm'"));
  EXPECT_THAT(found["tris"], HasSubstr("the answer may be 'prova.tm'"));
}

using CheckedFolders = ProgrammingClass;

TEST_F(CheckedFolders, GiveTheAnswerThatIsGraded) {
  handIn({{"ada/double.py", doubler},
          {"ada/draft.py", tripler + "#"},
          {"ada/triple/main.py", "import tools\n" + tripler},
          {"ada/triple/tools.py", "x = 1"},
          {"ada/triple/test_main.py", tripler},
          {"ada/Twice.java", twiceClass},
          {"bice.zip", pack({{"double.py", doubler}, {"triple.py", tripler}})}});
  auto graded = summaries();
  const auto checked = [&](const std::string& id, const std::string& path) {
    choose({id});
    return filesByProblem(readAnswer(catalog, {scratch / path}, languages))[id];
  };
  for (const auto* id : {"double", "triple", "twice"}) {
    EXPECT_EQ(checked(id, "class/ada"), graded["ada"][id]);
  }
  EXPECT_EQ(checked("triple", "class/ada/triple/"), "triple/main.py, triple/tools.py");
  EXPECT_EQ(checked("triple", "class/bice.zip"), graded["bice"]["triple"]);
  EXPECT_EQ(checked("triple", "class/ada/double.py"), "double.py");
  EXPECT_THAT(errorOf([&] { checked("twice", "class/bice.zip"); }),
              HasSubstr("holds no answer to twice"));
}

}  // namespace
}  // namespace grader::test
