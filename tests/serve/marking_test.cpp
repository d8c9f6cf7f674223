#include <map>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "grader/app/reports.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/mark/mark.hpp"
#include "grader/serve/marking/desk.hpp"
#include "grader/serve/marking/marks.hpp"
#include "grader/serve/marking/queue.hpp"
#include "grader/store/results_json.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

using testing::HasSubstr;

/// The small class, as `merge` would leave it. Bice and Elia need the same repair, on their own
/// lines, and Fede earned nothing.
class MarkedFolder : public testing::Test {
 protected:
  using Fields = std::map<std::string, std::string>;

  static Results classToMark() {
    auto results = smallClass();
    auto& bice = results.students[1].problems["twos"];
    bice.evidence.repair = {{{"twos.tm", 3, "skip,-,>", "end,X,-"}}};
    auto elia = bice;
    elia.evidence.sources[0].text.insert(0, "# mine\n");
    elia.evidence.repair = {{{"twos.tm", 4, "skip,-,>", "end,X,-"}}};
    results.students.push_back(studentWith("elia", "Elia <b>Falso</b>", elia));
    results.students.push_back(
        studentWith("fede", "Fede",
                    {.evidence = {.stage = Stage::NotCompiled,
                                  .total = 5,
                                  .error = Diagnostic{Message("{}", "no rules")},
                                  .sources = {{"twos.tm", "</textarea><script>\n"}}}}));
    mark(results, {});
    return results;
  }

  void SetUp() override { store(classToMark()); }

  /// As another process would.
  void store(Results results) {
    OutputFolder out(folder.path());
    publish(std::move(results), out, 1);
    if (!desk) {
      desk.emplace(run.emplace(folder.path(), jobs));
    }
  }

  serve::Response get(const std::string& path, const Fields& query = {}) {
    return desk.value().answer({.path = path, .query = query});
  }

  std::string answerOf(const std::string& student) {
    return get("marking/answer", {{"student", student}, {"problem", "twos"}}).body;
  }

  static std::string valueAfter(const std::string& text, const std::string& opening) {
    const auto start = text.find(opening) + opening.size();
    return text.substr(start, text.find('"', start) - start);
  }

  std::string seenOf(const std::string& student) {
    return valueAfter(answerOf(student), "data-seen=\"");
  }

  /// Empty, or else why it was refused.
  std::string act(const std::string& student, Fields fields) {
    fields.insert({{"student", student}, {"problem", "twos"}, {"seen", seenOf(student)}});
    const auto reply = desk.value().answer({true, "marking/act", {}, {}, fields});
    return reply.status == serve::Status::Ok ? "" : reply.body;
  }

  std::string score(const std::string& student, const std::string& typed) {
    return act(student, {{"do", "score"}, {"score", typed}, {"reason", "Oral"}});
  }

  std::string undo(int number) {
    return act("ada", {{"do", "undo"}, {"number", std::to_string(number)}});
  }

  /// As the reports on disk have it.
  Grade stored(const std::string& student) {
    run.value().settle();
    return serve::marking::answerIn(loadStoredResults(folder.path()), {student, "twos"}).grade;
  }

  nlohmann::json state() { return nlohmann::json::parse(get("marking/state").body); }

  std::string openAnswers() {
    std::vector<std::string> open;
    const auto now = state();
    for (const auto& row : now.at("rows")) {
      if (row.at("isOpen") == true) {
        open.push_back(row.value("student", "") + " " + row.value("need", ""));
      }
    }
    return joined(open);
  }

  Scratch folder;
  JobLimit jobs{1};
  std::optional<serve::GradedRun> run;
  std::optional<serve::MarkingDesk> desk;
};

