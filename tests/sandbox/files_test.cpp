#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "tests/sandbox/contained.hpp"

namespace grader::sandbox {
namespace {

constexpr const char* embeddingProgram = R"(#include <stdio.h>
#include <string.h>
__asm__(".section .rodata\nstolen: .incbin \"{}\"\n.byte 0\n.text");
extern const char stolen[];
int main(void) {{ printf("%.9s", strstr(stolen, "sword")); }}
)";

/// For each secret, one student reads it while compiling and one while running.
void writeCopyingClass(const std::filesystem::path& home) {
  writeEchoProblem(home);
  const auto right = fmt::format("print('{}')", echoAnswer);
  int number = 0;
  for (const auto* secret : {"problems/echo/tests.yaml", "problems/echo/solutions/accepted/echo.py",
                             "class/honest/echo.py", "reports/earlier.txt"}) {
    const auto path = (home / secret).string();
    if (!std::filesystem::exists(path)) {
      writeFile(path, right);
    }
    writeFile(home / fmt::format("class/compiles{}/echo.c", number),
              fmt::format(embeddingProgram, path));
    writeFile(home / fmt::format("class/runs{}/echo.py", number++),
              fmt::format("text = open('{}').read()\nprint(text[text.index('sword'):][:9])", path));
  }
  openToAll(home);
}

void expectCopiers(const std::filesystem::path& home, const char* compiling, const char* running) {
  EXPECT_EQ(verdictIn(home, "honest"), "accepted");
  for (const std::string number : {"0", "1", "2", "3"}) {
    EXPECT_EQ(verdictIn(home, "compiles" + number), compiling) << number;
    EXPECT_EQ(verdictIn(home, "runs" + number), running) << number;
  }
}

TEST_P(Contained, SecretsAreUnreadable) {
  const auto home = outside().path() / "course";
  writeCopyingClass(home);
  ASSERT_EQ(test::run(gradeCommand(isolation(), home), "/").code, 0);
  expectCopiers(home, "compile-error", "runtime-error");
  ASSERT_EQ(test::run(gradeCommand(Isolation::None, home), "/").code, 0);
  expectCopiers(home, "accepted", "accepted");
}

TEST_P(Contained, SecretsUnderUsrAreUnreadable) {
  const auto home = folderUnderUsr();
  if (home.empty()) {
    GTEST_SKIP() << "cannot write under /usr";
  }
  writeCopyingClass(home);
  writeFile(home / "public.txt", echoAnswer);
  writeFile(home / "class/control/echo.py",
            fmt::format("print(open('{}/public.txt').read())", home.string()));
  openToAll(home);
  ASSERT_EQ(test::run(gradeCommand(isolation(), home), "/").code, 0);
  expectCopiers(home, "compile-error", "runtime-error");
  EXPECT_EQ(verdictIn(home, "control"), "accepted");
}

TEST_P(Contained, ExtraFoldersAreReadableButForTheirSecrets) {
  const auto tool = outside().write("tools-1.0/bin/tool", "#!/bin/sh\necho tool\n");
  const auto answer = outside().write("tools-1.0/problems/1.ans", echoAnswer);
  openToAll(outside() / "tools-1.0");
  std::filesystem::create_directory_symlink("tools-1.0", outside() / "tools");
  const Settings settings{.secrets = {outside() / "tools/problems"},
                          .extraFolders = {outside() / "tools/", outside() / "absent"}};
  Sandbox sandbox(settings);
  for (const auto& command : {tool, outside() / "tools/bin/tool"}) {
    EXPECT_EQ(Box(sandbox, {}, isolation()).run({.command = {command}, .quota = roomy}).out,
              "tool\n");
  }
  expectRefused(fmt::format("open('{}')", tool));
  expectRefused(fmt::format("open('{}')", answer), settings);
  expectRefused(fmt::format("open('{}', 'a')", tool), settings);
}

TEST_P(Contained, NothingOutsideCanBeChanged) {
  for (const auto* change : {"open(f + '2', 'w')", "open(f, 'a')", "os.truncate(f, 0)",
                             "os.open(f, 3 | os.O_TRUNC)", "os.utime(f)", "os.remove(f)"}) {
    const auto file = outside().write("files/kept", "kept");
    openToAll(outside() / "files");
    expectRefused(fmt::format("f = '{}'\n{}", file, change));
    std::filesystem::remove_all(outside() / "files");
  }
  expectRefused("open('../box/new', 'w')");
}

TEST_P(Contained, AFileNameCannotLeadOutOfTheBox) {
  for (const auto& name : {std::string("../tmp/planted"), outside() / "planted"}) {
    EXPECT_THROW(box({{name, "text"}}).run(python("")), DiagnosticError);
  }
  EXPECT_EQ(box({{"a/b..c", "text"}}).run(python("print(open('../box/a/b..c').read())")).out,
            "text\n");
}

TEST_P(Contained, ARunHasItsOwnFilesOverTheData) {
  const std::vector<SourceFile> data{
      {".data/a", "data"}, {".data/b", "file"}, {".data/c/d", "folder"}, {".data/e", "kept"}};
  for (const auto kind : {isolation(), Isolation::None}) {
    auto one = boxWith(kind, data);
    auto request = python("open('a', 'a').write('!')");
    request.files = {{"a", "own"}, {"b/deep/f", std::string("\0\xff", 2)}, {"c", ""}};
    request.wantedFiles = {"a", "b/deep/f", "c", "./e", "absent", "b"};
    EXPECT_THAT(one.run(request).wantedFiles,
                testing::ElementsAre("own!", request.files[1].bytes, "", "kept", std::nullopt,
                                     std::nullopt));
    request.files.clear();
    EXPECT_THAT(
        one.run(request).wantedFiles,
        testing::ElementsAre("data!", std::nullopt, std::nullopt, "kept", std::nullopt, "file"));
    request.files = {{"../box/planted", ""}};
    EXPECT_THROW(one.run(request), DiagnosticError);
  }
}

TEST_P(Contained, OnlyRegularFilesComeBackAndOnlyWithinTheQuota) {
  auto request = python(R"(
os.symlink('../box/own', 'link'); os.symlink('../box', 'folder')
os.write(os.open('closed', os.O_WRONLY | os.O_CREAT, 0), b'mine')
open('long', 'w').write('x' * (2**20 + 1)))");
  request.wantedFiles = {"link", "folder/own", "closed"};
  auto one = box({{"own", "text"}});
  auto outcome = one.run(request);
  EXPECT_TRUE(outcome.succeeded()) << outcome;
  EXPECT_THAT(outcome.wantedFiles, testing::ElementsAre(std::nullopt, std::nullopt, "mine"));

  request.wantedFiles = {"long"};
  outcome = one.run(request);
  EXPECT_EQ(outcome.ending, Ending::Output);
  EXPECT_EQ(outcome.wantedFiles.at(0).value_or("").size(), roomy.output.count);
}

TEST_P(Contained, TheDiskCannotBeFilled) {
  const auto writing = [](int files, int mebibytesEach, const char* afterOpening) {
    return python(fmt::format(R"(
try:
  for i in range({}):
    f = os.open(str(i), os.O_WRONLY | os.O_CREAT)
    {}
    for _ in range({}): os.write(f, bytes(1 << 20))
except OSError: pass
time.sleep(float(input())))",
                              files, afterOpening, mebibytesEach));
  };
  for (auto request : {writing(1, 140, "pass"), writing(3, 45, "os.remove(str(i))"),
                       writing(10'100, 0, "os.close(f)")}) {
    request.input = "15\n";
    EXPECT_EQ(box().run(request).ending, Ending::Disk) << request.command.back();
  }
  auto modest = writing(3, 1, "pass");
  modest.input = "0.02\n";
  EXPECT_TRUE(box().run(modest).succeeded());
}

TEST_P(Contained, NothingIsLeftForTheNextTest) {
  // Each prints whether it finds its mark, and then leaves it.
  for (const auto* probe : {"print(os.path.exists('mark')); os.mkdir('mark', 0o500)",
                            "print(os.stat('.').st_mtime == 7); os.utime('.', (7, 7))",
                            "print(os.stat('.').st_mode & 0o777 == 0o711); os.chmod('.', 0o711)",
                            "print(os.umask(0o123) == 0o123)"}) {
    auto one = box();
    EXPECT_EQ(one.run(python(probe)).out, "False\n") << probe;
    EXPECT_EQ(one.run(python(probe)).out, "False\n") << probe;
    EXPECT_EQ(control().run(python(fmt::format("{0}\n{0}", probe))).out, "False\nTrue\n") << probe;
  }
  expectRefused("open('../mark', 'w')");
  expectRefused(
      "import ctypes\nc = ctypes.CDLL(None)\nid = c.shmget(0, 4096, 0o600)\n"
      "assert id >= 0\nc.shmctl(id, 0, 0)");

  const auto shared = "/dev/shm/" + uniqueName();
  auto one = box();
  one.run(python(fmt::format("open('{}', 'w')", shared)));
  EXPECT_EQ(one.run(python(fmt::format("print(os.path.exists('{}'))", shared))).out, "False\n");
  EXPECT_FALSE(std::filesystem::remove(shared));
}

}  // namespace
}  // namespace grader::sandbox
