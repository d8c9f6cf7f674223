// What several runs or boxes have in common: a warm interpreter, a supervisor, a shared folder.

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "grader/base/embedded.hpp"
#include "grader/base/system/file.hpp"
#include "grader/sandbox/landlock_version.hpp"
#include "tests/sandbox/contained.hpp"

namespace grader::sandbox {
namespace {

/// Runs its first argument, in which `interpreter` is the process that was started and `born` when.
constexpr const char* forkingTool = R"(
import os, sys, time, warm
interpreter, born = os.getpid(), time.time_ns()
warm.fork_for_each_run()
exec(sys.argv[1]))";

class Sharing : public UnderEachIsolation {
 protected:
  Box warmBox(std::vector<SourceFile> files = {}) {
    files.push_back({".python/tool.py", forkingTool});
    files.push_back({".python/warm.py", std::string(embeddedFile("languages/python/warm.py"))});
    return {sandbox(), std::move(files), GetParam()};
  }

  static Request forked(const std::string& code) {
    return {.command = {"python3", "-S", "-B", "../box/.python/tool.py", forkMark, code},
            .quota = roomy};
  }

  static bool canFork() {
    return GetParam() != Isolation::Landlock || landlockVersion() >= landlockWithScopes;
  }
};

TEST_P(Sharing, AForkFindsWhatAFreshInterpreterWould) {
  const std::string look = R"(
import resource, signal
for s in sys.stdin, sys.stdout, sys.stderr:
  print(s, s.buffer, s.errors, s.line_buffering, s.write_through, s.seekable(), s.isatty())
print(sys.argv[2:], repr(sys.stdin.read()), sorted(os.listdir('/proc/self/fd')), sorted(os.environ))
print(os.getpgrp() == os.getpid(), signal.pthread_sigmask(0, []), resource.getrlimit(7))
os.write(3, b'channel'); print('err', file=sys.stderr); sys.exit(7))";
  auto box = warmBox();
  for (const auto typing : {Typing::None, Typing::Lines}) {
    auto request = forked(look);
    request.command.insert(request.command.end(), {"", "\xff\xc3\xa8 b"});
    request.input = "one\r\ntwo";
    request.typing = typing;
    const auto warm = box.run(request);
    std::erase(request.command, forkMark);
    const auto cold = box.run(request);
    EXPECT_EQ(warm.out, cold.out);
    EXPECT_EQ(warm.waits, cold.waits);
    EXPECT_EQ(warm.err + warm.channel + std::to_string(warm.code), "err\nchannel7");
  }
}

TEST_P(Sharing, EachForkHasItsOwnStateAndLimits) {
  auto box = warmBox();
  const auto born = box.run(forked("print(born)")).out;
  const auto probe =
      forked("print(hasattr(os, 'mark'), os.listdir()); os.mark = open('mark', 'w')");
  for (const auto& [code, ending] :
       {std::pair{"x = b'x' * (300 << 20)", Ending::Memory},
        {"for _ in range(10**9): pass", Ending::CpuTime},
        {"os.fork(); os.write(3, b'bye'); time.sleep(9)", Ending::Exited},
        {"os.kill(os.getpid(), 9)", Ending::Signalled}}) {
    auto request = forked(code);
    request.quota.cpu = Duration(ending == Ending::CpuTime ? 50 : 5000);
    request.endMarker = "bye";
    EXPECT_EQ(box.run(request).ending, ending) << code;
    const auto next = box.run(probe);
    EXPECT_EQ(next.out, "False []\n") << code;
    EXPECT_LT(next.memory, mebibytes(40)) << code;
  }
  EXPECT_EQ(box.run(forked("print(born)")).out == born, canFork());
}

TEST_P(Sharing, WhatARunDoesToTheInterpreterCostsTheNextNothing) {
  auto box = warmBox();
  for (const std::string signal : {"2", "9", "19"}) {
    box.run(forked("interpreter == os.getpid() or os.kill(interpreter, " + signal + ")"));
    EXPECT_EQ(box.run(forked("print('next')")).out, "next\n") << signal;
  }
  const auto writing = box.run(forked("open('/proc/%d/mem' % interpreter, 'wb')"));
  EXPECT_EQ(writing.succeeded(), GetParam() == Isolation::None) << writing;
}

TEST_P(Sharing, NoChildOfAForkOutlivesItsRun) {
  const auto name = uniqueName();
  auto box = warmBox();
  const auto outcome =
      box.run(forked(takeName(name) + "if not os.fork(): os.fork(); time.sleep(9)"));
  EXPECT_TRUE(outcome.succeeded()) << outcome;
  EXPECT_THAT(processesNamed(name), testing::IsEmpty());
}

