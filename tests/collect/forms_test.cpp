#include "grader/base/system/file_tree.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/class_record.hpp"
#include "tests/collect/classroom.hpp"

namespace grader::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::Pair;

using FormRows = std::vector<std::vector<std::string>>;

std::string csvOfForm(const FormRows& rows, const std::string& separator = ",") {
  const auto special = separator + "\"\n";
  std::string text;
  for (auto row : rows) {
    for (auto& cell : row) {
      cell = cell.find_first_of(special) != std::string::npos ? quotedCell(cell) : cell;
    }
    text += joined(row, separator) + "\n";
  }
  return text;
}

std::string workbookOf(const std::string& rows, const std::string& strings = "") {
  return zipOf(
      {{"xl/workbook.xml", R"(<x:workbook><x:sheets><x:sheet name="Old" state="hidden" r:id="h"/>)"
                           R"(<x:sheet name="Form1" r:id="a"/></x:sheets></x:workbook>)"},
       {"xl/_rels/workbook.xml.rels",
        R"(<Relationships><Relationship Id="a" Type="t/worksheet" Target="/xl/s.xml"/>)"
        R"(<Relationship Id="b" Type="t/sharedStrings" Target="t.xml"/>)"
        R"(<Relationship Id="c" Type="t/styles" Target="f.xml"/></Relationships>)"},
       {"xl/f.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="m/d/yy\ h:mm"/>)"
                    R"(<numFmt numFmtId="165" formatCode="[Red]0&quot; days&quot;"/></numFmts>)"
                    R"(<cellXfs><xf numFmtId="165"/><xf numFmtId="164"/></cellXfs></styleSheet>)"},
       {"xl/t.xml", "<sst>" + strings + "</sst>"},
       {"xl/s.xml", "<x:worksheet><x:sheetData>" + rows + "</x:sheetData></x:worksheet>"}});
}

template <typename Base>
class FormOf : public Base {
 protected:
  /// By student: each answer's text or `? ` and why there is none, then the warnings.
  std::map<std::string, Summary> answers(const std::string& path) {
    std::map<std::string, Summary> all;
    work = this->read(path);
    for (const auto& student : work.submissions) {
      auto& own = all[student.id] = filesByProblem(student);
      for (const auto& [id, entry] : student.entries) {
        const auto* solution = std::get_if<Solution>(&entry);
        own[id] = solution != nullptr ? solution->files.front().bytes : own[id];
      }
      for (const auto& warning : student.warnings) {
        own["warnings"] += warning.message.text();
      }
    }
    return all;
  }

  std::map<std::string, Summary> form(const FormRows& rows) {
    this->scratch.write("form.csv", csvOfForm(rows));
    return answers("form.csv");
  }

  ClassWork work;
};

using Forms = FormOf<Classroom>;
using ProgramForms = FormOf<ProgrammingClass>;

