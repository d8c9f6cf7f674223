#include "grader/base/text/strings.hpp"
#include "grader/collect/samples.hpp"
#include "tests/collect/classroom.hpp"

namespace grader::test {
namespace {

using ::testing::HasSubstr;

std::string namesOf(const std::vector<SourceFile>& files) {
  std::vector<std::string> names;
  std::ranges::transform(files, std::back_inserter(names), &SourceFile::name);
  return joined(names);
}

class ProgramFiles : public ProgrammingClass {
 protected:
  Solution solutionOf(const Files& files, const std::string& adjustments = "") {
    return std::get<Solution>(submit(files, adjustments).entries.at("double"));
  }

  /// Its own files, and then the spare ones.
  std::string sourcesOf(const Files& files, const std::string& adjustments = "") {
    const auto solution = solutionOf(files, adjustments);
    return namesOf(solution.files) + " | " + namesOf(solution.spare);
  }

  std::string dataOf(const Files& files) { return namesOf(solutionOf(files).data); }
};

TEST_F(ProgramFiles, OtherSourcesOfTheFamilyAreSpareNearestFirst) {
  EXPECT_EQ(sourcesOf({{"a.c", "int far;"},
                       {"double/lib/settings.c", "int factor = 3;"},
                       {"double/main.c", "extern int factor;\nint main() { return factor; }"},
                       {"double/notes.py", "x = 1"},
                       {"double/settings.c", "int factor = 2;"},
                       {"double/x.hpp", "int x;"},
                       {"double/y.inc", "1, 2"}}),
            "double/main.c | double/x.hpp, double/y.inc, double/settings.c, "
            "double/lib/settings.c, a.c");
  EXPECT_EQ(sourcesOf({{"double/Main.java", "class Main { void main() { a.Node x; b.Node y; } }"},
                       {"double/a/Node.java", "package a; public class Node {}"},
                       {"double/b/Node.java", "package b; public class Node {}"},
                       {"double/module-info.java", "module m {}"}}),
            "double/Main.java, double/a/Node.java | double/b/Node.java");
}

TEST_F(ProgramFiles, ASpareKeepsItsPathUnlessItIsAskedForByName) {
  EXPECT_EQ(sourcesOf({{"double.c", "int main() {}"}, {"a-1.c", "int a;"}, {"b-1.h", "int b;"}}),
            "double.c | a-1.c, b.h");
  EXPECT_EQ(sourcesOf({{"double.py", "input()"}, {"a.py", "1"}, {"a-1.py", "2"}, {"b-1.py", "3"}}),
            "double.py | a.py, a-1.py, b.py");
}

TEST_F(ProgramFiles, TheTeachersListIsAllTheSources) {
  const Files files{{"a.c", "int main() {}"}, {"b.c", "int b;"}, {"c.c", "int c;"}, {"d.csv", "1"}};
  EXPECT_EQ(sourcesOf(files, "double: {file: a.c}"), "a.c | b.c, c.c");
  EXPECT_EQ(sourcesOf(files, "double: {file: [a.c, d.csv, c.c]}"), "a.c, c.c | ");
  EXPECT_EQ(namesOf(solutionOf(files, "double: {file: [a.c, c.c]}").data), "d.csv");
}

TEST_F(ProgramFiles, SparesAndDataAreBounded) {
  Files files{{"double.py", "input()"}, {"big.csv", std::string(1U << 20U, '1')}};
  for (int i = 0; i < 600; ++i) {
    files.emplace_back("m" + std::to_string(i) + "x.py", "x = 1");
    files.emplace_back("m" + std::to_string(i) + "x.csv", "1");
  }
  const auto solution = solutionOf(files);
  EXPECT_EQ(solution.spare.size(), 500);
  EXPECT_EQ(solution.data.size(), 200);
  EXPECT_EQ(std::ranges::count(solution.data, "big.csv", &SourceFile::name), 0);
}

TEST_F(ProgramFiles, ADraftIsOnlySpare) {
  for (const auto& files : std::vector<Files>{
           {{"double.c", "int main() { int max = abs(1); }"},
            {"old.c", "int max() {} int abs() {"}},
           {{"double.c", "/*\n#include \"old.c\"\n*/ int main() {}"}, {"old.c", "oops"}},
           {{"double.c", "int f(); int g() {} int main() { f(); }"},
            {"old.c", "int f() {} int g() {}"}},
           {{"double.py", "from math import gcd\ninput()"}, {"gcd.py", "def ("}},
           {{"double/main.py", "import random\ninput()"}, {"random.py", "def ("}},
           {{"double.py", "# import old\ninput()"}, {"old.py", "def ("}},
           {{"double.py", "import random\ninput()"}, {"old/random.py", "def ("}},
           {{"Double.java", "import java.util.List;\nclass Double { void main() { List a; } }"},
            {"List.java", "class List { oops"}},
           {{"Double.java", "class Double { void main() { Stack a; } }"},
            {"old/Stack.java", "class Stack { oops"}},
           {{"Double.java", "class Double { void main() { Entry a; } }"},
            {"Old.java", "class Old { class Entry {} oops }"}}}) {
    EXPECT_EQ(sourcesOf(files), files[0].first + " | " + files[1].first) << files[0].second;
  }
}

TEST_F(ProgramFiles, TwoSourcesOfOneFunctionAreLeftToTheLinkerUnlessAHeaderTells) {
  Files files{{"double.c", "int apply(int (*f)(int));\nint main() { apply(0); }"},
              {"tools.c", "int apply(int (*f)(int)) { return f(1); }"}};
  EXPECT_EQ(sourcesOf(files), "double.c, tools.c | ");
  files.emplace_back("old.c", "int apply() { oops }");
  EXPECT_EQ(sourcesOf(files), "double.c | old.c, tools.c");
  files[0].second = "#include \"tools.h\"\nint main() { apply(0); }";
  files.emplace_back("tools.h", "int apply(int (*f)(int));");
  EXPECT_EQ(sourcesOf(files), "double.c, tools.h, tools.c | old.c");
}

TEST_F(ProgramFiles, TwoCopiesAreTwoAnswersIfTheirSparesDiffer) {
  const std::string start = "extern int factor;\nint main() { return factor; }";
  Files files{{"a/double.c", start},
              {"a/f.c", "int factor = 2;"},
              {"b/double.c", start},
              {"b/f.c", "int factor = 2;"}};
  EXPECT_EQ(match(files)["double"], "a/double.c");
  files.back().second = "int factor = 3;";
  EXPECT_THAT(match(files)["double"], HasSubstr("could be the answer: 'a/double.c', 'b/double.c'"));
}

TEST_F(ProgramFiles, APackageIsImported) {
  EXPECT_EQ(sourcesOf({{"double.py", "from tools import sums\ninput()"},
                       {"tools/__init__.py", ""},
                       {"tools/base.py", "x = 1"},
                       {"tools/sums.py", "from . import base"}}),
            "double.py, tools/sums.py, tools/__init__.py, tools/base.py | ");
}

TEST_F(ProgramFiles, DataIsFoundByThePathThatTheStudentWouldUse) {
  EXPECT_EQ(dataOf({{"P/src/double.py", "input()"},
                    {"P/src/near.txt", "a"},
                    {"P/data/far.csv", "b"},
                    {"P/Makefile", "all:"},
                    {"P/README.md", "Hello"},
                    {"P/report.pdf", "%PDF-1.7"},
                    {"P/submission.yaml", "notes: none"}}),
            "near.txt, src/near.txt, data/far.csv");
  EXPECT_EQ(dataOf({{"P/app/double.py", "open('app/a.txt')"}, {"P/app/a.txt", "def "}}),
            "a.txt, app/a.txt");
  EXPECT_EQ(dataOf({{"double.py", "open('a.txt')"}, {"a-1.txt", "x"}}), "a-1.txt, a.txt");
  EXPECT_EQ(dataOf({{"double.py", "open('a.txt')"}, {"d.zip", pack({{"a.txt", "x"}})}}),
            "d.zip/a.txt, a.txt");
  EXPECT_EQ(dataOf({{"double.py", R"(open("Data\\A.txt"))"}, {"data/a.txt", "x"}}),
            R"(data/a.txt, Data\A.txt)");
}

TEST_F(ProgramFiles, TheNearestDataKeepsItsName) {
  const auto data = solutionOf({{"a.txt", "far"},
                                {"b/c", "x"},
                                {"double/a.txt", "near"},
                                {"double/b", "y"},
                                {"double/main.py", "input()"}})
                        .data;
  ASSERT_EQ(namesOf(data), "b, a.txt");
  EXPECT_EQ(data[1].bytes, "near");
}

TEST_F(ProgramFiles, DataThatIsNamedButTooLargeGoesToTheTeacher) {
  handIn({{"ada/double.py", "open('big.csv')"},
          {"ada/big.csv", std::string(maxSourceSize.count + 1, '1')}});
  EXPECT_THAT(summaries()["ada"]["double"], HasSubstr("? big.csv: is larger than 8 MiB"));
}

TEST_F(ProgramFiles, ASampleGetsNothingFromItsNeighbours) {
  for (const auto* name : {"a.py", "b/main.py", "b/words.txt", "c.o/main.py"}) {
    scratch.write(std::string("problems/double/solutions/accepted/") + name, "x = 1");
  }
  choose({"double"});
  std::vector<std::string> found;
  for (const auto& [name, solution, hint] : readSamples(catalog.chosen[0], "accepted", languages)) {
    found.push_back(name + ":" + namesOf(solution.spare) + namesOf(solution.data));
  }
  EXPECT_EQ(joined(found), "a.py:, b:words.txt, c.o:");
}

using MachineFiles = Classroom;

TEST_F(MachineFiles, HaveNoSparesOrData) {
  const auto solution = std::get<Solution>(
      submit({{"dadi.tm", machine}, {"a.tm", otherMachine}, {"a.csv", "1"}}).entries.at("dadi"));
  EXPECT_EQ(namesOf(solution.spare) + namesOf(solution.data), "");
}

}  // namespace
}  // namespace grader::test
