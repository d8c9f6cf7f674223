#include <chrono>
#include <mutex>
#include <string>
#include <thread>

#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "grader/serve/graded_run.hpp"
#include "tests/report/browser/browser.hpp"
#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

class MarkingEvening : public Cli {
 protected:
  void SetUp() override {
    const std::string right = "a, b = map(int, input().split())\nprint(a + b)\n";
    folder.write("problems/sum/problem.yaml",
                 "title: Sum\nkind: program\npoints: 10\n"
                 "rubric: [{id: names, title: Clear names, points: 2}]\n");
    folder.write("problems/sum/tests.yaml",
                 "groups: [{name: all, visible: true, cases: [{input: 1 2, expect: 3}, "
                 "{input: 20 22, expect: 42}]}]\n");
    folder.write("class/ada/sum.py", replaced(right, "+", "-"));
    folder.write("class/bice/sum.py", "# mine\n" + replaced(right, "+", "-"));
    folder.write("class/ciro/sum_a.py", replaced(right, "+", "*"));
    folder.write("class/ciro/sum_b.py", right);
    folder.write("class/Łukasz/sum.py", "print(sum(map(int, input().split()\n");
  }

  static std::string linkOf(const Running& server) {
    for (int waited = 0; waited < 6000 && !server.output().ends_with('\n'); ++waited) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    const auto printed = server.output();
    return std::string(words(printed).at(1));
  }
};

TEST_F(MarkingEvening, TheQueueIsClearedByKeyboardAndTheMarksSurviveARegrade) {
  folder.write("reports/adjustments.yaml", "# Week 1\n");
  gradeClass({"--explain", "quick"}, 3);
  const auto untouched = folder.read("class/Łukasz/sum.py");
  {
    const Running server({graderPath(), "serve", "reports"}, folder.path());
    Browser browser;
    const auto keys = [&](const std::string& typed) {
      for (const char key : typed) {
        browser.press(key == '\n' ? "Enter" : std::string(1, key));
      }
    };
    const auto waitUntil = [&](const std::string& selector, const std::string& text) {
      browser.waitFor("document.querySelector('" + selector + "')?.textContent.includes('" + text +
                      "')");
    };
    // Keys are held back while the page waits for the server.
    const auto waitForTyping = [&](const std::string& text) {
      browser.waitFor("document.activeElement.value === '" + text + "'");
    };
    browser.open(linkOf(server));
    waitUntil(".choice", "sum_b.py");
    EXPECT_EQ(browser.texts("#queue b"), "ciro|ada|bice|Łukasz");
    EXPECT_EQ(browser.texts(".differs"), "print(a * b)|print(a + b)");
    keys("2");
    waitUntil("article .verdict", "Accepted");
    keys("p");

    // The repairs are found as the page is used.
    waitUntil("article h2", "ada");
    waitUntil(".terms", "Accept");
    waitUntil(".others small", "a + b");
    keys("mcIt subtracts\nm1mr1,5\n");
    waitUntil("article h2", "Łukasz");
    EXPECT_EQ(browser.texts("#left"), "1 left to mark");

    keys("e");
    browser.enter(".editor textarea", "print(sum(map(int, input().split())))\n");
    browser.press("Enter", true);
    waitUntil(".trial", "Accepted");
    keys("3\n0");
    waitUntil("#left", "Nothing is left");

    keys("/luk");
    waitForTyping("luk");
    EXPECT_EQ(browser.texts("#queue b"), "Łukasz");
    browser.press("Escape");
    keys("/ciro\ns-1\nLate\n");
    waitUntil("article .score b", "9");
    browser.press("Escape");
    EXPECT_EQ(browser.texts("#queue [aria-current] b"), "ciro");
    keys("csub");
    waitForTyping("sub");
    EXPECT_EQ(browser.texts(".commenting .earlier"), "It subtracts");
    browser.press("Escape");
    keys("u");
    waitUntil("article .score b", "10");
    EXPECT_THAT(browser.complaints(), testing::IsEmpty());

    // An editor saves an older copy while a score is being typed.
    keys("s3\nOral");
    waitForTyping("Oral");
    folder.write("reports/adjustments.yaml", "# Week 1\n");
    waitUntil("#notices", "older copy");
    keys("\n");
    waitUntil("#said", "nothing was saved");
    browser.click("[value=put-back]");
    waitUntil("#said", "Marks put back");
  }
  EXPECT_EQ(folder.read("class/Łukasz/sum.py"), untouched);
  EXPECT_THAT(folder.read("reports/adjustments.yaml"),
              AllOf(testing::StartsWith("# Week 1\n"),
                    HasSubstr("{file: sum.py, line: 3, text: \"It subtracts\"}")));
  const auto results = gradeClass({"--explain", "quick"});
  EXPECT_EQ(studentIn(results, "ada").at("score"), 7.5);
  EXPECT_EQ(studentIn(results, "bice").at("score"), 7.5);
  EXPECT_EQ(studentIn(results, "ciro").at("score"), 10);
  EXPECT_EQ(studentIn(results, "Łukasz").at("score"), 5);
}

TEST_F(MarkingEvening, WhileWorkIsHandedInAStaleChoiceStopsNobodyElse) {
  folder.write("reports/adjustments.yaml",
               "ciro: {sum: {file: gone.py}}\nleft: {sum: {score: 1, reason: Oral}}\n");
  JobLimit jobs(2);
  serve::GradedRun run(folder / "reports", jobs,
                       {.submissions = folder / "class",
                        .explain = Depth::None,
                        .course = {.folder = folder / "problems"}});
  EXPECT_TRUE(run.results()->students.empty());
  run.regradeSoon();
  run.settle();
  const auto results = run.results();
  ASSERT_EQ(results->students.size(), 4);
  EXPECT_EQ(results->students[0].problems.at("sum").verdict, Verdict::WrongAnswer);
  EXPECT_THAT(results->students[2].problems.at("sum").evidence.error.value().message.text(),
              HasSubstr("no longer handed in"));
  EXPECT_EQ(run.status().warnings.at(0).message.text(), "'left' was not graded here");

  folder.write("class/.grader-class/hand-ins/earlier/left.1/sum.py", "");
  EXPECT_THAT(grader(3, {"grade", "class", "--explain", "none"}).err,
              HasSubstr("'left' was not graded here"));

  // Nothing needs running, so it ends although every job is taken.
  const std::unique_lock first(jobs);
  const std::unique_lock second(jobs);
  run.regradeSoon();
  run.settle();
  EXPECT_FALSE(run.status().trouble);
}

}  // namespace
}  // namespace grader::test
