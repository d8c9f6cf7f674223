#include "grader/base/time/dates.hpp"
#include "grader/collect/class_record.hpp"
#include "tests/collect/classroom.hpp"

namespace grader::test {
namespace {

using Receipts = Classroom;

TEST_F(Receipts, ARecordGivesEachFolderItsStudent) {
  choose({"dadi"});
  const auto time = parseClockTime("2027-03-01 23:10:05 +01:00");
  const Receipt receipt{.origin = "https://moodle.example/mod/assign/view.php?id=3",
                        .revision = "7",
                        .personKey = "moodle-user:7",
                        .email = "ada@example.com",
                        .time = time,
                        .problemTimes = {{"dadi", time}},
                        .due = parseClockTime("2027-03-01"),
                        .extension = inUtc(Instant(std::chrono::seconds(1'800'000'000))),
                        .isDraft = true,
                        .group = "R&D: #1",
                        .members = {{.name = "Ugo", .personKey = "moodle-user:8", .due = time}}};
  // Neither a platform's kind of name nor a folder of four folders makes a class of this one.
  const std::string id = "Ada_1_assignsubmission_file";
  const std::filesystem::path folder = scratch / "class";
  recordStudent(folder, {{id, "Ada \"A\"", "", "two\nlines", true, receipt},
                         {},
                         {Message("is larger than {}", "1 MiB")}});
  handIn(
      {{id + "/a/dadi.tm", machine}, {id + "/b/x.txt", ""}, {id + "/c/x", ""}, {id + "/d/x", ""}});
  auto students = read().submissions;
  ASSERT_EQ(students.size(), 1);
  EXPECT_EQ(students[0].id, id);
  EXPECT_EQ(students[0].name + students[0].notes, "Ada \"A\"two\nlines");
  EXPECT_TRUE(students[0].nameIsTyped);
  EXPECT_TRUE(students[0].receipt == receipt);
  EXPECT_EQ(students[0].lastSave, 1'803'939'005'000);
  EXPECT_EQ(students[0].warnings.at(0).message.text(), "is larger than 1 MiB");
  EXPECT_EQ(filesByProblem(students[0]).at("dadi"), "a/dadi.tm");

  forgetStudent(folder, id);
  std::filesystem::remove_all(folder / id);
  recordStudent(folder, {{"absent", "Anna"}});
  recordStudent(folder, {{"lost", "Leo"}, {Message("is encrypted")}});
  recordStudent(folder, {{"node_modules", "Nino"}});
  handIn({{"by-mail/dadi.tm", machine}, {"node_modules/dadi.tm", machine}});
  EXPECT_EQ(summaries(), (std::map<std::string, Summary>{{"absent", {}},
                                                         {"by-mail", {{"dadi", "dadi.tm"}}},
                                                         {"lost", {{"dadi", "? is encrypted"}}},
                                                         {"node_modules", {{"dadi", "dadi.tm"}}}}));
  EXPECT_NE(errorOf([&] { recordStudent(folder, {{"../x"}}); }), "");
}

TEST_F(Receipts, NoStudentCanSupplyARecord) {
  const std::string record = "format: 1\ntime: 2020-01-01 10:00\n";
  std::vector<Packed> entries;
  for (const std::string id : {"a", "b", "c", "d"}) {
    handIn({{"rossi/" + id + "/dadi.tm", machine},
            {"rossi/.grader-class/students/" + id + ".yaml", record}});
    entries.push_back({id + "/dadi.tm", machine});
    entries.push_back({".grader-class/students/" + id + ".yaml", record});
  }
  scratch.write("packed/rossi.zip", pack(entries));
  for (const auto* path : {"class", "packed", "packed/rossi.zip"}) {
    EXPECT_TRUE(read(path).submissions.at(0).receipt.empty()) << path;
  }
}

TEST_F(Receipts, MoodlesWorksheetAndCanvasSayWhoIsLate) {
  handIn({{"Ada Prova_1_assignsubmission_file/dadi.tm", machine},
          {"Team_9_assignsubmission_file/dadi.tm", machine},
          {"Ugo Finto_2_assignsubmission_file/dadi.tm", machine}});
  source.roster = parseClassList(
      R"csv(Identifier;Full name;Email address;Status;Group;Last modified (submission)
Participant 1;Ada Prova;ada@example.com;Submitted for grading - 22 hours late - ;;Friday, 25 December 2026, 4:20 PM
Participant 2;Ugo Finto;;Bozza (non consegnato);;Freitag, 25. Dezember 2026, 16:20
Participant 3;Eva Una;eva@example.com;Submitted - Proroga concessa fino a: sabato, 26 dicembre 2026, 18:20;Team;1/12/2026 10:00
Participant 4;Ivo Due;;Submitted;Team;1/12/2026 10:00
Participant 5;Zoe Assente;;No submission;;23/12/2026 18:20
)csv",
      "w.csv");
  const auto students = read().submissions;
  ASSERT_EQ(students.size(), 4);
  EXPECT_TRUE(students[0].receipt == (Receipt{.email = "ada@example.com",
                                              .time = parseClockTime("2026-12-25 16:20"),
                                              .isLate = true}));
  const auto& team = students[1].receipt;
  EXPECT_EQ(team.time, parseClockTime("2026-12-01 10:00"));
  ASSERT_EQ(team.members.size(), 2);
  EXPECT_EQ(team.members[0].extension, parseClockTime("2026-12-26 18:20"));
  EXPECT_FALSE(team.extension || team.members[1].extension);
  EXPECT_TRUE(students[2].receipt ==
              (Receipt{.unreadTime = "Freitag, 25. Dezember 2026, 16:20", .isDraft = true}));
  EXPECT_TRUE(students[3].receipt.empty());

  source.roster.reset();
  scratch.write("canvas/fintougo_LATE_45_1_dadi.tm", machine);
  scratch.write("canvas/provaada_46_2_dadi.tm", machine);
  const auto canvas = read("canvas").submissions;
  EXPECT_TRUE(canvas.at(0).receipt.isLate && !canvas.at(1).receipt.isLate);
}

}  // namespace
}  // namespace grader::test
