#include <algorithm>
#include <iterator>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grader/base/text/strings.hpp"
#include "grader/collect/adjustments_file.hpp"
#include "grader/mark/mark.hpp"
#include "tests/support/marked_class.hpp"

namespace grader::test {
namespace {

Mark markOfAda(const std::string& keys) {
  return parseAdjustments("ada:\n  twos:\n    " + replaced(keys, "\n", "\n    "), "a.yaml",
                          markSchemes(classWithRubric()))
      .at("ada")
      .byProblem.at("twos")
      .mark;
}

/// Each student's score when all have this mark. Without one they earn 10, 2.5, nothing and 0.
std::vector<std::optional<double>> scoresWith(const Mark& given) {
  auto results = classWithRubric();
  Marks marks;
  for (const auto& student : results.students) {
    marks[student.id]["twos"] = given;
  }
  mark(results, marks);
  std::vector<std::optional<double>> scores;
  std::ranges::transform(results.students, std::back_inserter(scores), &StudentResult::score);
  return scores;
}

TEST(HandMarks, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(markOfAda("change: -2\nreason: ' Late '\nrubric:\n  names: 1\n  layout:\nwork: 0012\n"
                      "comments: [Good, {file: a.tm, line: 4, text: Why so}]"),
            (Mark{.change = -2,
                  .reason = "Late",
                  .rubric = {{"names", 1}},
                  .comments = {{.text = "Good"}, {"a.tm", 4, "Why so"}},
                  .work = "0012"}));
  for (const auto& [text, change] : {std::pair{"+0.5", 0.5}, {"2", 2}, {"−1", -1}, {"'- 1'", -1}}) {
    EXPECT_EQ(markOfAda(std::string("reason: a\nchange: ") + text).change, change) << text;
  }
  EXPECT_EQ(markOfAda("comments: Good").comments.at(0).text, "Good");
  EXPECT_TRUE(markOfAda("rubric:\ncomments:").empty());
}

TEST(HandMarks, ThatCannotBeMeantAreRefusedAtTheirPlace) {
  for (const auto& [keys, complaint] :
       {std::pair{"change: -2", "'reason'"},
        {"change: -0,5\nreason: a", "3:13: expected a change such as -2 or +0.5, found '-0,5'"},
        {"change: --2\nreason: a", "expected a change"},
        {"score: 1\nchange: 1\nreason: a", "4:5: 'change' cannot be used here"},
        {"rubric: {names: 2.5}", "names is worth 2 points at most"},
        {"rubric: {name: 1}", "3:14: unknown rubric item 'name'; did you mean 'names'?"},
        {"comments: [{line: 1, text: ''}]", "a comment needs a text"},
        {"work: abc", "expected a 'file'"}}) {
    try {
      markOfAda(keys);
      ADD_FAILURE() << keys;
    } catch (const InputError& error) {
      EXPECT_THAT(describe(error.diagnostic()), testing::HasSubstr(complaint));
    }
  }
}

TEST(HandMarks, GiveAScoreOnlyOnceTheRubricIsMarked) {
  using testing::ElementsAre;
  constexpr auto none = std::nullopt;
  const std::map<std::string, double> both{{"names", 1}, {"layout", 0.5}};
  EXPECT_THAT(scoresWith({}), ElementsAre(none, none, none, 0));
  EXPECT_THAT(scoresWith({.rubric = {{"names", 1}}}), ElementsAre(none, none, none, 1));
  EXPECT_THAT(scoresWith({.rubric = both}), ElementsAre(11.5, 4, none, 1.5));
  EXPECT_THAT(scoresWith({.change = -3, .rubric = both}), ElementsAre(8.5, 1, none, 0));
  EXPECT_THAT(scoresWith({.change = 3, .rubric = both}), ElementsAre(13, 7, none, 4.5));
  EXPECT_THAT(scoresWith({.score = 7, .rubric = {{"names", 1}}}), ElementsAre(7, 7, 7, 7));
}

TEST(HandMarks, KeepAChangedScoreWithinThePoints) {
  EXPECT_TRUE(rc::check([] {
    const double change = *rc::gen::inRange(-2000, 2000) / 100.0;
    for (const auto score :
         scoresWith({.change = change, .rubric = {{"names", 2}, {"layout", 0}}})) {
      RC_ASSERT(score.value_or(0) >= 0 && score.value_or(0) <= 13);
    }
  }));
}

TEST(HandMarks, ThatNameTheirWorkAreFlaggedOnAnyOther) {
  auto results = smallClass();
  auto& grade = results.students[0].problems.at("twos");
  const Marks marks{{"ada", {{"twos", {.change = -1, .work = digestOfWork(grade)}}}}};
  grade.evidence.sources[0].name = "renamed.tm";
  mark(results, marks);
  EXPECT_FALSE(grade.isMarkedOnOtherWork());

  grade.evidence.sources[0].text += "# more";
  mark(results, marks);
  noteChangedWork(Results(results), results);
  EXPECT_TRUE(grade.isMarkedOnOtherWork());
  EXPECT_EQ(grade.score, 9);

  mark(results, {{"ada", {{"twos", {.change = -1}}}}});
  EXPECT_FALSE(grade.isMarkedOnOtherWork());
}

}  // namespace
}  // namespace grader::test
