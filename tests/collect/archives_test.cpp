#include <sys/stat.h>

#include "tests/collect/classroom.hpp"

namespace grader::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;

class Archives : public Classroom {
 protected:
  Archives() { choose({"dadi"}); }

  /// What becomes of rossi's archive, while bianchi's work must go through.
  std::string outcomeOf(const std::string& bytes, const std::string& name = "work.zip") {
    std::filesystem::remove_all(scratch / "class");
    handIn({{"bianchi/dadi.tm", machine}, {"rossi/" + name, bytes}});
    auto all = summaries();
    EXPECT_EQ(all["bianchi"], (Summary{{"dadi", "dadi.tm"}}));
    return all["rossi"]["dadi"];
  }
};

TEST_F(Archives, OpenInEveryFormat) {
  for (const std::string format : {"zip", "tar", "tar.gz", "tar.bz2", "tar.xz", "7z"}) {
    EXPECT_EQ(outcomeOf(pack({{"./p/dadi.tm", machine}}, format), "a." + format),
              "a." + format + "/p/dadi.tm");
  }
  EXPECT_EQ(outcomeOf(pack({{"dadi.tm", machine}}, "tgz"), "a.tar-1.gz"), "a.tar-1.gz/dadi.tm");
  EXPECT_EQ(outcomeOf(pack({{"dadi.tm", machine}}), "renamed.txt"), "renamed.txt/dadi.tm");
  EXPECT_EQ(outcomeOf(pack({{"p\\dadi.tm", machine}})), "work.zip/p/dadi.tm");
  EXPECT_EQ(outcomeOf(pack({{"perch\x82/dadi.tm", machine}})), "work.zip/perché/dadi.tm");
}

TEST_F(Archives, HideNothingWhenAProjectIsZippedTwice) {
  choose({});
  const auto project = pack({{"P/src/MasterMind.java", masterMind},
                             {"P/bin/MasterMind.class", "\xCA\xFE\xBA\xBE"},
                             {"P/.git/HEAD", "x"},
                             {"P/.idea/MasterMind.java", otherMasterMind},
                             {"P/.DS_Store", "x"},
                             {"P/P.iml", "x"},
                             {"P/venv/bin/python", "", "/usr/bin/python3"},
                             {"__MACOSX/P/src/._MasterMind.java", "x"}});
  handIn({{"rossi/outer.zip", pack({{"outer/inner.zip", project}})}});
  EXPECT_EQ(summaries()["rossi"],
            (Summary{{"mastermind", "outer.zip/outer/inner.zip/P/src/MasterMind.java"}}));
}

TEST_F(Archives, AreRefusedForUnsafePaths) {
  for (const std::string path : {"../x", "a/../../x", "/tmp/x", "..\\x", "C:\\x"}) {
    EXPECT_THAT(outcomeOf(pack({{"dadi.tm", machine}, {path, "x"}})),
                HasSubstr("? work.zip: holds the unsafe path"))
        << path;
  }
}

TEST_F(Archives, FollowOnlyLinksThatStayInside) {
  const auto secret = scratch.write("secret.tm", machine);
  for (const std::string format : {"zip", "tar"}) {
    for (const auto& target : {secret, std::string("../../secret.tm")}) {
      EXPECT_THAT(outcomeOf(pack({{"dadi.tm", "", target}}, format), "a." + format),
                  HasSubstr("holds a link that leads outside: 'dadi.tm'"));
    }
    EXPECT_EQ(outcomeOf(pack({{"a/dadi.tm", "", "../b"}, {"b", machine}}, format), "a." + format),
              "a." + format + "/a/dadi.tm");
  }
}

TEST_F(Archives, AreRefusedWhenEncrypted) {
  EXPECT_EQ(outcomeOf(pack({{"dadi.tm", machine}}, "zip", "secret")), "? work.zip: is encrypted");
}

TEST_F(Archives, AreRefusedWhereverTheyAreCut) {
  for (const std::string format : {"zip", "tar.gz", "7z"}) {
    const auto whole = pack({{"dadi.tm", machine}, {"scopa.tm", otherMachine}}, format);
    for (std::size_t size = 0; size + 10 < whole.size(); size += 7) {
      EXPECT_THAT(match({{"a." + format, whole.substr(0, size)}})["dadi"], HasSubstr("cut short"))
          << format << size;
    }
  }
}

TEST_F(Archives, AreRefusedWhenAByteIsWrong) {
  auto zip = pack({{"dadi.tm", machine}});
  zip.at(zip.find("PK\x07\x08") - 5) ^= 1;
  EXPECT_THAT(outcomeOf(zip), HasSubstr("is damaged"));
}