TEST_P(Sharing, ASharedInterpreterShowsEachSolutionOnlyItsOwnFiles) {
  const auto look = forked(
      "print(os.listdir(), [n for n in os.listdir('../box') if n[0] != '.'])\n"
      "os.write(3, b'%d' % born)\n"
      "os.makedirs('left/behind'); open('left/file', 'w'); os.mkdir('closed', 0)");
  const auto ada = warmBox({{"ada.py", ""}, {".data/ada.txt", ""}}).run(look);
  const auto bob = warmBox({{"bob.py", ""}, {".data/bob.txt", ""}}).run(look);
  const auto otherSuite = warmBox({{"cy.py", ""}, {".suite", ""}}).run(look);
  EXPECT_EQ(ada.out + bob.out + otherSuite.out,
            "['ada.txt'] ['ada.py']\n['bob.txt'] ['bob.py']\n[] ['cy.py']\n");
  EXPECT_EQ(ada.channel == bob.channel, canFork() && GetParam() != Isolation::None);
  EXPECT_NE(otherSuite.channel, bob.channel);
}

TEST_P(Sharing, ABoxFindsNothingOfTheOneBefore) {
  Sandbox chosen({.isolation = GetParam()});
  const SharedFolders shared{
      std::make_shared<SharedFolder>(".lib", std::vector<SourceFile>{{"jar", "shared"}})};
  auto look = python(R"(
print([n for n in sorted(os.listdir()) if n[0] != '.'], os.listdir('../tmp'), open('same').read())
print(open('.lib/jar').read()); os.write(3, b'%d' % os.stat('.').st_ino + os.getcwdb())
open('../tmp/left', 'w')
try: open('planted', 'w'); os.remove('planted'); print('writable')
except OSError: pass)");
  look.folder = filesFolder;
  const std::string rest = GetParam() == Isolation::None ? "shared\nwritable\n" : "shared\n";
  const auto first = Box(chosen, {{"same", "ada"}, {"a/b", ""}}, shared).run(look);
  const auto second = Box(chosen, {{"same", "draft"}, {"./same", "bob"}}, shared).run(look);
  EXPECT_EQ(first.out, "['a', 'same'] [] ada\n" + rest) << first;
  EXPECT_EQ(second.out, "['same'] [] bob\n" + rest) << second;
  EXPECT_EQ(first.channel == second.channel, GetParam() != Isolation::None);
  EXPECT_THROW(Box(chosen, {{"../tmp/planted", ""}}, shared).run(look), DiagnosticError);
}

TEST_P(Sharing, ASharedFolderIsReadOnlyInEveryBoxThatHasIt) {
  Sandbox chosen({.isolation = GetParam()});
  const SharedFolders shared{std::make_shared<SharedFolder>(
      ".lib", std::vector<SourceFile>{{"a/tool", "#!/bin/sh\necho shared"}})};
  const Request tool{.command = {"../box/.lib/a/tool"}, .quota = roomy};
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_EQ(Box(chosen, {}, shared).run(tool).out, "shared\n");
  }
  const bool isFree = GetParam() == Isolation::None;
  EXPECT_EQ(Box(chosen, {}, shared).run(python("open('../box/.lib/new', 'w')")).succeeded(),
            isFree);
  const auto reading = python("open('" + (shared.front()->path() / "a/tool").string() + "')");
  EXPECT_EQ(Box(chosen, {}).run(reading).succeeded(), isFree);
}

TEST(SharedFolderTest, ItGoesWithItsOwnerHoweverThatEnds) {
  const test::Scratch notes;
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    const pid_t owner = fork();
    if (owner == 0) {
      const SharedFolder folder("lib", {{"a", "text"}});
      writeFile(notes / "path", exists(folder.path() / "a") ? folder.path().string() : "");
      std::signal(signal, SIG_DFL);
      _exit(raise(signal));
    }
    int status = 0;
    waitpid(owner, &status, 0);
    EXPECT_EQ(WTERMSIG(status), signal);
    const auto folder = std::filesystem::path(notes.read("path")).parent_path();
    ASSERT_EQ(folder.parent_path(), "/tmp");
    EXPECT_TRUE(eventually([&] { return !exists(folder); })) << signal;
  }
}

INSTANTIATE_TEST_SUITE_P(All, Sharing, UnderEachIsolation::all(), UnderEachIsolation::nameIn);

}  // namespace
}  // namespace grader::sandbox
