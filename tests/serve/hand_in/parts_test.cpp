#include <atomic>
#include <future>
#include <latch>

#include <gmock/gmock.h>

#include "grader/collect/class_record.hpp"
#include "grader/collect/matching/submission_file.hpp"
#include "grader/languages/table.hpp"
#include "grader/problems/catalog.hpp"
#include "grader/serve/hand_in/answer.hpp"
#include "grader/serve/hand_in/feedback/fair_queue.hpp"
#include "grader/serve/hand_in/form.hpp"
#include "grader/serve/hand_in/keeping/inbox.hpp"
#include "grader/serve/hand_in/limits.hpp"
#include "grader/serve/hand_in/rate_limit.hpp"
#include "reference/builtin.hpp"
#include "tests/support/scratch.hpp"

namespace grader::serve::hand_in {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::ThrowsMessage;

TEST(HandInRate, AKeyPassesAgainAMinuteLaterHoweverOftenItWasRefused) {
  RateLimit limit(2);
  const auto at = [](int second) {
    return RateLimit::Clock::time_point(std::chrono::seconds(second));
  };
  EXPECT_TRUE(limit.admits("a", at(0)) && limit.admits("a", at(30)));
  EXPECT_FALSE(limit.admits("a", at(59)));
  EXPECT_TRUE(limit.admits("b", at(59)));
  EXPECT_TRUE(limit.admits("a", at(60)));
  EXPECT_FALSE(limit.admits("a", at(61)));
}

TEST(HandInQueue, SomeoneWhoseJobNeverEndsHoldsOneThreadAndNoMore) {
  std::latch loopEnds(1);
  std::promise<void> served;
  std::atomic<int> loops = 0;
  FairQueue queue(2, 10, [] {});
  for (const auto* problem : {"1", "2", "3"}) {
    queue.add({"looper", problem, [&] {
                 ++loops;
                 loopEnds.wait();
               }});
  }
  queue.add({"other", "4", [&] { served.set_value(); }});
  EXPECT_EQ(served.get_future().wait_for(std::chrono::minutes(1)), std::future_status::ready);
  EXPECT_LE(loops, 1);
  loopEnds.count_down();
}

TEST(HandInQueue, NewcomersGoFirstANewVersionReplacesTheOldAndTheQueueHasAnEnd) {
  std::latch started(1);
  std::latch allAdded(1);
  std::promise<void> idle;
  std::string order;
  FairQueue queue(1, 2, [&] { idle.set_value(); });
  queue.add({"a", "a1", [&] {
               started.count_down();
               allAdded.wait();
             }});
  started.wait();
  EXPECT_TRUE(queue.add({"a", "a2", [&] { order += "old "; }}));
  EXPECT_TRUE(queue.add({"b", "b1", [&] { order += "newcomer "; }}));
  EXPECT_TRUE(queue.add({"a", "a2", [&] { order += "new"; }}));
  EXPECT_FALSE(queue.add({"c", "c1", [] {}}));
  allAdded.count_down();
  idle.get_future().wait();
  EXPECT_EQ(order, "newcomer new");
}

TEST(HandInNames, SpellingsOfANameMeetAndAnyNameGivesAFolder) {
  EXPECT_EQ(nameKey("Nicolò  D’Angelo"), nameKey("d'angelo NICOLO'"));
  EXPECT_NE(nameKey("Team 1"), nameKey("Team 2"));
  EXPECT_EQ(idFromName("De Luca Anna"), "de-luca-anna");
  EXPECT_EQ(idFromName("../../etc x"), "etc-x");
  EXPECT_EQ(idFromName("王 小明"), "王-小明");
  for (const auto* odd : {". .", "cmake build", "site packages", "my venv"}) {
    EXPECT_EQ(idFromName(odd), "student") << odd;
  }
}

TEST(HandInLedger, TheLongestNotesStillLeaveTheOptionsReadable) {
  Dossier dossier{{.name = "\"Ada\": #1"}};
  for (int problem = 0; problem < 20; ++problem) {
    dossier.versions.push_back({.problem = std::to_string(problem),
                                .notes = std::string(maxNotesLength, '"'),
                                .options = {{"dice", "ascending"}}});
  }
  const auto read = parseSubmissionFile(dossier.submissionFile(), "submission.yaml");
  EXPECT_EQ(read.name, dossier.student.name);
  EXPECT_EQ(read.options.size(), 20);
}

TEST(HandInInbox, AFolderThatACrashLeftBehindIsWrittenAgain) {
  const test::Scratch folder;
  const Instant noon(std::chrono::hours(12));
  Sender sender;
  {
    Inbox inbox(folder.path(), std::nullopt);
    sender = inbox.newSender("Ada Prova", "Prova Ada");
    inbox.take(sender, {.problem = "dadi", .time = noon}, {{"old.tm", "1"}});
  }
  // All that a server does before it touches the folder.
  Version second{.sender = sender.id, .problem = "dadi", .time = noon + std::chrono::seconds(1)};
  Database(folder / ".grader-class/hand-ins/hand-ins.sqlite")
      .add(second, {{"new.tm", std::string("2\0\xff", 3)}}, sender, sender.id);

  EXPECT_EQ(Inbox(folder.path(), noon).catchUp().has_value(), false);
  EXPECT_EQ(readTree(folder / "prova-ada/dadi"), (FileTree{{"new.tm", std::string("2\0\xff", 3)}}));
  EXPECT_EQ(folder.read(".grader-class/hand-ins/earlier/prova-ada/dadi.1/old.tm"), "1");
  EXPECT_TRUE(readClassRecord(folder.path()).at(0).student.receipt.isLate);

  const Inbox extended(folder.path(), second.time);
  EXPECT_FALSE(readClassRecord(folder.path()).at(0).student.receipt.isLate);
}

TEST(HandInInbox, TheLastStudentAndTheLastByteAreTakenAndNoMore) {
  const test::Scratch folder;
  const auto refusedWith = [](Status status) {
    return testing::Throws<Refusal>(testing::Property(&Refusal::status, status));
  };
  std::vector<Sender> others;
  while (others.size() + 1 < maxStudents) {
    others.push_back(
        {.id = std::to_string(others.size()), .secret = std::to_string(others.size())});
  }
  Database(ClassFolder(folder.path()).privateFolder() / "hand-ins.sqlite").save(others, {});

  Inbox inbox(folder.path(), std::nullopt);
  const auto last = inbox.newSender("Ada Prova", "Prova Ada");
  inbox.take(last, {.problem = "dadi", .bytes = maxSizeOfAllVersions.count - 1}, {{"a.tm", "1"}});
  EXPECT_THAT([&] { inbox.newSender("Ugo Finto", "Finto Ugo"); }, refusedWith(Status::Busy));
  EXPECT_THAT([&] { inbox.take(last, {.problem = "dadi"}, {{"a.tm", "2"}}); },
              refusedWith(Status::TooLarge));
  EXPECT_EQ(folder.read("prova-ada/dadi/a.tm"), "1");
}

class HandInForm : public testing::Test {
 protected:
  FileTree filesOf(const std::string& problem, Request form) const {
    form.fields["problem"] = problem;
    return filesIn(form, problemIn(form, catalog.chosen), languages);
  }

