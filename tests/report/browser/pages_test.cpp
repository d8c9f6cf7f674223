#include <gmock/gmock.h>

#include "grader/report/report_folder.hpp"
#include "tests/report/browser/browser.hpp"
#include "tests/support/explained_class.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

// Starting the browser is the slow part, so each test is a whole visit.
class InBrowser : public testing::Test {
 protected:
  void TearDown() override { EXPECT_THAT(browser.complaints(), testing::IsEmpty()); }

  void publish(const Results& results) const {
    OutputFolder out(folder.path());
    stageReports(results, out, 2);
    out.commit();
  }

  void visit(const std::string& page) { browser.open(folder / page); }
  /// Whether a finger could touch it, with nothing scrolled.
  bool isOnScreen(const std::string& selector) {
    return browser.evaluate("{ const it = document.querySelector('" + selector + R"(');
      const box = it.getBoundingClientRect();
      it.contains(document.elementFromPoint(box.x + 20, box.y + box.height / 2)); })") == "true";
  }

  std::string names() { return browser.texts("#scores tbody .name"); }

  /// The step, state, head's position and symbol, tape and active line.
  std::string replay() {
    return browser.texts(".step, .state, .position, .tape .head") + " " +
           browser.evaluate(
               "[...document.querySelectorAll('.tape span')]"
               ".map(cell => cell.textContent || ' ').join('').trim()") +
           " " + browser.texts(".source .active");
  }

  Scratch folder;
  Browser browser;
};

TEST_F(InBrowser, TheClassTableSortsAndSearches) {
  auto results = smallClass();
  results.presentation.language = ReportLanguage::Italian;
  results.students.push_back(studentWith("s42", "Èva Prova", gappedGrade()));
  results.students.back().score = results.students.back().problems["twos"].score = 2.75;
  publish(results);
  visit("index.html");

  browser.click("th[data-anchor=twos] button");
  EXPECT_EQ(names(), "Ada Esempio|Èva Prova|Bice Finta|dino|Cirò Fittizio");
  browser.click("th[data-anchor=twos] button");
  EXPECT_EQ(names(), "dino|Bice Finta|Èva Prova|Ada Esempio|Cirò Fittizio");
  browser.click("thead .name button");
  EXPECT_EQ(names(), "Ada Esempio|Bice Finta|Cirò Fittizio|dino|Èva Prova");
  EXPECT_EQ(browser.texts("[aria-sort=ascending]"), "Studente");

  browser.enter("#search", "prova EVA");
  EXPECT_EQ(names(), "Èva Prova");
  browser.enter("#search", "s42");
  EXPECT_EQ(names(), "Èva Prova");
  browser.enter("#search", "nobody");
  EXPECT_EQ(names(), "");
  EXPECT_EQ(browser.texts("#nobody"), "Nessuno studente corrisponde.");
}

TEST_F(InBrowser, ALargeClassIsSortedAndSearchedWholeButDrawnInPart) {
  auto results = smallClass();
  results.scoring = Scoring::Contest;
  for (int i = 0; i < 2996; ++i) {
    results.students.push_back(studentWith("s" + std::to_string(i), "", acceptedGrade(2, 6)));
  }
  publish(results);
  visit("index.html");

  const std::string rowCount = "document.querySelectorAll('#scores tbody tr').length";
  EXPECT_EQ(browser.evaluate(rowCount), "300");
  browser.click("thead .name button");
  browser.click("thead .name button");
  EXPECT_THAT(names(), testing::StartsWith("s2995|s2994|"));
  browser.enter("#search", "bice");
  EXPECT_EQ(browser.texts("#scores tbody tr > *"), "2998|Bice Finta|2.5|2.5 WA");
  browser.enter("#search", "");
  browser.click("#more");
  EXPECT_EQ(browser.evaluate(rowCount), "3000");
}

TEST_F(InBrowser, TheReplayStepsScrubsAndPlays) {
  auto results = smallClass();
  auto slow = gappedGrade();
  slow.evidence.counterexample = {.input = std::string(1500, '1'),
                                  .got = std::string(1500, '2') + " X"};
  results.students.push_back(studentWith("slow", "", slow));
  publish(results);
  visit("students/bice.html");

  EXPECT_EQ(replay(), "0|0|0|1 111 (0,1,0,2,>)");
  browser.click(".next");
  EXPECT_EQ(replay(), "1|0|1|1 211 (0,1,0,2,>)");
  browser.enter(".replay input", "4");
  EXPECT_EQ(replay(), "4|SKIP|4| 222 (skip,-,end,X,-)");
  browser.click(".back");
  EXPECT_EQ(replay(), "3|0|3| 222 (0,-,skip,-,>)");
  browser.enter(".replay select", "16");
  browser.evaluate(R"(new Promise(done => {
    const halted = document.querySelector('.halted');
    new MutationObserver(() => halted.hidden || done()).observe(halted, {attributes: true});
    document.querySelector('.play').click();
  }))");
  EXPECT_EQ(replay(), "5|END|4|X 222 X ");
  EXPECT_EQ(browser.texts(".halted, .play"), "Play|Halted: no rule applies");

  visit("students/slow.html");
  browser.enter(".replay input", "501");
  EXPECT_THAT(replay(), testing::MatchesRegex("1002\\|0\\|1002\\|1 2+1+ .*"));
  EXPECT_EQ(browser.texts(".skipping"), "The middle of the run is left out");
  browser.click(".last");
  EXPECT_THAT(replay(), testing::MatchesRegex("1502\\|END\\|1501\\|X 2+ X "));
}

