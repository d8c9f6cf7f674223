#include "grader/base/system/file_tree.hpp"
#include "tests/report/browser/browser.hpp"
#include "tests/serve/hand_in/system/handing_in.hpp"

namespace grader::test::hand_in {
namespace {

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

TEST_F(HandingIn, ASolutionThatListsItsBoxFindsNoHiddenTest) {
  grader(0, {"new", "stack", "--kind", "unit-tests"});
  serve({"--only", "stack"});
  const auto secret = handIn("Prova", R"(import os, sys
class Stack:
    def __init__(self):
        tests = os.path.dirname(os.path.abspath(sys._getframe(1).f_code.co_filename))
        raise ValueError("found " + " ".join(n for n in os.listdir(tests) if n.startswith("test_")))
)",
                             "stack");
  EXPECT_THAT(awaitPage(server->students + secret, "ValueError: found"),
              AllOf(HasSubstr("found test_examples.py"), Not(HasSubstr("test_edges"))));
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