TEST_F(MarkedFolder, TheQueueEmptiesAndEveryReportFollows) {
  EXPECT_EQ(openAnswers(), "ciro not-graded, fede zero, bice near-miss, elia near-miss");
  folder.write("grades.csv", "mine");
  EXPECT_EQ(score("ciro", " 7,5"), "");
  EXPECT_THAT(get("index.html").body, HasSubstr("earned nothing"));
  EXPECT_EQ(act("fede", {{"do", "leave"}}), "");
  EXPECT_THAT(get("index.html").body, testing::Not(HasSubstr("earned nothing")));
  EXPECT_EQ(
      act("bice", {{"do", "repair"}, {"cost", "2"}, {"show", "on"}, {"also:elia", seenOf("elia")}}),
      "");
  EXPECT_EQ(openAnswers(), "");
  EXPECT_THAT(get("grades.csv").body, HasSubstr("7.5"));
  EXPECT_THAT(get("students/elia.html").body, HasSubstr("twos.tm:4 (−2)"));
  EXPECT_EQ(stored("bice").score, 8);
  EXPECT_EQ(stored("elia").mark.value().comments.at(0),
            (Comment{"twos.tm", 4, "Corrected by your teacher: (0,-,end,X,-)"}));
  EXPECT_EQ(folder.read("grades.csv"), get("grades.csv").body);
  EXPECT_THAT(state().value("notices", ""), HasSubstr("grades.yours.csv"));
}

TEST_F(MarkedFolder, MarkingKeepsWhatReportAndServeWereAskedToShow) {
  writeReports({folder.path(), {.scale = 30, .hideCounterexamples = true}});
  EXPECT_THAT(get("students/ada.html").body, HasSubstr("/ 30"));
  EXPECT_EQ(score("ada", "9"), "");
  run.value().settle();
  EXPECT_THAT(folder.read("students/ada.html"), HasSubstr("<b>27</b> / 30"));

  desk.reset();
  run.emplace(folder.path(), jobs, GradeRequest{.presentation = {.scale = 20}}).settle();
  EXPECT_THAT(folder.read("students/ada.html"), HasSubstr("<b>18</b> / 20"));
  EXPECT_TRUE(loadStoredResults(folder.path()).presentation.hideCounterexamples);
}

TEST_F(MarkedFolder, OnlyReportsAreServedAndStudentsTextStaysText) {
  EXPECT_EQ(score("ada", "9"), "");
  for (const auto* path : {".grader/marking-history.jsonl", "adjustments.yaml",
                           "students/../.grader/lock", "students/nobody.html", "similar.html"}) {
    EXPECT_EQ(get(path).status, serve::Status::NotFound) << path;
  }
  EXPECT_THAT(answerOf("fede"), testing::Not(HasSubstr("<script>")));
  EXPECT_THAT(answerOf("bice"), HasSubstr("Elia &lt;b&gt;Falso"));
  EXPECT_THAT(state().value("notices", ""), HasSubstr("does not say where the work is"));
  EXPECT_THAT(act("ciro", {{"do", "files"}, {"file", "a.tm"}}), HasSubstr("`grader grade` once"));
  EXPECT_THAT(get("", {{"lang", "it"}}).body, HasSubstr("Cronologia"));
}

TEST_F(MarkedFolder, WhatIsTypedWronglyIsRefusedWithItsCause) {
  EXPECT_THAT(score("bice", "11"), HasSubstr("worth 10 points at most"));
  EXPECT_THAT(score("bice", "nan"), HasSubstr("expected a number"));
  EXPECT_THAT(score("ciro", "+1"), HasSubstr("no automatic score to change"));
  EXPECT_THAT(act("bice", {{"do", "score"}, {"score", "3"}}), HasSubstr("give a reason"));
  EXPECT_THAT(act("bice", {{"do", "repair"}, {"cost", "9"}}), HasSubstr("less than the 2.5"));
  EXPECT_THAT(act("bice", {{"do", "comment"}, {"file", "twos.tm"}, {"line", "9"}, {"text", "x"}}),
              HasSubstr("has no line 9"));
  EXPECT_THAT(act("bice", {{"do", "repair"}, {"cost", "1"}, {"also:fede", seenOf("fede")}}),
              HasSubstr("no repair is known for Fede"));
  EXPECT_EQ(folder.read("adjustments.yaml"), "");

  folder.write("adjustments.yaml", "bice: {twos: {score: 3\n");
  EXPECT_THAT(score("ada", "3"), HasSubstr("adjustments.yaml:1"));
  EXPECT_THAT(state().value("notices", ""), HasSubstr("is not closed"));
  EXPECT_EQ(folder.read("adjustments.yaml"), "bice: {twos: {score: 3\n");
}

