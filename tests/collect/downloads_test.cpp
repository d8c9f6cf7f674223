#include <sqlite3.h>

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_tree.hpp"
#include "grader/base/time/dates.hpp"
#include "grader/collect/downloads/archive.hpp"
#include "grader/collect/downloads/pasted_text.hpp"
#include "tests/collect/classroom.hpp"

namespace grader::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::Pair;

const std::string pastedMasterMind =
    "<!DOCTYPE html><html><body><p>public class MasterMind {<br>&nbsp; &nbsp; static int "
    "contaBall(int[] a, int[] b) { return 0; }<br>}</p></body></html>";

class Downloads : public Classroom {
 protected:
  /// The class as a zip, which must also read the same unpacked, wrapped and left in a folder.
  std::map<std::string, Summary> download(const FileTree& files) {
    std::filesystem::remove_all(scratch / "unpacked");
    scratch.write("zipped/download.zip", zipOf(files));
    for (const auto& [path, bytes] : files) {
      scratch.write("unpacked/Course-7/" + path, bytes);
    }
    auto all = summaries("zipped/download.zip");
    for (const auto* path : {"zipped", "unpacked", "unpacked/Course-7"}) {
      EXPECT_EQ(summaries(path), all) << path;
    }
    return all;
  }
};

TEST_F(Downloads, FromMoodleInEachLayout) {
  for (const std::string gap : {"/", "_/", "_"}) {
    EXPECT_EQ(download({{"Niccolò Prova_12_assignsubmission_file" + gap + "es_7.tm", machine},
                        {"Niccolò Prova_12_assignsubmission_onlinetext" + gap + "onlinetext.html",
                         pastedMasterMind},
                        {"Niccolò Prova_13_assignsubmission_file" + gap + "a.zip",
                         pack({{"scopa.tm", machine}})},
                        {"Niccolò Prova_13_assignsubmission_onlinetext" + gap + "onlinetext.html",
                         "<html><body><p>&nbsp;</p></body></html>"},
                        {"Partecipante_9_assignsubmission_file" + gap + "tris.txt", machine}}),
              (std::map<std::string, Summary>{
                  {"Niccolò Prova_12", {{"dadi", "es_7.tm"}, {"mastermind", "onlinetext.java"}}},
                  {"Niccolò Prova_13", {{"scopa", "a.zip/scopa.tm"}}},
                  {"Partecipante_9", {{"tris", "tris.txt"}}}}))
        << gap;
  }
  const auto first = read("zipped").submissions.front();
  EXPECT_EQ(first.name + " " + first.platformId, "Niccolò Prova moodle:12");
}

TEST_F(Downloads, FromMoodleWithOneStudent) {
  EXPECT_EQ(
      download({{"Ada Prova_1_assignsubmission_file/MasterMind.java", masterMind},
                {"Ada Prova_1_assignsubmission_onlinetext/onlinetext.html", pastedMasterMind}}),
      (std::map<std::string, Summary>{{"Ada Prova_1", {{"mastermind", "onlinetext.java"}}}}));
}

TEST_F(Downloads, LoseNoStudentWhoseFileLooksLikeClutter) {
  choose({"mastermind"});
  const auto isCompiled = ElementsAre(Pair("mastermind", HasSubstr("is a compiled file")));
  EXPECT_THAT(download({{". Prova_1_assignsubmission_file/MasterMind.java", masterMind},
                        {"._Ada Prova_2_assignsubmission_file_Main.class", "x"},
                        {"Ada Prova_2_assignsubmission_file_Main.class", "x"},
                        {"Ugo Finto_3_assignsubmission_file_package.bluej", "x"}}),
              ElementsAre(Pair(". Prova_1", Summary{{"mastermind", "MasterMind.java"}}),
                          Pair("Ada Prova_2", isCompiled),
                          Pair("Ugo Finto_3", Summary{{"unmatched", "package.bluej"}})));
  EXPECT_THAT(download({{"provaada_45_901_Main.class", "x"}}),
              ElementsAre(Pair("provaada_45", isCompiled)));
}