TEST_F(Archives, AreRefusedPastTheLimits) {
  auto nested = pack({{"dadi.tm", machine}});
  for (std::size_t depth = 1; depth < maxArchiveDepth; ++depth) {
    nested = pack({{"a.zip", nested}});
  }
  EXPECT_THAT(outcomeOf(nested), ::testing::EndsWith("a.zip/dadi.tm"));
  EXPECT_THAT(outcomeOf(pack({{"a.zip", nested}})), HasSubstr("lies inside 6 other archives"));
  EXPECT_THAT(outcomeOf(pack(std::vector<Packed>(maxHandInFiles + 1, {"x"}), "tar"), "a.tar"),
              HasSubstr("holds more than 10000 files"));

  const auto large = pack({{"zeros", std::string(maxSourceSize.count + 1, '\0')}});
  EXPECT_THAT(outcomeOf(pack(std::vector<Packed>(70, {"a.zip", large}))),
              HasSubstr("unpacks to more than 100000 files or 512 MiB"));
}

TEST_F(Archives, WithNoSourceGoToTheTeacher) {
  EXPECT_THAT(outcomeOf(pack({{"A.class", "x"}})), HasSubstr("no source files"));
}

TEST_F(Archives, ThatAreEmptyAreNotCalledDamaged) {
  for (const std::string format : {"zip", "tar", "tar.gz", "tar.xz", "7z"}) {
    EXPECT_THAT(outcomeOf(pack({}, format), "a." + format), HasSubstr("no source files")) << format;
    EXPECT_THAT(outcomeOf("", "a." + format), HasSubstr("is empty")) << format;
    EXPECT_THAT(outcomeOf(pack({{"a." + format, ""}})), HasSubstr("is empty")) << format;
  }
  scratch.write("all.zip", "");
  EXPECT_THAT(errorOf([&] { read("all.zip"); }), HasSubstr("all.zip: is empty"));
}

TEST_F(Archives, PackedByAnUnknownMethodAreNotCalledDamaged) {
  // Shrink, Implode and Deflate64.
  for (const char method : {'\1', '\6', '\11'}) {
    auto zip = pack({{"dadi.tm", machine}});
    zip.at(8) = zip.at(zip.find("PK\1\2") + 10) = method;
    EXPECT_THAT(outcomeOf(zip), HasSubstr("cannot be opened here; unpack it and grade again"));
  }
}

TEST_F(Archives, MayStandForAStudent) {
  handIn({{"rossi.zip", pack({{"dadi.tm", machine}})}});
  EXPECT_EQ(summaries()["rossi"], (Summary{{"dadi", "rossi.zip/dadi.tm"}}));
  handIn({{"rossi/dadi.tm", machine}, {"verdi.tar.gz", "broken"}, {"list.txt", "x"}});
  EXPECT_THAT(summaries(), ElementsAre(Key("rossi"), Key("verdi")));
  EXPECT_EQ(summaries()["rossi"], (Summary{{"dadi", "dadi.tm"}}));
  EXPECT_THAT(read().unmatched, ElementsAre("list.txt"));
}

TEST_F(Archives, MayHoldTheWholeClass) {
  for (const std::string top : {"", "3A/", "2026/3A/"}) {
    const auto zip = pack({{top + "rossi/dadi.tm", machine},
                           {top + "verdi.zip", pack({{"dadi.tm", machine}})},
                           {"__MACOSX/._rossi", "x"},
                           {top + "rossi/scopa.tm", machine}});
    for (const auto& bytes : {zip, pack({{"again.zip", zip}})}) {
      scratch.write("all.zip", bytes);
      EXPECT_THAT(summaries("all.zip"), ElementsAre(Key("rossi"), Key("verdi"))) << top;
    }
  }
  scratch.write("one.zip", pack({{"rossi/dadi/a.tm", machine}, {"rossi/scopa/a.tm", machine}}));
  EXPECT_THAT(summaries("one.zip"), ElementsAre(Key("rossi")));
}

TEST_F(Archives, OfAClassKeepOneStudentsFaultsToThatStudent) {
  scratch.write("all.tar", pack({{"bianchi/dadi.tm", machine},
                                 {"rossi/../bianchi/dadi.tm", otherMachine},
                                 {"verdi/dadi.tm", "", "../bianchi/dadi.tm"},
                                 {"../dadi.tm", machine}},
                                "tar"));
  auto all = summaries("all.tar");
  EXPECT_EQ(all["bianchi"]["dadi"], "dadi.tm");
  EXPECT_THAT(all["rossi"]["dadi"], HasSubstr("unsafe path"));
  EXPECT_THAT(all["verdi"]["dadi"], HasSubstr("leads out"));
  EXPECT_THAT(read("all.tar").unmatched, ElementsAre("../dadi.tm"));
}

TEST_F(Archives, OfAClassMustBeWhole) {
  const auto zip = pack({{"rossi/dadi.tm", machine}, {"verdi/dadi.tm", machine}});
  scratch.write("all.zip", zip.substr(0, zip.rfind("PK\x03\x04")));
  EXPECT_THAT(errorOf([&] { read("all.zip"); }), HasSubstr("all.zip: is damaged or cut short"));
}