TEST_F(Forms, GooglesSheetIsAClassHoweverItIsSaved) {
  choose({"dadi", "mastermind", "scopa"});
  const auto longMachine = machine + machine + machine + machine + machine + machine;
  const FormRows rows{
      {"Timestamp", "Username", "Total score", "Name", "Surname", "Paste your code for Dadi",
       "Paste your code for Dadi [Score]", "MasterMind", "How hard was Scopa?", "Notes"},
      {"2027/03/02 1:00:00 PM GMT+1", "Ada@example.com", "0.00 / 0", "Ada", "Prova", otherMachine,
       "-- / 0", "-", "3", "Second try"},
      {"2027/03/02 9:00:00 AM GMT+1", "ada@example.com", "", "ada", "prova", longMachine, "",
       masterMind, "4", ""},
      {"2027/03/01 11:59:00 PM GMT+1", "ugo@example.com", "", "Ugo", "Finto", "n/a", "", "", "",
       ""}};
  const auto expected = form(rows);
  EXPECT_THAT(
      expected,
      ElementsAre(
          Pair("ada@example.com",
               ElementsAre(Pair("dadi", otherMachine), Pair("mastermind", masterMind),
                           Pair("warnings", HasSubstr("row 2 replaces the answer in row 3")))),
          Pair("ugo@example.com", Summary())));
  const auto ada = work.submissions.front();
  EXPECT_EQ(upperCased(ada.name) + "/" + ada.notes, "ADA PROVA/Second try");
  EXPECT_EQ(isoText(ada.receipt.time.value()), "2027-03-02T13:00:00+01:00");
  EXPECT_EQ(isoText(ada.receipt.problemTimes.at("mastermind")), "2027-03-02T09:00:00+01:00");

  scratch.write("semicolons.csv", "\xEF\xBB\xBF" + replaced(csvOfForm(rows, ";"), "\n", "\r\n"));
  scratch.write("tabs.tsv", csvOfForm(rows, "\t") + "\t\t\nTotal\t\t\t2\n");
  scratch.write("zipped/Form.csv.zip", zipOf({{"Form.csv", csvOfForm(rows)}}));
  scratch.write("unpacked/Form.csv", csvOfForm(rows));
  for (const auto* path :
       {"semicolons.csv", "tabs.tsv", "zipped/Form.csv.zip", "zipped", "unpacked"}) {
    EXPECT_EQ(answers(path), expected) << path;
  }
  scratch.write("titled.csv", "Week 1,,\n,,\n" + csvOfForm(rows));
  EXPECT_THAT(answers("titled.csv")["ada@example.com"]["warnings"], HasSubstr("row 4 replaces"));
}

TEST_F(Forms, MicrosoftsWorkbookIsAClass) {
  choose({"dadi"});
  const auto text = [](const std::vector<std::string>& cells) {
    std::string xml;
    for (const auto& cell : cells) {
      xml += R"(<x:c t="inlineStr"><x:is><x:t>)" + cell + "</x:t></x:is></x:c>";
    }
    return xml;
  };
  const auto row = [&](const std::string& time, const std::vector<std::string>& who, int answer) {
    return R"(<x:row><x:c><x:v>1</x:v></x:c><x:c r="C1" s="1"><x:v>)" + time + "</x:v></x:c>" +
           text(who) + R"(<x:c r="G1"><x:v>45123.0</x:v></x:c><x:c t="s"><x:v>)" +
           std::to_string(answer) + "</x:v></x:c></x:row>";
  };
  const auto rows = "<x:row>" +
                    text({"ID", "Ora di inizio", "Ora di completamento", "Posta elettronica",
                          "Nome", "Cognome e nome", "Matricola", "Incolla la macchina"}) +
                    "</x:row>" + row("46447.5", {"ada@example.com", "Ada Prova", "Ugo Finto"}, 0) +
                    row("46447.999988426", {"ada@example.com", "Ada Prova"}, 1) +
                    row("46448.25", {"anonymous", "", "Ada Prova"}, 0);
  scratch.write(
      "form.xlsx",
      workbookOf(rows,
                 "<si><t>(0, A, 1, B, &gt;)_x000D_\n</t></si><si><r><t>(0,\u00A0A, "
                 "1,</t></r><r><t> </t></r><r><t>C, &gt;)</t></r><rPh><t>x</t></rPh></si>"));
  const auto apart = Pair("warnings", HasSubstr("is graded apart as"));
  EXPECT_THAT(answers("form.xlsx"),
              ElementsAre(Pair("45123", ElementsAre(Pair("dadi", machine), apart)),
                          Pair("ada@example.com", ElementsAre(Pair("dadi", otherMachine), apart))));
  EXPECT_TRUE(work.submissions[0].nameIsTyped && !work.submissions[1].nameIsTyped);
  EXPECT_EQ(isoText(work.submissions[1].receipt.time.value()), "2027-03-01T23:59:59");

  const auto roster = workbookOf("<x:row>" + text({"Matricola", "Nome"}) +
                                 "</x:row><x:row><x:c><x:v>1.23456E5</x:v></x:c></x:row>");
  EXPECT_EQ(parseClassList(roster, "r.xlsx").students.at(0).student.id, "123456");
  scratch.write("form.xlsx", workbookOf(rows));
  EXPECT_THAT(errorOf([&] { read("form.xlsx"); }), HasSubstr("form.xlsx: is damaged"));
}

