#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <thread>

#include "grader/base/text/strings.hpp"
#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

class OnMoodle : public Cli {
 protected:
  static constexpr const char* token = "0123456789abcdef0123456789abcdef";

  void SetUp() override {
    for (int waited = 0; !server.output().ends_with('\n'); ++waited) {
      ASSERT_LT(waited, 6000) << "the site did not start";
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    root = trimmed(server.output());
  }

  /// `typed` is the standard input. No output may hold the token.
  Finished withToken(int code, std::vector<std::string> arguments, const std::string& typed = "") {
    arguments.insert(arguments.begin(),
                     {"env", "XDG_CONFIG_HOME=" + folder / "config", "MOODLE_TOKEN=" + givenToken,
                      "TZ=UTC", "sh", "-c", R"(printf %s "$0" | "$@")", typed, graderPath()});
    auto finished = run(arguments, folder.path());
    EXPECT_EQ(finished.code, code) << finished;
    EXPECT_THAT(finished.out + finished.err, Not(HasSubstr(token)));
    return finished;
  }

  Finished moodle(int code, std::vector<std::string> arguments, const std::string& typed = "") {
    arguments.insert(arguments.begin(), "moodle");
    return withToken(code, std::move(arguments), typed);
  }

  Finished pull(int code = 0, int number = 6) {
    return moodle(code,
                  {"pull", root + "/mod/assign/view.php?id=" + std::to_string(number), "class"});
  }

  json grade(int code = 0) const {
    return gradeClass({"--only", "dadi", "--explain", "none"}, code);
  }

  json site() const { return json::parse(folder.read("site.json")); }

  /// It also empties the log.
  void change(const std::function<void(json&)>& edit) const {
    auto state = site();
    state["log"] = json::array();
    edit(state);
    folder.write("site.json", state.dump());
  }

  std::vector<std::string> requests(const std::string& start) const {
    auto log = site()["log"].get<std::vector<std::string>>();
    std::erase_if(log, [&](const auto& line) { return !line.starts_with(start); });
    return log;
  }

  static json& fileOf(json& state, const char* submission) {
    return state["submissions"][submission]["plugins"][1]["fileareas"][0]["files"][0];
  }

  Running server{{"python3", inRepository("tests/exchange/moodle/system/moodle_site.py"),
                  "site.json", inRepository("problems/dadi/solutions/accepted/dadi.tm"),
                  inRepository("problems/dadi/solutions/wrong/carry-never-two.tm")},
                 folder.path()};
  std::string root;
  std::string givenToken = token;
};

TEST_F(OnMoodle, TheTokenIsKeptPrivatelyAndServesOnlyItsSite) {
  givenToken = "";
  EXPECT_THAT(pull(2).err, HasSubstr("grader moodle login " + root));
  EXPECT_THAT(moodle(2, {"login", root}, "tina\nwrong\n").err, HasSubstr("name and password"));
  EXPECT_THAT(moodle(2, {"login", root, "--paste-token"}, "abc\n").err, HasSubstr("the token"));
  EXPECT_FALSE(exists(folder.path() / "config/grader/moodle-tokens.json"));

  moodle(0, {"login", root + "/my/", "--user", "tina"}, "made up & è\n");
  EXPECT_EQ(std::filesystem::status(folder / "config/grader/moodle-tokens.json").permissions(),
            std::filesystem::perms(0600));
  change([](json& state) {
    state["faults"]["core_course_get_course_module"]["reply"] = {
        {"errorcode", "odd"}, {"message", std::string("wstoken=") + token}};
  });
  EXPECT_THAT(pull(2).err, HasSubstr("Moodle says: wstoken=*** (odd)"));

  change([](json& /*state*/) {});
  givenToken = token;
  EXPECT_THAT(moodle(2, {"pull", root + "2/mod/assign/view.php?id=6", "class"}).err,
              HasSubstr("another site's"));
  EXPECT_THAT(requests(""), testing::IsEmpty());
}

TEST_F(OnMoodle, APullGivesAClassAndTheNextFetchesOnlyWhatChanged) {
  EXPECT_THAT(pull().out, HasSubstr("Fetched: 7. Unchanged: 0. Nothing handed in: 1. Failed: 0."));
  const auto results = grade();
  for (const auto* right : {"Mario Rossi_6", "Zoë Müller-Łęcka_9", "Teo De Testo_11"}) {
    EXPECT_EQ(gradeIn(results, right, "dadi")["verdict"], "accepted") << right;
  }
  EXPECT_EQ(gradeIn(results, "Mario Rossi_7", "dadi")["verdict"], "wrong-answer");
  EXPECT_EQ(gradeIn(results, "Anna Assente_10", "dadi")["verdict"], "missing");
  const auto& extended = studentIn(results, "Zoë Müller-Łęcka_9")["receipt"];
  EXPECT_EQ(extended["time"], "2026-12-25T15:21:01Z");
  EXPECT_EQ(extended["extension"], "2026-12-26T17:21:01Z");
  EXPECT_EQ(studentIn(results, "Niccolò D'Angelo_8")["receipt"]["due"], "2027-01-01T17:31:30Z");
  EXPECT_EQ(studentIn(results, "Bea Bozza_12")["receipt"]["draft"], true);

  change([](json& state) {
    fileOf(state, "37").update({{"filepath", "/../../"}, {"filename", "..\\..\\new.tm"}});
    state["participants"][5]["fullname"] = "Mario Renamed";
    state["participants"].erase(1);
  });
  const auto again = pull();
  EXPECT_THAT(again.out, HasSubstr("Fetched: 1. Unchanged: 5."));
  EXPECT_THAT(again.err, HasSubstr("Bea Bozza_12 is no longer in the assignment"));
  EXPECT_THAT(requests("3"), testing::ElementsAre("37"));
  EXPECT_TRUE(exists(folder.path() / "class/Mario Rossi_6/dadi.tm"));
  EXPECT_EQ(folder.read("class/Mario Rossi_7/new.tm"),
            folder.read("class/.grader-class/earlier/Mario Rossi_7/1/dadi.tm"));
  EXPECT_FALSE(exists(folder.path() / "class/Mario Rossi_7/dadi.tm"));
  EXPECT_THAT(pull(2, 9).err, HasSubstr("another assignment"));
}

TEST_F(OnMoodle, ATermFetchesItsAssignmentsAndPushSendsTheMarksAfterLateness) {
  folder.write("course.yaml", R"(scale: 30
time_zone: UTC
late: {per_day: 10%}
excused: {Anna Assente: w1}
assignments:
- {id: w1, problems: dadi, due: 2026-12-23 12:00, submissions: ")" +
                                  root + "/mod/assign/view.php?id=6\"}");
  EXPECT_THAT(withToken(2, {"term", "course.yaml", "--offline"}).err,
              HasSubstr("not been fetched"));
  withToken(0, {"term", "course.yaml", "--explain", "none"});
  EXPECT_THAT(folder.read("reports/gradebook.csv"),
              AllOf(HasSubstr("Teo De_Testo,27,27"), HasSubstr("Łęcka,30,30"),
                    HasSubstr("D'Angelo,21,21"), HasSubstr("Anna Assente,EX,\n")));
  const auto plan = moodle(0, {"push", "reports/w1"});
  EXPECT_THAT(plan.out, testing::ContainsRegex("Teo De.Testo[^\n]* 27"));
  EXPECT_THAT(plan.err, HasSubstr("1 day late: 10% off."));
}

TEST_F(OnMoodle, WorkThatDidNotArriveIsNotGradedAndTheTokenStaysOnTheSite) {
  // The same server, but another site: a request that got there would be in the log.
  const auto elsewhere = root + "-other/elsewhere";
  change([&](json& state) {
    const json refusal{{"error", "File not found"}, {"errorcode", "filenotfound"}};
    state["faults"]["36"]["reply"] = refusal.dump();
    fileOf(state, "36")["filesize"] = refusal.dump().size();
    state["faults"]["37"]["reply"] = "<html>Log in</html>";
    state["faults"]["38"]["redirect"] = elsewhere + "?token=" + token;
    fileOf(state, "39")["fileurl"] = elsewhere;
    state["faults"]["41"] = {{"redirect", root + "/webservice/pluginfile.php/36-copy"}};
    state["files"]["36-copy"] = state["files"]["41"];
    state["submissions"].erase("42");
  });
  EXPECT_THAT(pull(3).err, AllOf(HasSubstr("File not found"), HasSubstr("sent 19 bytes"),
                                 HasSubstr("is not followed"), HasSubstr("outside the site")));
  EXPECT_THAT(requests("elsewhere"), testing::IsEmpty());
  const auto results = grade(3);
  for (const auto* id :
       {"Mario Rossi_6", "Mario Rossi_7", "Niccolò D'Angelo_8", "Zoë Müller-Łęcka_9", "伟 李_13"}) {
    EXPECT_EQ(gradeIn(results, id, "dadi")["verdict"], "not-graded") << id;
  }
  moodle(0, {"push", "reports", "--yes"});
  EXPECT_EQ(site()["grades"].size(), 3);

  change([](json& state) {
    state["faults"] = {{"mod_assign_get_submissions", {{"reply", json::parse(R"(
        {"assignments": [], "warnings": [{"warningcode": "1"}]})")}}}};
  });
  EXPECT_THAT(pull(2).err, HasSubstr("not an assignment that you may grade"));
  change([](json& state) { state["faults"] = json::object(); });
  EXPECT_THAT(pull(3).out, HasSubstr("Fetched: 2. Unchanged: 2."));
}

TEST_F(OnMoodle, APushListsFirstKeepsWhatIsTheTeachersAndCanBeRepeated) {
  pull();
  grade();
  change([](json& state) {
    state["grades"]["7"] = {{"grade", 18}};
    state["grades"]["9"] = {
        {"grade", -1}, {"comment", "<p>See me</p>"}, {"files", {{"notes.txt", "mine"}}}};
    state["submissions"]["42"]["timemodified"] = 1798299999;
  });
  const auto listed = moodle(0, {"push", "reports"}).out;
  EXPECT_THAT(listed, AllOf(HasSubstr("Mario Rossi (rossi2@example.com)"),
                            HasSubstr("your grade is kept"), HasSubstr("your comment is kept"),
                            HasSubstr("the work has changed"), HasSubstr("To send: 6.")));
  EXPECT_THAT(requests("mod_assign_save"), testing::IsEmpty());
  EXPECT_THAT(requests("upload"), testing::IsEmpty());

  change([](json& state) {
    state["faults"]["mod_assign_save_grade 6"] = {{"drop", true}};
    state["faults"]["mod_assign_save_grade 11"] = {{"drop", true}, {"reply", nullptr}};
    state["faults"]["mod_assign_save_grade 12"] = {{"reply", nullptr}};
  });
  const auto first = moodle(3, {"push", "reports", "--yes"});
  EXPECT_THAT(first.out, HasSubstr("Sent and read back: 4. Not confirmed: 2."));
  EXPECT_THAT(first.err, HasSubstr("Bea Bozza: sent, but Moodle shows no grade"));

  change([](json& state) { state["faults"] = json::object(); });
  moodle(0, {"push", "reports", "--yes"});
  EXPECT_THAT(requests("mod_assign_save"),
              testing::ElementsAre("mod_assign_save_grade 12", "mod_assign_save_grade 11"));
  auto grades = site()["grades"];
  EXPECT_EQ(grades["6"]["grade"], 30);
  EXPECT_THAT(grades["6"]["comment"].get<std::string>(), HasSubstr("15/15"));
  EXPECT_THAT(grades["6"]["files"]["feedback.html"].get<std::string>(), HasSubstr("Mario Rossi"));
  EXPECT_EQ(grades["10"]["grade"], 0);
  EXPECT_EQ(grades["7"], json({{"grade", 18}}));
  EXPECT_EQ(grades["9"]["grade"], 30);
  EXPECT_EQ(grades["9"]["comment"], "<p>See me</p>");
  EXPECT_EQ(grades["9"]["files"]["notes.txt"], "mine");
  EXPECT_FALSE(grades.contains("13"));

  folder.write("reports/adjustments.yaml", "Mario Rossi_6: {dadi: {change: -1, reason: Untidy}}");
  change([](json& /*state*/) {});
  moodle(0, {"push", "reports", "--yes"});
  EXPECT_THAT(requests("mod_assign_save"), testing::ElementsAre("mod_assign_save_grade 6"));
  grades = site()["grades"];
  EXPECT_EQ(grades["6"]["grade"], 28);
  EXPECT_THAT(grades["6"]["files"]["feedback.html"].get<std::string>(), HasSubstr("Untidy"));

  folder.write("reports/adjustments.yaml", "");
  change([](json& state) {
    auto marked = state["grades"];
    marked["6"]["grade"] = 19;
    state["faults"]["upload.php"]["then"]["grades"] = marked;
  });
  EXPECT_THAT(moodle(3, {"push", "reports", "--yes"}).err, HasSubstr("marked in Moodle during"));
  EXPECT_EQ(site()["grades"]["6"]["grade"], 19);
}

TEST_F(OnMoodle, AGroupIsGradedOnceAndEachMemberGetsItsGrade) {
  pull(0, 9);
  const auto results = grade();
  EXPECT_EQ(results["students"].size(), 5);
  EXPECT_EQ(studentIn(results, "Default group_0")["receipt"]["members"].size(), 1);
  const auto& members = studentIn(results, "Gruppo A_1")["receipt"]["members"];
  EXPECT_EQ(members[0]["name"], "Participant 66");
  EXPECT_EQ(members[1]["extension"], "2026-12-26T17:21:01Z");

  moodle(0, {"push", "reports", "--yes"});
  EXPECT_EQ(requests("mod_assign_save").size(), 5);
  const auto grades = site()["grades"];
  EXPECT_EQ(grades.size(), 8);
  EXPECT_EQ(grades["9"]["grade"], 30);
  EXPECT_EQ(grades["11"]["grade"], 21);
  EXPECT_EQ(grades["10"]["grade"], 0);

  change([](json& state) {
    state["grades"].erase("8");
    state["grades"]["9"]["grade"] = 12;
  });
  moodle(0, {"push", "reports", "--yes"});
  EXPECT_EQ(site()["grades"]["8"]["grade"], 30);
  EXPECT_EQ(site()["grades"]["9"]["grade"], 12);

  change([](json& state) {
    auto resubmitted = state["submissions"];
    resubmitted["50"]["timemodified"] = 1798299999;
    state["faults"]["mod_assign_save_grade 9"]["then"]["submissions"] = resubmitted;
  });
  EXPECT_THAT(moodle(3, {"push", "reports", "--yes", "--overwrite"}).err,
              HasSubstr("Participant 71: the work changed during the push"));
  EXPECT_EQ(site()["grades"]["9"]["grade"], 30);
}

}  // namespace
}  // namespace grader::test