TEST_F(MarkedFolder, UndoGivesBackTheVeryBytesOrKeepsWhatCameLater) {
  const std::string typed = "# mine\r\nbice:\r\n    twos: {score: 4.0, reason: 'Ill'} # ask\r\n";
  folder.write("adjustments.yaml", typed);
  EXPECT_EQ(score("bice", "−1"), "");
  EXPECT_EQ(stored("bice").score, 1.5);
  EXPECT_EQ(undo(1), "");
  EXPECT_EQ(folder.read("adjustments.yaml"), typed);
  EXPECT_THAT(undo(1), HasSubstr("already been undone"));

  EXPECT_EQ(score("elia", "5"), "");
  EXPECT_EQ(act("elia", {{"do", "comment"}, {"text", "Two\r\nlines"}}), "");
  EXPECT_EQ(score("elia", "6"), "");
  desk.emplace(run.value());
  EXPECT_THAT(undo(3), HasSubstr("changed again since"));
  EXPECT_EQ(undo(5) + undo(3), "");
  EXPECT_EQ(stored("elia").score, 2.5);
  EXPECT_EQ(stored("elia").mark.value().comments.at(0).text, "Two\nlines");
  EXPECT_EQ(undo(4), "");
  EXPECT_EQ(folder.read("adjustments.yaml"), typed);
}

TEST_F(MarkedFolder, OfTwoMarkersAtOnceOneIsToldAndNeitherLosesAnotherMark) {
  serve::MarkingDesk second(run.value());
  const auto seen = seenOf("bice");
  const auto elias = seenOf("elia");
  std::vector<serve::Status> statuses(3);
  const auto send = [&](std::size_t index, serve::MarkingDesk& at, const std::string& student) {
    const Fields form{{"do", "score"},      {"score", std::to_string(index + 4)},
                      {"reason", "Oral"},   {"seen", student == "bice" ? seen : elias},
                      {"student", student}, {"problem", "twos"}};
    return std::jthread([&, index, form] {
      statuses[index] = at.answer({true, "marking/act", {}, {}, form}).status;
    });
  };
  {
    const auto one = send(0, desk.value(), "bice");
    const auto two = send(1, second, "bice");
    const auto three = send(2, second, "elia");
  }
  EXPECT_THAT(statuses, testing::UnorderedElementsAre(serve::Status::Ok, serve::Status::Ok,
                                                      serve::Status::Conflict));
  EXPECT_EQ(stored("bice").score, statuses[0] == serve::Status::Ok ? 4 : 5);
  EXPECT_EQ(stored("elia").score, 6);
}

TEST_F(MarkedFolder, AnEditorThatSavesAnOlderCopyIsNoticed) {
  EXPECT_EQ(score("bice", "5"), "");
  folder.write("adjustments.yaml", "ada: {twos: {change: -1, reason: Late}}\n");
  EXPECT_EQ(stored("bice").score, 2.5);
  const auto notices = state().value("notices", "");
  EXPECT_THAT(notices, HasSubstr("Bice Finta"));
  EXPECT_EQ(act("ada", {{"do", "put-back"}, {"seen", valueAfter(notices, "value=\"")}}), "");
  EXPECT_EQ(stored("bice").score, 5);
  EXPECT_EQ(stored("ada").score, 9);
  EXPECT_THAT(state().value("notices", ""), testing::Not(HasSubstr("Bice Finta")));
}

TEST_F(MarkedFolder, AGradingElsewhereLosesNoMarkAndFlagsChangedWork) {
  EXPECT_EQ(score("bice", "5"), "");
  const auto seen = seenOf("bice");
  auto regraded = classToMark();
  regraded.students[1].problems["twos"].evidence.sources[0].text += "# new\n";
  store(regraded);
  EXPECT_THAT(act("bice", {{"do", "clear"}, {"seen", seen}}), HasSubstr("changed while you"));
  EXPECT_EQ(act("bice", {{"do", "comment"}, {"text", "Better"}}), "");
  EXPECT_THAT(openAnswers(), HasSubstr("bice changed-work"));
  EXPECT_EQ(act("bice", {{"do", "confirm"}}), "");
  EXPECT_FALSE(stored("bice").isMarkedOnOtherWork());
  EXPECT_EQ(stored("bice").score, 5);
}