TEST_F(Forms, AColumnMayNameTheProblem) {
  choose({"dadi", "scopa"});
  auto all = form({{"Informazioni cronologiche", "Nome e cognome", "Quale esercizio?", "Codice"},
                   {"03/04/2027 10.00.00", "Ada Prova", "Problema 7", machine},
                   {"04/04/2027 10.00.00", "PROVA, ada", "Scopa", otherMachine},
                   {"04/04/2027 11.00.00", "Ugo Finto", "Altro", machine},
                   {"04/04/2027 12.00.00", "Eva Una", "", "# Dadi\n" + machine},
                   {"04/04/2027 13.00.00", "Eva Una", "", "# Scopa\n" + machine},
                   {"04/04/2027 14.00.00", "Ivo Due", "Dadi", machine},
                   {"04/04/2027 15.00.00", "Ivo Due", "", otherMachine}});
  EXPECT_EQ(all["Ada Prova"], (Summary{{"dadi", machine}, {"scopa", otherMachine}}));
  EXPECT_EQ(isoText(work.submissions[0].receipt.problemTimes.at("dadi")), "2027-04-03T10:00:00");
  EXPECT_THAT(all["Eva Una"], ElementsAre(Key("dadi"), Pair("scopa", "# Scopa\n" + machine)));
  EXPECT_THAT(all["Ugo Finto"]["dadi"], HasSubstr("row 4 is for 'Altro'"));
  EXPECT_THAT(all["Ivo Due"]["dadi"], testing::StartsWith("? "));
}

TEST_F(Forms, NobodyReplacesAnothersWorkInSilence) {
  choose({"dadi"});
  source.roster = parseClassList(
      "id,name\n101,Ada Prova\n102,Ugo Finto\n103,Eva Esempio\n104,Zoe Assente\n", "r.csv");
  auto all = form({{"Timestamp", "Student ID", "Full name", "Code"},
                   {"3/25/2027 10:00:00", "101", "Ada Prova", machine},
                   {"3/25/2027 11:00:00", "101", "Ivo Due", otherMachine},
                   {"3/25/2027 12:00:00", "0102", "Ugo Finto", machine},
                   {"3/25/2027 12:00:00", "102", "Fnto Ugo", otherMachine},
                   {"3/25/2027 13:00:00", "130", "Eva Esenpio", machine}});
  EXPECT_THAT(all["101"]["dadi"], HasSubstr("rows 2 and 3 both give '101'"));
  EXPECT_THAT(all["0102"], ElementsAre(Pair("dadi", otherMachine), Key("warnings")));
  EXPECT_THAT(all["103"]["dadi"], HasSubstr("may have answered the form as '130'"));
  EXPECT_EQ(all.at("104"), Summary());
}

TEST_F(Forms, ARosterGivesNoZeroForASlipOrToAPartner) {
  choose({"dadi"});
  source.roster =
      parseClassList("id,name\n1,Ada Prova\n2,Ugo Finto\n3,Eva Esempio\n4,Ivo Due\n", "r.csv");
  auto all = form({{"Timestamp", "Matricola", "Cognome, nome e classe", "Partner", "Tools", "Code"},
                   {"46447.5", "2", "Prova Ada 3B", "", "Vim;Paper;", machine},
                   {"46447.5", "3", "Esempio Eva 3B", "due, ivo", "Paper;", machine}});
  EXPECT_THAT(all["1"]["dadi"], HasSubstr("may have answered the form as '2'"));
  EXPECT_THAT(all["2"]["dadi"], HasSubstr("that the roster has for 'Ugo Finto'"));
  EXPECT_THAT(all["3"], ElementsAre(Pair("dadi", machine), Pair("warnings", HasSubstr("partner"))));
  EXPECT_THAT(all["4"]["dadi"], HasSubstr("as a partner of '3'"));
}

