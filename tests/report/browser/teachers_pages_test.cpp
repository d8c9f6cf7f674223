#include <gmock/gmock.h>

#include "grader/report/report_folder.hpp"
#include "tests/report/browser/browser.hpp"
#include "tests/support/marked_class.hpp"

namespace grader::test {
namespace {

class TeachersPages : public testing::Test {
 protected:
  void TearDown() override { EXPECT_THAT(browser.complaints(), testing::IsEmpty()); }

  void publishAndVisit(const Results& results, const std::string& page) {
    OutputFolder out(folder.path());
    stageReports(results, out, 1);
    out.commit();
    browser.open(folder / page);
  }

  void arriveAt(const std::string& page) {
    browser.waitFor("location.href.endsWith('" + page + "') && document.readyState == 'complete'");
  }

  std::string names() { return browser.texts("#scores tbody .name"); }
  std::string pageText() { return browser.evaluate("document.body.innerText"); }

  Scratch folder;
  Browser browser;
};

Grade uncompiledGrade(const std::string& message) {
  return {.verdict = Verdict::CompileError,
          .score = 0,
          .automaticScore = 0,
          .evidence = {.error = Diagnostic{Message("{}", message), {"twos.tm", 1}}}};
}

TEST_F(TeachersPages, TheTableIsWorkedByKeyboardAndKeptOnBack) {
  auto results = markedClass();
  for (const auto& [id, name] : {std::pair{"s1", "Łukasz D’Angelo"},
                                 {"s2", "Søren Prova"},
                                 {"s3-of-a-rather-long-id", "Søren Prova"}}) {
    results.students.push_back(studentWith(id, name, acceptedGrade(2, 6)));
    results.students.back().hasNamesake = id != std::string("s1");
  }
  auto marks = marksIn(results);
  marks["s1"]["twos"] = {.score = 13, .reason = "Fine"};
  marks["s2"]["twos"] = {.score = 0, .reason = "Copied"};
  mark(results, marks);
  folder.write("similar.html", "");
  publishAndVisit(results, "index.html");
  EXPECT_EQ(browser.texts("a[href^=similar]"), "Similar work");
  EXPECT_EQ(browser.texts("#to-mark a"), "Bice Finta|Søren Prova (s3-of-a-rather-long-id)");
  EXPECT_EQ(browser.texts("#scores .good"), "13* ✓");
  EXPECT_EQ(browser.texts("#scores .bad"), "0* ✓");

  for (const auto* typed : {"lukasz d'angelo", "DANGELO", "Łuk d’a"}) {
    browser.enter("#search", typed);
    EXPECT_EQ(names(), "Łukasz D’Angelo") << typed;
  }
  browser.enter("#search", "soren");
  browser.click("thead .name button");
  browser.click("thead .name button");
  const std::string namesakes = "Søren Prova (s3-of-a-rather-long-id)|Søren Prova (s2)";
  EXPECT_EQ(names(), namesakes);

  browser.evaluate("document.querySelector('tbody a').focus()");
  browser.press("Tab");
  browser.press("Enter");
  arriveAt("s3-of-a-rather-long-id.html#twos");
  browser.evaluate("history.back()");
  arriveAt("index.html");
  EXPECT_EQ(names(), namesakes);
  EXPECT_EQ(browser.evaluate("document.querySelector('#search').value"), "soren");

  browser.resize(360, 640);
  browser.open(folder / "students/ada.html");
  EXPECT_EQ(browser.texts(".marking td"),
            "Automatic tests|10 / 10|Clear names|1 / 2|Layout|0.5 / 1");
  EXPECT_EQ(browser.texts(".source li:nth-child(2) .comment"), "Never reached");
  browser.click(".marking a");
  EXPECT_EQ(browser.texts(":target"), "Never reached");
}

TEST_F(TeachersPages, MistakesCountEachStudentOnceAndCanBeShownWithoutNames) {
  using testing::AllOf;
  using testing::HasSubstr;
  auto results = smallClass();
  auto& bice = results.students[1].problems.at("twos").evidence;
  bice.fingerprint = "alone";
  bice.counterexample = {
      .input = "1",
      .expected = "by Bi",
      .got = "by Bice, bfinta",
      .verdict = Verdict::RuntimeError,
      .explanation = Diagnostic{Message("threw {}", "CiroFittizio_2.Oops\\ndino")}};
  auto repaired = uncompiledGrade("expected a comma");
  repaired.evidence.repair = Repair{{{"twos.tm", 1, "a", "b"}}};
  results.students.push_back(studentWith("s1", "", repaired));
  for (const auto* id : {"s2", "s3"}) {
    results.students.push_back(studentWith(id, "", uncompiledGrade("expected a state")));
  }
  mark(results, {});
  publishAndVisit(results, "problems/twos.html");
  EXPECT_EQ(browser.texts("#mistakes .names a"), "s2|s3|s1|Bice Finta");
  EXPECT_THAT(browser.texts("#mistakes article:first-of-type"),
              AllOf(HasSubstr("Compile error"), HasSubstr("expected a state")));
  EXPECT_THAT(browser.texts("#mistakes article:nth-of-type(2)"), HasSubstr("expected a comma"));

  const auto hasNoName = testing::Not(testing::ContainsRegex("Ada|Bice|[Ff]inta|Cir|dino"));
  const auto withNames = pageText();
  browser.click("#anonymous");
  EXPECT_THAT(pageText(), AllOf(hasNoName, HasSubstr("by ••••, ••••••"), HasSubstr("_2.Oops")));
  browser.open(folder / "problems/twos.html");
  EXPECT_THAT(pageText(), hasNoName);

  browser.click("header a");
  arriveAt("index.html");
  EXPECT_THAT(pageText(), hasNoName);
  EXPECT_EQ(browser.texts("#scores td a"), "10 ✓|2.5 WA|0 CE|0 CE|0 CE|-|?");
  browser.click("#anonymous");
  EXPECT_EQ(browser.texts("#zeros a"), "s1|s2|s3");
  browser.open(folder / "problems/twos.html");
  EXPECT_EQ(pageText(), withNames);
}

}  // namespace
}  // namespace grader::test