TEST_F(Downloads, FromCanvas) {
  auto all = download(
      {{"provaada_45_901_MasterMind-1.java", masterMind},
       {"provaada_45_902_es_7.tm", machine},
       {"de_fintis_ugo_LATE_46_903_x.tar-1.gz", pack({{"scopa.tm", machine}}, "tgz")},
       {"esempioeva_47_text.html",
        "<html><head><title>T</title></head><body><h1>T: Eva</h1><div><p># Tris</p><p>(0, A, 1, B, "
        "&gt;)</p></div></body></html>"},
       {"anon_Ab3Xy_904_dadi.tm", machine},
       {"zetazoe_48_link.html", "<html></html>"}});
  EXPECT_THAT(all["zetazoe_48"]["dadi"], HasSubstr("is a web address"));
  all.erase("zetazoe_48");
  EXPECT_EQ(all, (std::map<std::string, Summary>{
                     {"anon_Ab3Xy", {{"dadi", "dadi.tm"}}},
                     {"de_fintis_ugo_46", {{"scopa", "x.tar-1.gz/scopa.tm"}}},
                     {"esempioeva_47", {{"tris", "text.txt"}}},
                     {"provaada_45", {{"dadi", "es_7.tm"}, {"mastermind", "MasterMind-1.java"}}}}));
  const auto late = read("zipped").submissions.at(1);
  EXPECT_EQ(late.platformId + " " + late.notes, "canvas:46 Canvas marks this as late.");
}

TEST(PastedText, BecomesTheSourceThatWasTyped) {
  for (const auto& [html, source] :
       Files{{"<p>a<br>b<br />\n  c</p>\n<p>d</p>", "a\nb\n  c\nd\n"},
             {"<p>&nbsp;&#160;i &lt; n &amp;&amp; s == &quot;&#39;&amp;lt;&quot;</p>",
              "  i < n && s == \"'&lt;\"\n"},
             {"<pre>// perch&eacute; così\r\n\r\n\tx;</pre>", "// perché così\n\n\tx;\n"},
             {"<div><div><span>int</span> <b>x</b>;</div><div><br></div><div>y</div></div>",
              "int x;\n\ny\n"},
             {"<style>p {}</style><!-- note --><p>// a\nb</p>", "// a\nb\n"},
             {"<p>if (i < n && j > 0)</p>", "if (i < n && j > 0)\n"},
             {"", ""}}) {
    EXPECT_EQ(pastedSource(html, false), source) << html;
  }
}

void execute(const std::string& file, const std::string& statements) {
  sqlite3* database = nullptr;
  sqlite3_open(file.c_str(), &database);
  EXPECT_EQ(sqlite3_exec(database, statements.c_str(), nullptr, nullptr, nullptr), SQLITE_OK);
  sqlite3_close(database);
}

TEST_F(Downloads, FromTheContestServerCountTheLatestSave) {
  const auto file = scratch.write("server/database.sqlite", "");
  execute(file,
          "PRAGMA journal_mode = WAL;"
          "CREATE TABLE userdata (id TEXT, username TEXT, code TEXT, timestamp INT);"
          "INSERT INTO userdata VALUES ('problem7', 'alfa', '(0,A,1,B,>)', 1700000000300),"
          "('problem7', 'alfa', '(0,A,1,C,>)', 1700000000200),"
          "('hello', 'alfa', '(0,-,1,C,>)', 1700000009000),"
          "('problem7', 'beta', '(0,A,1,B,>)', 1), ('problem7', 'beta', '# Dadi\n\n', 2),"
          "('hello', 'beta', '(0,-,1,C,>)', 3), ('problem9', 'beta', NULL, 4);");
  const auto before = readFile(file);
  scratch.write("server.zip", pack({{"database.sqlite", before}}));
  choose({"dadi"});
  for (const auto* path : {"server/database.sqlite", "server", "server.zip"}) {
    const auto teams = read(path).submissions;
    ASSERT_EQ(teams.size(), 2);
    EXPECT_EQ(std::get<Solution>(teams[0].entries.at("dadi")).files[0].bytes, "(0,A,1,B,>)");
    EXPECT_EQ(teams[0].lastSave, 1700000000300);
    EXPECT_EQ(teams[0].receipt.time, parseClockTime("2023-11-14T22:13:20Z"));
    EXPECT_EQ(teams[1].receipt.time, std::nullopt);
    EXPECT_EQ(filesByProblem(teams[1]), (Summary{{"unmatched", "progs/hello.t"}}));
  }
  EXPECT_EQ(readFile(file), before);
  EXPECT_EQ(listFolder(scratch / "server").size(), 1);
}

TEST_F(Downloads, FromTheContestServersExport) {
  choose({"dadi"});
  handIn({{"alfa/progs/problem7.t", machine},
          {"beta/progs/problem7.t", "# Dadi\r\n\r\n"},
          {"beta/index.html", "<html>"}});
  EXPECT_THAT(summaries(), ElementsAre(Pair("alfa", ElementsAre(Pair("dadi", "progs/problem7.t"))),
                                       Pair("beta", ElementsAre(Key("unmatched")))));
}

TEST_F(Downloads, FromAnotherDatabaseAreAnError) {
  execute(scratch / "other.db", "CREATE TABLE marks (x)");
  EXPECT_THAT(errorOf([&] { read("other.db"); }), HasSubstr("no such table: userdata"));
}

}  // namespace
}  // namespace grader::test