TEST_F(Forms, AnAmbiguousTimeIsNeverGuessed) {
  choose({"dadi"});
  auto all = form({{"Timestamp", "Name", "Code"},
                   {"3/5/2027 9:00:00", "Ada", otherMachine},
                   {"3/4/2027 10:00:00", "Ada", machine},
                   {"3/4/2027 10:00:00", "Ugo", machine},
                   {"4/3/2027 10:00:00", "Ugo", otherMachine},
                   {"3/3/2027 10:00:00", "", machine}});
  EXPECT_EQ(all["Ada"]["dadi"], otherMachine);
  EXPECT_TRUE(work.submissions[0].receipt == Receipt{.unreadTime = "3/5/2027 9:00:00"});
  EXPECT_THAT(all["Ugo"]["dadi"], HasSubstr("row 4 may be older than row 5"));
  EXPECT_EQ(all["row-6"]["warnings"], "row 6 does not say whose it is");
  EXPECT_THAT(describe(work.warnings.at(0)), HasSubstr("'3/5/2027 9:00:00' is ambiguous"));
}

TEST_F(Forms, AnEditedResponseHasTheTimeOfTheEdit) {
  choose({"dadi"});
  for (const auto* edited :
       {"Last modified time", "Ora dell'ultima modifica", "Heure de la dernière modification"}) {
    form({{"ID", "Start time", "Completion time", "Email", "Name", edited, "Dadi"},
          {"1", "3/14/27 9:00", "3/14/27 9:05", "a@example.com", "Ada", "3/15/27 8:00", machine}});
    EXPECT_EQ(isoText(work.submissions.at(0).receipt.time.value()), "2027-03-15T08:00:00")
        << edited;
  }
}

