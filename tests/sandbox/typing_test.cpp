// Input that is typed on a terminal, under every isolation.

#include "grader/base/system/file.hpp"
#include "tests/sandbox/contained.hpp"

namespace grader::sandbox {
namespace {

using testing::ElementsAre;

class Typed : public UnderEachIsolation {
 protected:
  Outcome type(Request request, std::string input, Typing typing = Typing::Lines) {
    request.input = std::move(input);
    request.typing = typing;
    return box_.run(request);
  }

  Outcome run(const Request& request) { return box_.run(request); }

 private:
  Box box_{sandbox(), {{"program", readFile(GRADER_BINARY_DIR "/bin/asking_program")}}, GetParam()};
};

/// It prints `Height: ` with no flush, and that many `#`, until it reads 0 or the end.
Request asking(const std::string& way) {
  return {.command = {"../box/program", way}, .quota = roomy};
}

TEST_P(Typed, EachWayOfWaitingIsSeenAfterItsPrompt) {
  for (const auto* way : {"scanf", "cin", "poll", "select", "epoll", "thread", "child", "reopen"}) {
    const auto outcome = type(asking(way), "2\n3\n0\n", Typing::Dialogue);
    EXPECT_TRUE(outcome.succeeded()) << way << outcome;
    EXPECT_EQ(outcome.out, "Height: ##\nHeight: ###\nHeight: ") << way;
    EXPECT_THAT(outcome.waits, ElementsAre(8, 19, 31)) << way;
  }
}

TEST_P(Typed, ADialogueStopsWhereLinesGiveTheEnd) {
  auto outcome = type(asking("scanf"), "1\n", Typing::Dialogue);
  EXPECT_EQ(outcome.ending, Ending::Waiting);
  EXPECT_THAT(outcome.waits, ElementsAre(8, 18));

  outcome = type(python("for _ in range(5000): assert sys.stdin.read() in ('a', '')"), "a");
  EXPECT_TRUE(outcome.succeeded()) << outcome;
}

TEST_P(Typed, SleepWorkAndOtherWaitsAreNoWaitForInput) {
  const auto outcome = type(python(R"(
import select
def say(): os.write(1, b'.')
time.sleep(0.02); say()
sum(range(500000)); say()
r, w = os.pipe()
select.select([r], [], [], 0.02); say()
if os.fork() == 0: time.sleep(0.02); os.write(w, b'x'); os._exit(0)
os.read(r, 1); say()
loop = select.epoll(); loop.register(0, select.EPOLLIN)
assert not loop.poll(0.02); say()
os.read(0, 9))"),
                            "", Typing::Dialogue);
  EXPECT_EQ(outcome.ending, Ending::Waiting) << outcome;
  EXPECT_THAT(outcome.waits, ElementsAre(5));
}

TEST_P(Typed, EveryByteArrivesAndComesBackInLinesOfAnyLength) {
  std::string input;
  for (int byte = 0; byte < 256; ++byte) {
    input += static_cast<char>(byte);
  }
  for (const std::size_t length : {0, 3999, 4000, 4001, 4096, 70'000}) {
    input += "\n" + std::string(length, 'x') + "\n" + std::string(length, '\x04');
  }
  const auto outcome = type({.command = {"cat"}, .quota = roomy}, input);
  EXPECT_TRUE(outcome.out == input);
  EXPECT_EQ(outcome.waits.size(), std::ranges::count(input, '\n') + 2);
}

TEST_P(Typed, ManyLinesDoNotCountAgainstTheWallLimit) {
  std::string input;
  std::vector<std::size_t> waits{8};
  for (int line = 0; line < 2000; ++line) {
    input += "1\n";
    waits.push_back(waits.back() + 10);
  }
  auto request = asking("scanf");
  request.quota.wall = Duration(1000);
  const auto outcome = type(request, input);
  EXPECT_TRUE(outcome.succeeded()) << outcome;
  EXPECT_EQ(outcome.waits, waits);
}

TEST_P(Typed, StderrIsOnTheTerminalOnlyInADialogue) {
  const auto request = python("os.write(2, b'?'); print(*map(os.isatty, range(3)))");
  EXPECT_EQ(type(request, "", Typing::Dialogue).out, "?True True True\n");
  const auto apart = type(request, "");
  EXPECT_EQ(apart.out + "|" + apart.err, "True True False\n|?");
  EXPECT_EQ(run(request).out, "False False False\n");
}

TEST_P(Typed, NothingIsEchoedOrLeftForTheNextRun) {
  const auto spoiling = type(python(R"(
import termios
mode = termios.tcgetattr(0)
mode[3] |= termios.ECHO
termios.tcsetattr(0, termios.TCSANOW, mode)
os.read(0, 1)
os.set_blocking(0, False))"),
                             "unread\n");
  EXPECT_TRUE(spoiling.succeeded()) << spoiling;
  EXPECT_EQ(spoiling.out, "");
  EXPECT_EQ(type(python("print(os.read(0, 99))"), "new\n").out, "b'new\\n'\n");

  const auto marking = python("print(os.fstat(0).st_mode & 1, flush=True); os.fchmod(0, 0o601)");
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_EQ(type(marking, "").out, "0\n");
  }
}

INSTANTIATE_TEST_SUITE_P(All, Typed, UnderEachIsolation::all(), UnderEachIsolation::nameIn);

}  // namespace
}  // namespace grader::sandbox