  const Catalog catalog = loadCatalog(test::inRepository("problems"), {"dice-421", "mastermind"},
                                      reference::builtins());
  const std::vector<Language> languages = builtinLanguages();
};

TEST_F(HandInForm, PastedCodeGetsItsLanguageAndAFileName) {
  const auto pasted = [&](const std::string& problem, std::map<std::string, std::string> fields) {
    return filesOf(problem, {.fields = std::move(fields)}).begin()->first;
  };
  EXPECT_EQ(pasted("mastermind", {{"source", "class A {}"}}), "MasterMind.java");
  EXPECT_EQ(pasted("421", {{"source", "#include <stdio.h>"}}), "dice-421.c");
  EXPECT_EQ(pasted("421", {{"source", "p 1"}, {"language", "ruby"}}), "dice-421.rb");
  EXPECT_EQ(pasted("421", {{"source", "p 1"}, {"filename", "../a.pl"}}), "a.pl");
  EXPECT_THAT([&] { pasted("421", {{"source", "p 1"}}); },
              ThrowsMessage<Refusal>(HasSubstr("Choose the language")));
  EXPECT_THAT(filesOf("421", {.uploads = {{"file", "..", "x"}, {"file", "/etc/a\n.c", "y"}}}),
              ElementsAre(Key("_.."), Key("a\\n.c")));
}

TEST_F(HandInForm, AnUploadedSubmissionFileCompletesTheFormOrIsRefused) {
  const Matcher matcher(catalog, languages);
  const auto& problem = *problemNamed("421", catalog.chosen);
  FileTree files{{"a.py", "print(input())"},
                 {"submission.yaml", "options: {dice-421: {format: json-ints, dice: ascending}}"}};
  Version version{.problem = problem.id, .options = {{"format", "json-lists"}}};
  checkAnswer(problem, files, matcher, version);
  EXPECT_EQ(
      std::get<Solution>(submissionOf(version, files, matcher).entries.at(problem.id)).options,
      (Options{{"dice", "ascending"}, {"entry", "stdin"}, {"format", "json-lists"}}));

  files["submission.yaml"] = "options: {dice-421: {format: jason}}";
  EXPECT_THAT([&] { checkAnswer(problem, files, matcher, version); },
              ThrowsMessage<Refusal>(HasSubstr("jason")));
}

}  // namespace
}  // namespace grader::serve::hand_in