TEST_F(InBrowser, OnAPhoneTheLeadLinksToItsLine) {
  auto results = explainedClass();
  results.presentation.showRepairs = true;
  results.students[1].problems["twos"].evidence.failures.push_back(
      {.input = "1 1", .expected = "two", .got = "eleven", .visible = true});
  auto& shown = results.students[1].problems["twos"].evidence.counterexample.value();
  shown.paste = "System.out.println(new Sums().total(new int[]{1, 2, 3, 4, 5, 6}));";
  shown.explanation = {Message("it crashed"), {}, "Exception in thread " + shown.paste};
  publish(results);
  browser.resize(360, 640);
  visit("students/bice.html");
  EXPECT_EQ(browser.evaluate("[...document.querySelectorAll('pre')].filter(text => "
                             "text.scrollWidth > text.clientWidth).length"),
            "0");
  EXPECT_EQ(browser.texts(".lead p"), "sum.c, line 61: prints SECRET wrongly");
  EXPECT_TRUE(isOnScreen(".lead"));
  EXPECT_EQ(browser.texts(".repair samp"), "return m % n;|return n % m;");
  EXPECT_EQ(browser.texts(".brief .diff li > span"), "900|- 901|+ 901|902");
  EXPECT_EQ(browser.texts(".examples samp"), "1 1|two|eleven|3 4|seven");
  EXPECT_EQ(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), "true");

  EXPECT_EQ(browser.texts(".blamed"), "return m % n;");
  EXPECT_FALSE(isOnScreen(".blamed"));
  browser.click(".lead a");
  EXPECT_TRUE(isOnScreen(".blamed"));
}

TEST_F(InBrowser, OnAPhoneTheReplayIsUnmarkedUnburiedAndStill) {
  auto results = smallClass();
  auto& evidence = results.students[1].problems["twos"].evidence;
  evidence.sources[0].text =
      "(0,1,0,2,>)\n(0,-,a state with a very long name indeed,-,>)\n"
      "(a state with a very long name indeed,-,end,X,-)\n";
  evidence.counterexample.value().explanation = {Message("ran last"), {"twos.tm", 3}};
  evidence.warnings.assign(26, {Message("no rule leads to state {}", "A"), {"twos.tm", 1}});
  results.students[0].problems["twos"].evidence.warnings = evidence.warnings;
  browser.resize(360, 640);
  for (const auto language : {ReportLanguage::English, ReportLanguage::Italian}) {
    results.presentation.language = language;
    publish(results);
    visit("students/ada.html");
    EXPECT_EQ(browser.texts(".note"), "");
    visit("students/bice.html");
    EXPECT_EQ(browser.texts(".blamed, .warnings .note"), "");
    EXPECT_THAT(browser.texts(".warnings summary"), testing::StartsWith("26 "));
    EXPECT_EQ(browser.evaluate(R"({
      const places = new Set();
      const look = () => places.add(JSON.stringify(
          [...document.querySelectorAll('.controls > *, .source')].map(e => e.getBoundingClientRect())));
      for (const button of ['.first', '.play', ...Array(6).fill('.next')]) {
        document.querySelector(button).click();
        look();
      }
      places.size;
    })"),
              "1");
  }
}

TEST_F(InBrowser, StudentsTextStaysTextAndFitsAPhone) {
  const auto text =
      "\"'></title></div></script><img src=x><script>console.log(1)</script>{{name}}" +
      std::string(200, 'w');
  auto results = classWriting(text);
  auto tagged = gappedGrade();
  tagged.evidence.sources[0].text = "(0,1,</div><img>&lt;,1,-)";
  tagged.evidence.counterexample.value().got = "111";
  results.students.push_back(studentWith("tagged", "", tagged));
  publish(results);

  browser.resize(360, 700);
  for (const auto& page : {std::string("index.html"), std::string("problems/twos.html"),
                           "students/" + pageName(text)}) {
    visit(page);
    EXPECT_THAT(browser.evaluate("document.body.innerText"), testing::HasSubstr(text)) << page;
    EXPECT_EQ(browser.evaluate("document.images.length"), "0") << page;
    EXPECT_EQ(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), "true")
        << page;
  }
  visit("students/tagged.html");
  browser.click(".last");
  EXPECT_EQ(browser.texts(".state"), "</DIV><IMG>&LT;");

  visit("problems/twos.html");
  EXPECT_THAT(browser.texts(".ranking a"), testing::HasSubstr("Ada Esempio"));
  browser.click("#anonymous");
  EXPECT_EQ(browser.texts("a[href*=students]"), "");
}

}  // namespace
}  // namespace grader::test