using Folders = Archives;

TEST_F(Folders, AreNeverLeftByALink) {
  handIn({{"bianchi/dadi.tm", machine}, {"gialli/v2.tm", machine}});
  const auto link = [&](const std::string& name, const std::string& target) {
    std::filesystem::create_directories(scratch / ("class/" + std::string(folderOf(name))));
    std::filesystem::create_symlink(target, scratch / ("class/" + name));
  };
  link("rossi/dadi.tm", "../bianchi/dadi.tm");
  link("verdi/work", "../bianchi");
  link("gialli/dadi.tm", "v2.tm");
  link("gialli/loop", ".");
  ASSERT_EQ(mkfifo((scratch / "class/gialli/pipe").c_str(), 0600), 0);
  auto all = summaries();
  EXPECT_EQ(all["rossi"]["dadi"], "? dadi.tm: is a link that leads out of the student's folder");
  EXPECT_EQ(all["verdi"]["dadi"], "? work: is a link that leads out of the student's folder");
  EXPECT_EQ(all["gialli"]["dadi"], "dadi.tm");
}

TEST_F(Folders, TellALoneStudentFromAWrapping) {
  handIn({{"rossi/primo/dadi.tm", machine}, {"rossi/secondo/dadi.tm", otherMachine}});
  EXPECT_THAT(summaries(), ElementsAre(Key("rossi")));
  scratch.write("b/Consegne 3A/rossi/dadi.tm", machine);
  scratch.write("b/Consegne 3A/verdi/dadi.tm", machine);
  EXPECT_THAT(summaries("b"), ElementsAre(Key("rossi"), Key("verdi")));
  scratch.write("c/rossi/dadi_2026_12_25.tm", machine);
  EXPECT_THAT(summaries("c"), ElementsAre(Key("rossi")));
}

TEST_F(Folders, OfStudentsAreNeverTakenForClutter) {
  const std::vector<std::string> ids{"ada.class", "env", "maria.o", "rossi~", "ugo.obj", "venv"};
  std::vector<Packed> entries{{"my_env/pyvenv.cfg", "x"},
                              {"my_env/bin/activate", "x"},
                              {".vscode/settings.json", "{}"},
                              {".git/HEAD", "x"},
                              {"Main.class", "x"}};
  std::map<std::string, Summary> expected;
  for (const auto& id : ids) {
    entries.push_back({id + "/dadi.tm", machine});
    expected[id] = {{"dadi", "dadi.tm"}};
  }
  for (const auto& entry : entries) {
    handIn({{entry.path, entry.bytes}});
  }
  scratch.write("all.zip", pack(entries));
  for (const auto* path : {"class", "all.zip"}) {
    EXPECT_EQ(summaries(path), expected) << path;
    EXPECT_THAT(read(path).unmatched, ElementsAre()) << path;
  }
}

TEST_F(Folders, OfToolsMayHoldABeginnersWork) {
  for (const std::string path : {"venv/dadi.tm", ".vscode/dadi.tm", "v1.o/dadi.tm"}) {
    std::filesystem::remove_all(scratch / "class");
    const Files files{{path, machine}, {"venv/Lib/dadi.tm", otherMachine}, {".vscode/a.json", "1"}};
    std::vector<Packed> entries;
    for (const auto& [name, bytes] : files) {
      handIn({{"rossi/" + name, bytes}});
      entries.push_back({name, bytes});
    }
    handIn({{"verdi.zip", pack(entries)}});
    EXPECT_EQ(summaries(),
              (std::map<std::string, Summary>{{"rossi", {{"dadi", path}}},
                                              {"verdi", {{"dadi", "verdi.zip/" + path}}}}));
  }
}

TEST_F(Folders, WithOnlyCompiledFilesGoToTheTeacher) {
  EXPECT_EQ(outcomeOf("x", "Main.class"), "? Main.class: is a compiled file, not source text");
}

TEST_F(Folders, GiveValidIdsInAFixedOrder) {
  handIn({{"b/x", ""}, {"a\xE8/x", ""}, {"a\xE9/x", ""}, {"B/x", ""}, {"reports/x", ""}});
  source.excluded = {scratch / "class/reports/"};
  std::vector<std::string> ids;
  std::ranges::transform(read().submissions, std::back_inserter(ids), &Submission::id);
  EXPECT_THAT(ids, ElementsAre("B", "a\\xe8", "a\\xe9", "b"));
}

TEST_F(Folders, ThatHoldNoClassAreAnError) {
  handIn({{"dadi.tm", machine}});
  EXPECT_THAT(errorOf([&] { read(); }), HasSubstr("holds no students"));
  EXPECT_THAT(errorOf([&] { read("class/dadi.tm"); }), HasSubstr("is not a folder, an archive"));
  EXPECT_THAT(errorOf([&] { read("nothing"); }), HasSubstr("no such file"));
}

}  // namespace
}  // namespace grader::test