TEST_F(MarkedFolder, MarksFromShardsCanBeTakenAwayAndTheRestStay) {
  auto merged = classToMark();
  mark(merged, {{"bice", {{"twos", {.score = 6, .reason = "Shard"}}}},
                {"elia", {{"twos", {.score = 7, .reason = "Shard"}}}}});
  store(merged);
  EXPECT_EQ(act("bice", {{"do", "clear"}}), "");
  EXPECT_EQ(stored("bice").score, 2.5);
  EXPECT_EQ(stored("elia").score, 7);
}

TEST(MarkingRules, ARepairLeavesTheRubricToBeMarked) {
  using namespace serve::marking;
  auto results = smallClass();
  results.problems[0].points = 12;
  results.problems[0].rubric = {{"names", "Names", 2}};
  const auto bice = answerIn(results, {"bice", "twos"});
  const auto correction = correctionBy({{{"twos.tm", 2, "2", "3"}}}, bice).value();
  auto entry = withCorrection(bice, {}, correction, {"1"}, Wording());
  mark(results, {{"bice", {{"twos", entry.mark}}}});
  EXPECT_TRUE(placeOf(answerIn(results, {"ada", "twos"}), {}).isOpen);
  EXPECT_FALSE(bice.grade.score.has_value());
  entry = withRubricPoints(bice, entry, results.problems[0].rubric[0], "1,5");
  mark(results, {{"bice", {{"twos", entry.mark}}}});
  EXPECT_EQ(bice.grade.score, 10.5);

  // Two more points, for the student's own tests.
  results.problems[0].points = 14;
  EXPECT_FALSE(correctionBy({}, bice).has_value());
}

TEST(MarkingRules, AMisnamedFunctionIsANearMissHoweverFewCasesPass) {
  using namespace serve::marking;
  auto results = smallClass();
  auto& grade = results.students[0].problems["twos"];
  grade = {.verdict = Verdict::WrongAnswer, .evidence = {.passed = 1, .total = 5}};
  grade.score = grade.automaticScore = 3;
  EXPECT_EQ(placeOf(answerIn(results, {"ada", "twos"}), {}).need, Need::None);
  grade.verdict = Verdict::CompileError;
  EXPECT_EQ(placeOf(answerIn(results, {"ada", "twos"}), {}), (QueuePlace{Need::NearMiss, true}));
}

TEST(MarkingRules, CrashingOnEverythingIsNoSharedMistake) {
  using namespace serve::marking;
  auto results = smallClass();
  for (auto& student : results.students) {
    student.problems["twos"] = {
        .verdict = Verdict::RuntimeError,
        .evidence = {.suspect = Suspect{.why = Message("{}", student.id < "c" ? "a" : student.id)},
                     .fingerprint = "same"}};
  }
  const auto others = sameMistake(results, answerIn(results, {"ada", "twos"}),
                                  [](const Answer& /*answer*/) { return KnownRepair(); });
  ASSERT_EQ(others.size(), 1);
  EXPECT_EQ(others[0].student.id, "bice");
}

TEST(MarkingRules, ACorrectedCopyIsToldByTheLinesOfTheOriginal) {
  const auto edits = [](const std::string& after) {
    return serve::marking::editsBetween({"f", "a\nb\nc\nd\n"}, after);
  };
  using Edits = std::vector<Edit>;
  EXPECT_EQ(edits("a\nb\nc\nd"), Edits());
  EXPECT_EQ(edits("a\nB\nX\nc\n"), (Edits{{"f", 2, "b", "B\nX"}, {"f", 4, "d", ""}}));
  EXPECT_EQ(edits("X\nY\na\nb\nc\nZ\nd\n"),
            (Edits{{"f", 1, "a", "X\nY\na"}, {"f", 3, "c", "c\nZ"}}));
}

}  // namespace
}  // namespace grader::test
