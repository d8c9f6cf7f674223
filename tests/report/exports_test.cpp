#include "grader/report/exports/exports.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <pugixml.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "grader/collect/rosters/class_list.hpp"
#include "tests/support/marked_class.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

/// The text of what an XPath finds.
std::string lookUp(const std::string& xml, const char* path) {
  pugi::xml_document document;
  EXPECT_TRUE(document.load_string(xml.c_str())) << xml;
  return pugi::xpath_query(path).evaluate_string(document);
}

std::map<std::string, std::string> workbookParts(const Results& results) {
  const Scratch folder;
  const auto bytes = gradesXlsx(results, folder.path());
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(),
                                                                   archive_read_free);
  archive_read_support_format_zip(zip.get());
  archive_read_open_memory(zip.get(), bytes.data(), bytes.size());
  std::map<std::string, std::string> parts;
  for (archive_entry* entry = nullptr; archive_read_next_header(zip.get(), &entry) == ARCHIVE_OK;) {
    auto& part = parts[archive_entry_pathname(entry)];
    part.resize(archive_entry_size(entry));
    archive_read_data(zip.get(), part.data(), part.size());
  }
  return parts;
}

TEST(Csv, LeavesWhatIsNotGradedBlank) {
  EXPECT_EQ(gradesCsv(smallClass()),
            "id,name,twos,total\nada,Ada Esempio,10,10\nbice,Bice Finta,2.5,2.5\n"
            "ciro,Cirò Fittizio,,\ndino,,0,0\n");
}

TEST(Csv, AddsColumnsForAScaleAndForAdjustments) {
  auto results = smallClass();
  results.presentation.scale = 30;
  results.students = {results.students[1]};
  setByHand(results.students[0].problems["twos"], "late, again", std::nullopt);
  EXPECT_EQ(
      gradesCsv(results),
      "id,name,twos,points,total,adjustments\n"
      "bice,Bice Finta,2.5,2.5,7.5,\"twos: The teacher set the score to 2.5: late, again\"\n");
}

TEST(Csv, ANameIsNeverAFormula) {
  for (const std::string name : {"=1+1", "+1", "-1", "@SUM(A1)", " =1"}) {
    EXPECT_THAT(gradesCsv(classWriting(name)),
                testing::HasSubstr(fmt::format("\n'{0},'{0},", name)));
  }
}

TEST(Csv, IdsSurviveASpreadsheet) {
  for (const std::string id :
       {"007", "123456789012", "1-2", "3/4/25", "1.10", "12e3", "mar1", "2-Gen"}) {
    const auto csv = gradesCsv(classWriting(id));
    EXPECT_THAT(csv, testing::HasSubstr(fmt::format("\n\"=\"\"{0}\"\"\",\"=\"\"{0}\"\"\",", id)));
    EXPECT_EQ(parseClassList(csv, "grades.csv").students.at(1).student.id, id);
  }
  for (const std::string id : {"0", "123456", "s007", "marco1", "e1", "may", "1)&A1&(2"}) {
    EXPECT_THAT(gradesCsv(classWriting(id)), testing::HasSubstr(fmt::format("\n{0},{0},", id)));
  }
}

TEST(Xlsx, HasNumbersBlanksAndASheetForEachProblem) {
  auto results = smallClass();
  results.presentation.scale = 30;
  auto parts = workbookParts(results);
  EXPECT_EQ(lookUp(parts["xl/workbook.xml"], "//sheet[2]/@name"), "twos");
  const auto totals = parts["xl/worksheets/sheet1.xml"];
  EXPECT_EQ(lookUp(totals, "//c[@r='C3'][not(@t)]/v"), "2.5");
  EXPECT_EQ(lookUp(totals, "//c[@r='E3'][not(@t)]/v"), "7.5");
  EXPECT_EQ(lookUp(totals, "count(//row[@r=4]//v)"), "0");
  EXPECT_THAT(totals, testing::HasSubstr("rounded to two decimals"));
  EXPECT_EQ(lookUp(parts["xl/worksheets/sheet2.xml"], "//c[@r='H2'][not(@t)]/v"), "7.5");
}

TEST(Xlsx, HasAColumnForEachRubricItemThatIsBlankUntilMarked) {
  const auto sheet = workbookParts(markedClass())["xl/worksheets/sheet2.xml"];
  const auto cellsIn = [&](const std::string& row) {
    const auto path =
        replaced("concat(//c[@r='D#'], '|', //c[@r='I#'], '|', //c[@r='J#'])", "#", row);
    return lookUp(sheet, path.c_str());
  };
  EXPECT_EQ(cellsIn("1"), "Score|Clear names|Layout");
  EXPECT_EQ(cellsIn("2"), "9.5|1|0.5");
  EXPECT_EQ(cellsIn("3"), "||");
  EXPECT_THAT(lookUp(sheet, "//c[@r='L2']"), testing::HasSubstr("from 11.5 to 9.5: No header"));
}

TEST(Xlsx, KeepsTextAsTextAndNoDateOfItsMaking) {
  auto parts = workbookParts(classWriting("=1<2\xff"));
  EXPECT_EQ(lookUp(parts["xl/worksheets/sheet1.xml"], "//c[@r='B3'][@t='inlineStr']"), "=1<2\\xff");
  EXPECT_THAT(parts["docProps/core.xml"], testing::HasSubstr("2000-01-01T00:00:00Z"));
}

TEST(Xlsx, FindsANameForEverySheet) {
  const std::string longId(40, 'a');
  const Results results{
      .problems = {{.id = "grades"}, {.id = "a/b"}, {.id = longId + "1"}, {.id = longId + "2"}}};
  EXPECT_EQ(lookUp(workbookParts(results)["xl/workbook.xml"],
                   "concat(//sheet[2]/@name, ',', //sheet[3]/@name, ',', //sheet[5]/@name)"),
            "grades 2,a_b," + longId.substr(0, 26) + " 2");
}

TEST(Junit, TellsFailuresFromWhatIsNotGraded) {
  const auto xml = junitXml(smallClass());
  EXPECT_EQ(lookUp(xml, "concat(/*/@tests, /*/@failures, /*/@errors)"), "421");
  EXPECT_EQ(lookUp(xml, "count(//testcase[@classname='ada']/failure)"), "0");
  EXPECT_EQ(lookUp(xml, "//testcase[@classname='bice']/failure/@message"),
            "Wrong answer: stopped after 222; leaves a gap");
  EXPECT_THAT(lookUp(xml, "//testcase[@classname='bice']/failure"), testing::HasSubstr("222X"));
  EXPECT_EQ(lookUp(xml, "//testcase[@classname='ciro']/error"), "is a picture");
  EXPECT_EQ(lookUp(xml, "count(//testsuite[@name='ciro']//property[@name='total'])"), "0");
}

TEST(Junit, WithholdsWhatTheStudentsPageDoes) {
  auto results = smallClass();
  results.presentation.hideCounterexamples = true;
  EXPECT_THAT(junitXml(results), testing::Not(testing::HasSubstr("222")));
}

TEST(Junit, KeepsTextAsText) {
  const auto xml = junitXml(classWriting("]]><a b=\"&\x01\xff"));
  EXPECT_EQ(lookUp(xml, "//testsuite[2]/@name"), "]]><a b=\"&\\x01\\xff");
  EXPECT_THAT(lookUp(xml, "//testsuite[2]//system-out"), testing::EndsWith("&\\x01\\xff"));
}

}  // namespace
}  // namespace grader::test