TEST_F(ProgramForms, WhatTheFormDidToTheCodeIsUndoneOrToldOf) {
  choose({"double"});
  const std::string program = "n = int(input())\nprint(2 * n)\n";
  const auto graded = [&](const std::string& cell) {
    return form({{"Timestamp", "Name", "Your program", "Comments"},
                 {"46447.5", "Ada", cell},
                 {"46447.6", "Ugo", program}})["Ada"]["double"];
  };
  EXPECT_EQ(graded("```python\n" + program + "```"), program);
  EXPECT_EQ(graded(replaced(program, "\n", "_x000D_\n")), program);
  EXPECT_EQ(graded("'# twice\n" + program), "# twice\n" + program);
  EXPECT_EQ(graded("'''a'''\n" + program), "'''a'''\n" + program);
  EXPECT_EQ(graded("print(“l’ora”)\n"), "print(\"l’ora\")\n");
  EXPECT_EQ(graded("print(\"“a”\")\n"), "print(\"“a”\")\n");
  for (const auto& [cell, cause] :
       Files{{"https://drive.google.com/open?id=1", "row 2 is a link"},
             {"#NAME?", "was taken for a formula"},
             {"I sent it by mail", "does not look like code"},
             {program + std::string(32'767 - program.size(), '#'), "has the 32767 characters"}}) {
    EXPECT_THAT(graded(cell), HasSubstr(cause));
  }
  EXPECT_THAT(form({{"Timestamp", "Name", "Code"},
                    {"46447.5", "Ada",
                     "#include <stdio.h> int main(void) { int n; scanf(\"%d\", &n); return 0; }"}})
                  ["Ada"]["double"],
              HasSubstr("has lost its line breaks"));
  EXPECT_THAT(form({{"Timestamp", "Name", "Code", "Comments"},
                    {"46447.5", "Ada", "", program},
                    {"46447.6", "Ugo", program, "none"}})["Ada"]["double"],
              HasSubstr("row 2 may have work under 'Comments'"));
}

TEST_F(ProgramForms, TheSheetMayNameTheLanguageOrTheFiles) {
  choose({"twice"});
  form({{"Timestamp", "Name", "Language", "Code"},
        {"46447.5", "Ada", "C++17", "int twice(int n) {\n  return 2 * n;\n}"}});
  EXPECT_EQ(filesByProblem(work.submissions.at(0)), (Summary{{"twice", "row-2/pasted.cpp"}}));
  choose({"double"});
  const std::string body = "\nint main() { int n; scanf(\"%d\", &n); /* scout */ }";
  form({{"Timestamp", "Name", "Double"},
        {"46447.5", "Ada", "#include <stdio.h>" + body},
        {"46447.5", "Ugo", "#include <stdio.h>\n#include <vector>" + body}});
  EXPECT_EQ(filesByProblem(work.submissions.at(0)).at("double"), "double.c");
  EXPECT_EQ(filesByProblem(work.submissions.at(1)).at("double"), "double.cpp");
  form({{"Timestamp", "Name", "Paste main.py", "Paste helper.py"},
        {"46447.5", "Ada", "print(1)\n", "def two():\n  return 2"},
        {"46447.6", "Ada", "import helper\nprint(helper.two())\n", ""}});
  EXPECT_EQ(filesByProblem(work.submissions.at(0)), (Summary{{"double", "main.py, helper.py"}}));
}

TEST_F(Forms, AColumnMayChooseAnOption) {
  choose({"dice-421"});
  const auto all = form({{"Timestamp", "Name", "Dice 421 format", "Code"},
                         {"46447.5", "Ada", "JSON lists", "print(input())"},
                         {"46447.5", "Ugo", "xml", "print(input())"}});
  EXPECT_EQ(std::get<Solution>(work.submissions.at(0).entries.at("dice-421")).options.at("format"),
            "json-lists");
  EXPECT_THAT(all.at("Ugo").at("dice-421"), HasSubstr("unknown format 'xml'"));
}

TEST_F(Forms, ASheetThatIsNoClassSaysWhy) {
  choose({"dadi"});
  const auto why = [&](const FormRows& rows) { return errorOf([&] { form(rows); }); };
  EXPECT_THAT(why({{"id", "name"}, {"1", "Ada"}}), HasSubstr("goes with --roster"));
  EXPECT_THAT(
      why({{"Full name", "Last modified (submission)", "Online text"}, {"Ada", "-", machine}}),
      HasSubstr("is Moodle's worksheet"));
  EXPECT_THAT(why({{"Timestamp", "Code"}}), HasSubstr("has no responses"));
  EXPECT_THAT(why({{"Timestamp", "Code"}, {"46447.5", machine}}), HasSubstr("says whose each row"));
  EXPECT_THAT(why({{"Timestamp", "Name", "Scopa"}, {"46447.5", "Ada", machine}}),
              HasSubstr("head one 'dadi'; its headings are 'Timestamp', 'Name', 'Scopa'"));
}

TEST_F(Forms, WeeklyDownloadsAreNotStudents) {
  const auto moodle = zipOf({{"Ada Prova_1_assignsubmission_file/dadi.tm", machine},
                             {"Ugo Finto_2_assignsubmission_file/dadi.tm", machine}});
  const auto plain = zipOf({{"rossi/dadi.tm", machine}, {"verdi/dadi.tm", machine}});
  const auto sheet = csvOfForm({{"Timestamp", "Name", "Dadi"}, {"46447.5", "Ada", machine}});
  scratch.write("moodle/march.zip", moodle);
  scratch.write("moodle/april.zip", moodle);
  scratch.write("plain/w1.zip", plain);
  scratch.write("plain/w2.zip", plain);
  scratch.write("sheets/a.csv", sheet);
  scratch.write("sheets/b.csv", sheet);
  scratch.write("mixed/a.csv", sheet);
  scratch.write("mixed/b.zip", moodle);
  recordStudent(scratch / "served/a", {{"rossi"}});
  recordStudent(scratch / "served/b", {{"rossi"}});
  scratch.write("term.zip", zipOf({{"term/a.zip", moodle}, {"term/b.zip", moodle}}));
  for (const auto* path : {"moodle", "plain", "sheets", "mixed", "served", "term.zip"}) {
    EXPECT_THAT(errorOf([&] { read(path); }), HasSubstr("for `grader term`")) << path;
  }
  const auto versions = zipOf({{"first/dadi.tm", machine}, {"second/dadi.tm", machine}});
  const auto own = zipOf({{"Ada Prova_1_assignsubmission_file/dadi.tm", machine}});
  handIn({{"a.zip", versions}, {"b.zip", versions}, {"c.zip", own}, {"d.zip", own}});
  EXPECT_EQ(read().submissions.size(), 4);
}

}  // namespace
}  // namespace grader::test
