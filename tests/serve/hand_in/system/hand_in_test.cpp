#include <array>
#include <future>
#include <optional>

#include "grader/base/system/file_tree.hpp"
#include "tests/report/browser/browser.hpp"
#include "tests/serve/hand_in/system/served_class.hpp"
#include "tests/support/cli.hpp"

namespace grader::test::hand_in {
namespace {

constexpr const char* flipsAll = "(0, 0, 0, 1, >)\n(0, 1, 0, 0, >)\n";
constexpr const char* flipsNone = "(0, 0, 0, 0, >)\n";
/// It stops at the third 1, which only the hidden case has.
constexpr const char* flipsTwoOnes =
    "(0, 0, 0, 1, >)\n(0, 1, A, 0, >)\n(A, 0, A, 1, >)\n(A, 1, B, 0, >)\n(B, 0, B, 1, >)\n";

auto showsSource(const char* source) {
  return HasSubstr(replaced(source, ">", "&gt;"));
}

class HandingIn : public Cli {
 protected:
  HandingIn() {
    for (const std::string id : {"flip", "flop"}) {
      folder.write("problems/" + id + "/problem.yaml",
                   "title: " + id + "\nkind: turing\npoints: 10\n");
      folder.write("problems/" + id + "/statement.md", "# Title\n\nFlip every bit.\n");
      folder.write("problems/" + id + "/statement.it.md", "# Titolo\n\nInverti ogni bit.\n");
      folder.write("problems/" + id + "/tests.yaml", R"(groups:
  - {name: examples, visible: true, weight: 3, cases: [{input: "0110", expect: "1001"}]}
  - {name: SECRETGROUP, weight: 7, cases: [{input: "1110001110001", expect: "0001110001110"}]}
)");
      folder.write("problems/" + id + "/solutions/wrong/two.tm",
                   std::string("# hint: SECRETHINT\n") + flipsTwoOnes);
    }
  }

  const ServedClass& serve(const std::vector<std::string>& options = {}) {
    server.reset();
    return server.emplace(folder.path(), options);
  }

  std::string handIn(const std::string& surname, const std::string& source,
                     const std::string& problem = "flip") {
    const auto reply = server->handIn(surname, {{"problem", problem}, {"source", source}});
    EXPECT_EQ(reply.status, 200) << reply.body;
    return server->secretIn(reply);
  }

  void decide(const Fields& fields) { EXPECT_EQ(fetch(server->desk, fields).status, 303); }

  /// What `grader grade` makes of the folder, by student.
  std::map<std::string, double> totals() const {
    const auto results = [&] {
      grader(0, {"grade", "class", "--out", "again", "--explain", "none"});
      return json::parse(folder.read("again/results.json"));
    }();
    std::map<std::string, double> byId;
    for (const auto& student : results.at("students")) {
      byId[student.at("id")] = student.at("score");
    }
    return byId;
  }

