#include <string>

#include "grader/base/text/strings.hpp"
#include "tests/support/own_problem.hpp"
#include "tests/support/schemas.hpp"

namespace grader::test {
namespace {

/// Ada is right; Bice and Ciro start their loops late; Dino misspells what a hidden case expects.
class ExplainOption : public OwnProblem {
 protected:
  ExplainOption() {
    problem("kind: program\n", R"(
  - {name: examples, visible: true, cases: [{input: 1 2, expect: 3}, {input: 5 7 9, expect: 21}]}
  - {name: hidden, cases: [{input: 7771 -7771, expect: nothing}]}
)");
    const std::string right = R"(numbers = input().split()
total = 0
for i in range(0, len(numbers)):
    total += int(numbers[i])
if total == 0:
    print("nothing")
else:
    print(total)
)";
    handIn("ada", "p.py", right);
    handIn("bice", "p.py", replaced(right, "(0,", "(1,"));
    handIn("ciro", "p.py", replaced(replaced(right, "(0,", "(1,"), "numbers", "xs"));
    handIn("dino", "p.py", replaced(right, "nothing", "nohting"));
  }

  std::string pageOf(const std::string& student) const {
    return folder.read("reports/students/" + student + ".html");
  }
};

TEST_F(ExplainOption, EachDepthIsKeptApartAndEachReaderGetsTheirPart) {
  grader(0, {"grade", "class"});
  const auto quick = json::parse(folder.read("reports/results.json"));
  EXPECT_EQ(gradeIn(quick, "dino", "p").at("suspect").at("line"), 6);
  EXPECT_THAT(quick.dump(), Not(HasSubstr("\"repair\"")));

  const auto deep = gradeClass({"--explain", "deep"});
  EXPECT_EQ(outcomes(deep), outcomes(quick));
  EXPECT_EQ(deep.at("problems").at(0).at("mistakes").at(0).at("students"), json({"bice", "ciro"}));
  EXPECT_THAT(validate("results", {folder / "reports/results.json"}), exitsWith(0));
  EXPECT_THAT(pageOf("bice"), AllOf(HasSubstr(":line\">for i in"), Not(HasSubstr("With this"))));
  EXPECT_THAT(folder.read("reports/problems/p.html"), HasSubstr("→ `print(&quot;nothing&quot;)`"));

  grader(0, {"report", "reports", "--show-repairs", "--hide-counterexamples"});
  EXPECT_THAT(pageOf("bice"), HasSubstr("With this change"));
  EXPECT_THAT(pageOf("dino"), AllOf(HasSubstr("line 6"), Not(HasSubstr("With this change")),
                                    Not(HasSubstr("nothing")), Not(HasSubstr("7771"))));

  EXPECT_EQ(gradeClass({"--explain", "quick"}), quick);
  EXPECT_THAT(gradeClass({"--explain", "none"}).dump(), Not(HasSubstr("\"suspect\"")));
  EXPECT_EQ(gradeClass({"--explain", "deep"}), deep);

  const auto gradeShard = [&](const std::string& number, const std::string& depth) {
    folder.copy(folder / "reports/.grader/cache.sqlite", depth + number + "/.grader/cache.sqlite");
    grader(0, {"grade", "class", "--shard", number + "/2", "--explain", depth, "--out",
               depth + number});
  };
  gradeShard("1", "deep");
  gradeShard("2", "deep");
  gradeShard("2", "quick");
  EXPECT_THAT(grader(2, {"merge", "deep1", "quick2"}).err, HasSubstr("differ in --explain"));
  grader(0, {"merge", "deep1", "deep2", "--out", "merged"});
  EXPECT_EQ(jsonIn(folder, "merged/results.json"), deep);
}

TEST_F(ExplainOption, TheTeachersErrorsAreInItalianToo) {
  EXPECT_THAT(grader(2, {"grade", "class", "--lang", "it", "--explain", "all"}).err,
              AllOf(HasSubstr("--explain: all non"), Not(HasSubstr("Run with"))));
  problem("knid: program\n", "");
  EXPECT_THAT(grader(2, {"grade", "class", "--lang", "it"}).err,
              testing::StartsWith("errore: problems/p/problem.yaml:"));
}

}  // namespace
}  // namespace grader::test
