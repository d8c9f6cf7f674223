#include "grader/similar/gather/gather.hpp"

#include <gmock/gmock.h>

#include "grader/languages/table.hpp"
#include "reference/builtin.hpp"
#include "tests/support/scratch.hpp"

namespace grader::similar {
namespace {

using testing::ElementsAre;

class FilesToCompare : public testing::Test {
 protected:
  void addProblems(const std::vector<std::string>& ids) const {
    for (const auto& id : ids) {
      folder.write("problems/" + id + "/problem.yaml", "title: T\nkind: program\npoints: 1\n");
    }
  }

  void addPrograms(const std::vector<std::string>& paths) const {
    for (const auto& path : paths) {
      folder.write(path, "int main() { return " + std::to_string(path.size()) + "; }\n");
    }
  }

  /// `problem student file…` for each work, and `student/file: why` for what is left out.
  std::vector<std::string> gathered(const std::vector<std::string>& only = {}) {
    const auto catalog = loadCatalog(folder / "problems", only, reference::builtins());
    classes.takesUnclaimed = only.empty();
    const auto files = gatherFiles(classes, catalog, builtinLanguages());
    std::vector<std::string> rows;
    for (const auto& problem : files.problems) {
      for (const auto& work : problem.works) {
        rows.push_back(problem.id + " " + work.name);
        for (const auto& file : work.files) {
          rows.back() += " " + file.name;
        }
      }
    }
    for (const auto& [student, path, why] : files.leftOut) {
      rows.push_back(joinedPath(student, path) + ": " + why.text());
    }
    return rows;
  }

  test::Scratch folder;
  ClassesToCompare classes{{folder / "class"}};
};

TEST_F(FilesToCompare, ALoneProblemTakesEverySourceWhateverItsName) {
  addProblems({"sum"});
  addPrograms({"class/ada/a.c", "class/ada/draft.c", "class/bo/x.go", "class/cy/sum.c"});
  folder.write("class/cy/report.pdf", "%PDF-1.4\n");
  folder.write("class/cy/huge.c", std::string(1U << 20U, '\n') + "int x;");
  folder.write("class/notes.txt", "");
  EXPECT_THAT(gathered(),
              ElementsAre("sum ada a.c draft.c", "sum bo x.go", "sum cy sum.c",
                          "cy/huge.c: is past the 1 MiB that is compared of one solution",
                          "cy/report.pdf: is a PDF document, not source text",
                          "notes.txt: belongs to no student"));
}

TEST_F(FilesToCompare, FilesThatNameNoProblemAreComparedWithEachOther) {
  addProblems({"sum", "sort", "mean"});
  addPrograms({"class/ada/sum.c", "class/cy/sum (1).c", "class/cy/sum.c", "class/ada/sort.c",
               "class/ada/average.c", "class/bo/first.c"});
  EXPECT_THAT(gathered(), ElementsAre("mean ada average.c", "sort ada sort.c", "sum ada sum.c",
                                      "sum cy sum (1).c sum.c", "(other) bo first.c"));
  EXPECT_THAT(gathered({"sum", "sort"}),
              ElementsAre("sort ada sort.c", "sum ada sum.c", "sum cy sum (1).c sum.c",
                          "ada/average.c: answers none of the problems compared",
                          "bo/first.c: answers none of the problems compared"));
}

TEST_F(FilesToCompare, LooseFilesAreAStudentEachAndAPastClassComesFirst) {
  addProblems({"sum"});
  addPrograms({"class/ada.c", "class/bo.c", "class/2025/ada/sum.c"});
  folder.write("class/ada.h", "int helper(void);\n");
  classes.past = {folder / "class/2025/"};
  EXPECT_THAT(gathered(), ElementsAre("sum 2025/ada sum.c", "sum ada ada.c ada.h", "sum bo bo.c"));
}

TEST_F(FilesToCompare, AFormsRowsAreHandIns) {
  addProblems({"sum"});
  classes.present.path =
      folder.write("form.csv",
                   "Timestamp,Name,sum\n"
                   "2027-03-01 10:00,Ada Prova,\"#include <stdio.h>\nint main() {}\"\n");
  EXPECT_THAT(gathered(), ElementsAre(testing::StartsWith("sum Ada Prova ")));
}

TEST_F(FilesToCompare, AGroupsCopiesAreOneWork) {
  addProblems({"sum"});
  addPrograms({"class/A-Ada_101_assignsubmission_file_/sum.c",
               "class/A-Bea_102_assignsubmission_file_/sum.c",
               "class/B-Cyd_103_assignsubmission_file_/sum.c"});
  EXPECT_THAT(gathered(),
              ElementsAre("sum A-Ada, A-Bea sum.c", "sum B-Cyd sum.c",
                          "A-Bea_102/sum.c: is the group's work, compared under A-Ada_101"));

  addPrograms({"own/ada/sum.c", "own/bea/sum.c", "own/cyd/sum.c", "own/dario/sum.c"});
  classes.present = {folder / "own"};
  classes.present.roster = parseClassList("id,group\nada,1\nbea,1\ncyd,2\ndario,2\n", "roster.csv");
  EXPECT_THAT(gathered(), ElementsAre("sum ada, bea sum.c", "sum cyd sum.c", "sum dario sum.c",
                                      "bea/sum.c: is the group's work, compared under ada"));
}

}  // namespace
}  // namespace grader::similar