  std::optional<ServedClass> server;
};

using Totals = std::map<std::string, double>;

TEST_F(HandingIn, HiddenCasesWaitForTheReleaseWhichOutlastsARestart) {
  serve({"--scoring", "contest"});
  const auto reply =
      server->handIn("<i>Prova</i>", {{"problem", "FLIP"},
                                      {"source", replaced(flipsTwoOnes, "\n", "\r\n")},
                                      {"notes", "hard: <script>\"x\""}});
  EXPECT_THAT(reply.body,
              AllOf(HasSubstr("has been received"), showsSource(flipsTwoOnes),
                    HasSubstr("Ada &lt;i&gt;Prova"), HasSubstr("hard: &lt;script&gt;")));
  const auto secret = server->secretIn(reply);
  const auto other = handIn("Finta", flipsAll);
  const auto givesNothingAway = AllOf(Not(HasSubstr("1110001110001")), Not(HasSubstr("SECRET")),
                                      Not(HasSubstr("class=\"score\"")), Not(HasSubstr(other)));

  serve({"--scoring", "contest"});
  EXPECT_THAT(awaitPage(server->students + secret, "They all pass"), givesNothingAway);
  const auto ranking = awaitPage(server->students + "ranking", "Finta");
  EXPECT_THAT(ranking, AllOf(givesNothingAway, HasSubstr("<td>1<td>Ada Finta<td><b>10</b>")));
  EXPECT_THAT(fetch(server->students + other + "?version=2").body, showsSource(flipsAll));
  for (const auto& path : {secret + "?version=2", secret + "?version=2&file=0", secret.substr(1),
                           secret + "/results.json", std::string("links.csv")}) {
    EXPECT_EQ(fetch(server->students + path).status, 404) << path;
  }

  folder.write("reports/adjustments.yaml",
               "i-prova-i-ada: {flip: {comments: [{file: flip.tm, line: 5, text: Count on}]}}");
  decide({{"action", "release"}});
  serve({"--scoring", "contest"});
  EXPECT_THAT(awaitPage(server->students + secret, "SECRETGROUP"),
              AllOf(HasSubstr("1110001110001"), HasSubstr("SECRETHINT"), HasSubstr("Count on"),
                    Not(HasSubstr("Finta"))));
  const Fields again{{"problem", "flip"}, {"source", flipsAll}};
  EXPECT_EQ(fetch(server->students + secret, again).status, 409);
  decide({{"action", "withhold"}});
  EXPECT_THAT(fetch(server->students + secret).body, givesNothingAway);
  EXPECT_EQ(fetch(server->students + secret, again).status, 200);
}

TEST_F(HandingIn, TypingANameReplacesNothingAndTheTeacherIsAsked) {
  serve();
  const auto first = handIn("Prova", flipsNone);
  fetch(server->students + first, {{"problem", "flip"}, {"file:C:\\work\\mine.tm", flipsAll}});
  const auto second = handIn("PROVA", flipsTwoOnes, "flop");
  EXPECT_EQ(totals(), (Totals{{"prova-ada", 10}, {"prova-ada-2", 3}}));
  EXPECT_EQ(fetch(server->students + first + "?version=1&file=0").body, flipsNone);
  EXPECT_THAT(fetch(server->desk).body, HasSubstr("2 hand-ins have the name Ada Prova"));

  decide({{"action", "same"}, {"student:prova-ada", "on"}, {"student:prova-ada-2", "on"}});
  EXPECT_EQ(totals(), (Totals{{"prova-ada", 13}}));
  EXPECT_THAT(fetch(server->desk).body, Not(HasSubstr("have the name")));
  EXPECT_EQ(fetch(server->students + second + "?version=1").status, 200);

  decide({{"action", "undo"}, {"student:prova-ada-2", "on"}});
  EXPECT_EQ(totals(), (Totals{{"prova-ada", 10}, {"prova-ada-2", 3}}));
  EXPECT_EQ(fetch(server->students + second + "?version=1").status, 404);
  handIn("Porva", flipsTwoOnes);
  decide({{"action", "same-by-name"},
          {"student:prova-ada", "on"},
          {"student:prova-ada-2", "on"},
          {"student:porva-ada", "on"}});
  EXPECT_EQ(totals(), (Totals{{"prova-ada", 13}, {"porva-ada", 3}}));
  decide({{"action", "same"}, {"student:porva-ada", "on"}, {"other", "prova-ada"}});
  EXPECT_EQ(totals(), (Totals{{"prova-ada", 6}}));
  decide({{"action", "undo"}, {"student:porva-ada", "on"}, {"student:prova-ada-2", "on"}});
  decide({{"action", "set-aside"}, {"student:porva-ada", "on"}, {"student:prova-ada-2", "on"}});
  EXPECT_EQ(totals(), (Totals{{"prova-ada", 10}}));
}

TEST_F(HandingIn, ARosterGivesPersonalLinksAndLateWorkIsMarked) {
  folder.write("roster.csv", "Matricola;Cognome;Nome\n007;Prova;Ada\n../8;=Finto;\n");
  serve({"--roster", "roster.csv", "--due", "2001-02-03 04:05"});
  const Fields work{{"problem", "flip"}, {"file:work.zip", zipOf({{"src/a.tm", flipsAll}})}};
  EXPECT_EQ(server->handIn("Prova", work).status, 403);
  const auto sheet = fetch(server->desk + "links.csv");
  EXPECT_THAT(sheet.body, AllOf(HasSubstr("007\"\"\",Ada Prova,,http"), HasSubstr("\n8,'=Finto,")));
  const auto link = sheet.linkUnder(server->students);
  EXPECT_THAT(fetch(link, work).body, AllOf(HasSubstr(">late<"), HasSubstr("work.zip/src/a.tm")));
  EXPECT_THAT(fetch(server->desk).body, HasSubstr("Handed in: 1 of 2. Late: 1."));

  EXPECT_EQ(totals(), (Totals{{"007", 10}}));
  const auto student = studentIn(json::parse(folder.read("again/results.json")), "007");
  EXPECT_EQ(student.at("name"), "Ada Prova");
  EXPECT_EQ(student.at("receipt").at("late"), true);

  decide({{"action", "new-link"}, {"student:007", "on"}});
  EXPECT_EQ(fetch(link).status, 404);
  EXPECT_THAT(grader(2, {"serve", "other", "--hand-in", "class", "--listen", "127.0.0.1:0"}).err,
              HasSubstr("is in use by another"));
}

TEST_F(HandingIn, WhatIsPastALimitIsRefusedAndLeavesNoTrace) {
  serve();
  const auto expectRefusal = [&](Fields fields, long status, const std::string& why) {
    fields.insert({{"problem", "flip"}, {"notes", "still here"}});
    const auto reply = server->handIn("Prova", fields);
    EXPECT_EQ(reply.status, status) << why;
    EXPECT_THAT(reply.body, AllOf(HasSubstr("Not handed in"), HasSubstr(why)));
    return reply.body;
  };
  EXPECT_THAT(expectRefusal({{"source", " "}}, 400, "Paste your solution"),
              HasSubstr("still here"));
  expectRefusal({{"source", std::string(5 << 20, '#')}}, 413, "At most 4 MiB");
  expectRefusal({{"file:flop.tm", flipsAll}}, 400, "answers flop and not flip");
  expectRefusal({{"file:a.zip", "cut short"}}, 400, "a.zip: is damaged");
  FileTree many;
  while (many.size() <= 2000) {
    many[std::to_string(many.size())] = "";
  }
  expectRefusal({{"file:a.zip", zipOf({{"inner.zip", zipOf(many)}})}}, 400, "2000");
  EXPECT_FALSE(exists(folder.path() / "class/prova-ada"));

  const auto link = server->students + handIn("Finta", flipsAll);
  Reply last;
  for (int sent = 0; sent < 60 && last.status != 429; ++sent) {
    last = fetch(link, {{"problem", "flip"}, {"source", flipsAll}});
  }
  EXPECT_THAT(last.body, HasSubstr("20 times in a minute"));
  handIn("Altra", flipsAll);
}

TEST_F(HandingIn, NothingConfirmedIsLostToKill9) {
  serve();
  const auto students = server->students;
  std::promise<void> underWay;
  const auto sendUntilKilled = [&](const std::string& lab) {
    std::vector<std::string> ids;
    for (int seat = 0;; ++seat) {
      const auto surname = lab + std::to_string(seat);
      const Fields fields{
          {"problem", "flip"}, {"surname", surname}, {"name", "x"}, {"source", flipsAll}};
      if (fetch(students, fields).status != 200) {
        return ids;
      }
      ids.push_back(surname + "-x");
      if (surname == "a5") {
        underWay.set_value();
      }
    }
  };
  std::array labs{std::async(std::launch::async, sendUntilKilled, "a"),
                  std::async(std::launch::async, sendUntilKilled, "b")};
  EXPECT_EQ(underWay.get_future().wait_for(std::chrono::minutes(2)), std::future_status::ready);
  server.reset();

  auto graded = totals();
  const auto desk = fetch(serve().desk).body;
  for (auto& lab : labs) {
    for (const auto& id : lab.get()) {
      EXPECT_EQ(graded[id], 10) << id;
      EXPECT_THAT(desk, HasSubstr(">" + id + "<"));
    }
  }
}

TEST_F(HandingIn, AFullDiskRefusesWorkAndLosesNone) {
  if (!namespacesAreOffered()) {
    GTEST_SKIP() << "user namespaces are refused here";
  }
  server.emplace(folder.path(), std::vector<std::string>(), ServedClass::onSmallDisk("2m"));
  const auto link = server->students + handIn("First", flipsAll);
  writeFile(server->folder() / "class/.ballast", std::string(1 << 20, 'x'));
  Totals confirmed{{"first-ada", 10}};
  Reply reply;
  for (int number = 0; number < 100 && reply.status != 507; ++number) {
    const auto surname = "s" + std::to_string(number);
    reply = server->handIn(surname,
                           {{"problem", "flip"}, {"source", flipsAll + std::string(20'000, '#')}});
    if (reply.status == 200) {
      confirmed[surname + "-ada"] = 10;
    }
  }
  EXPECT_THAT(reply.body, AllOf(HasSubstr("which may be full"), showsSource(flipsAll)));
  EXPECT_EQ(
      fetch(link, {{"problem", "flip"}, {"source", flipsNone + std::string(1 << 20, '#')}}).status,
      507);
  EXPECT_THAT(fetch(server->desk).body, HasSubstr("a hand-in was refused"));

  remove(server->folder() / "class/.ballast");
  handIn("Last", flipsAll);
  confirmed["last-ada"] = 10;
  EXPECT_EQ(run({"cp", "-r", server->folder() / "class", "."}, folder.path()).code, 0);
  EXPECT_EQ(totals(), confirmed);
}

TEST_F(HandingIn, ASolutionThatPrintsItsBoxFindsNoHiddenTest) {
  grader(0, {"new", "stack", "--kind", "unit-tests"});
  folder.write("problems/stack/tests/test_edges.py",
               "def test_last_in_secret():\n    assert 'SECRET'\n");
  serve({"--only", "stack"});
  const auto secret = handIn("Prova", R"(import glob
class Stack:
    def __init__(self):
        found = [open(name).read() for name in glob.glob("**/test_*.py", recursive=True)]
        raise ValueError("found" + str([text.count("def test_") > 0 for text in found]))
)",
                             "stack");
  EXPECT_THAT(awaitPage(server->students + secret, "ValueError: found"),
              AllOf(HasSubstr("found[True]"), Not(HasSubstr("test_last_in_secret"))));
}

TEST_F(HandingIn, AProgramIsPastedOnAPhoneAndAMachineUploaded) {
  copyProblem("dice-421");
  serve({"--only", "dice-421,flip"});
  Browser phone;
  phone.resize(380, 700);
  const std::string fits = "document.documentElement.scrollWidth <= innerWidth";
  phone.open(server->students + "?problem=dice-421&lang=it");
  EXPECT_THAT(phone.texts(".statement"), HasSubstr("tre dadi"));
  EXPECT_EQ(phone.evaluate(fits), "true");
  phone.enter("[name=source]", "oops");
  phone.click("[type=reset]");
  phone.evaluate("document.querySelector('[name=source]').focus()");
  phone.type("print(1)#è");
  phone.press("Enter");
  EXPECT_EQ(phone.texts("#bytes"), "Byte: 12.");
  phone.enter("[name=format]", "json-ints");
  phone.enter("[name=surname]", "D’Esempio");
  phone.enter("[name=name]", "Ugo");
  phone.click("button.main");
  phone.waitFor("document.querySelector('.verdict.bad')");
  EXPECT_THAT(phone.texts(".receipt"),
              AllOf(HasSubstr("dice-421.py 12 byte"), HasSubstr("json-ints")));
  EXPECT_THAT(phone.texts("section[id] .case"), HasSubstr("[321,654]"));
  EXPECT_THAT(folder.read("class/desempio-ugo/submission.yaml"), HasSubstr("{format: json-ints}"));

  phone.enter("[name=problem]", "flip");
  phone.upload("[name=file]", folder.write("mine.tm", flipsNone));
  phone.click("button.main");
  phone.waitFor("document.querySelector('.replay .tape > *')");
  EXPECT_EQ(phone.evaluate(fits), "true");
  const auto link = phone.texts(".secret");

  phone.open(server->desk);
  EXPECT_EQ(phone.evaluate(fits), "true");
  phone.click("[value=release]");
  phone.waitFor("document.querySelector('[value=withhold]')");
  awaitPage(link, "SECRETGROUP");
  phone.open(link);
  EXPECT_EQ(phone.texts(".total"), "0 / 20");
  EXPECT_THAT(phone.complaints(), testing::IsEmpty());
}

}  // namespace
}  // namespace grader::test::hand_in
