#include <csignal>

#include "grader/base/system/file.hpp"
#include "grader/sandbox/landlock_version.hpp"
#include "tests/sandbox/contained.hpp"

// What honest programs do must work in a box.
namespace grader::sandbox {
namespace {

TEST_P(Contained, OrdinaryCppWorks) {
  auto one = box({{"program", readFile(GRADER_BINARY_DIR "/bin/ordinary_program")}});
  const auto run = [&](const char* input) {
    return one.run({.command = {"../box/program"}, .input = input, .quota = roomy});
  };
  const auto outcome = run("words 42\n");
  EXPECT_EQ(outcome.out, "42 6 kept\n") << outcome;
  for (const auto* input : {"abort\n", "assert\n", "terminate\n"}) {
    const auto ended = run(input);
    EXPECT_EQ(ended.ending, Ending::Signalled) << input;
    EXPECT_EQ(ended.code, SIGABRT) << input;
  }
}

TEST_P(Contained, OrdinaryPythonWorks) {
  auto request = python(R"(
import asyncio, collections, concurrent.futures, datetime, decimal, fractions, hashlib, json, random
import re, signal, statistics, subprocess, tempfile
signal.alarm(60)
random.SystemRandom().random()
with tempfile.TemporaryDirectory() as folder, open(folder + '/a', 'w') as file: file.write('a')
asyncio.run(asyncio.sleep(0))
with concurrent.futures.ThreadPoolExecutor(4) as pool: total = sum(pool.map(abs, [-1, -2]))
with concurrent.futures.ProcessPoolExecutor(2) as pool: total += sum(pool.map(abs, [-3, -4]))
with open('/dev/stdout', 'w') as out:
  print(open('/dev/stdin').read(), total, subprocess.check_output(['echo', 'è'], text=True), end='', file=out))");
  request.input = "in";
  const auto outcome = box().run(request);
  EXPECT_EQ(outcome.out, "in 10 è\n") << outcome;
}

TEST_P(Contained, OrdinaryNodeWorks) {
  // Debian's node reads the system's OpenSSL settings, and other builds have their own.
  const auto outcome =
      box().run({.command = {"node", "--openssl-shared-config",
                             "--openssl-config=/etc/ssl/openssl.cnf", "-p", "6 * 7"},
                 .quota = roomy});
  EXPECT_EQ(outcome.out, "42\n") << outcome;
}

TEST_P(Contained, ArgumentsArriveAsTheyAre) {
  EXPECT_EQ(
      box().run({.command = {"printf", "[%s]", "", "a b", "\xff\n", "*", ""}, .quota = roomy}).out,
      "[][a b][\xff\n][*][]");
}

TEST_P(Contained, AnEndMarkerCountsAsExiting) {
  auto request = python("os.write(3, b'results\\nbye'); time.sleep(5); sys.exit(7)");
  request.endMarker = "bye";
  auto one = box();
  const auto outcome = one.run(request);
  EXPECT_TRUE(outcome.succeeded()) << outcome;
  EXPECT_EQ(outcome.channel, "results\nbye");

  request.command = python("os.write(3, b'bye now'); sys.exit(7)").command;
  EXPECT_EQ(one.run(request).code, 7);
}

TEST_P(Contained, APythonPoolCanEndItsWorkers) {
  if (isolation() == Isolation::Landlock && landlockVersion() < landlockWithScopes) {
    GTEST_SKIP() << "this kernel's Landlock cannot let a program signal its children";
  }
  const auto outcome =
      box().run(python("import multiprocessing\nwith multiprocessing.Pool(2) as pool: "
                       "print(pool.map(abs, [-1, -2]))"));
  EXPECT_TRUE(outcome.succeeded()) << outcome;
  EXPECT_EQ(outcome.out, "[1, 2]\n");
}

TEST_P(Contained, OrdinaryJavaWorks) {
  writeEchoProblem(outside().path(), "{time: 5s}");
  outside().write("class/streams/Echo.java", R"(
import java.nio.file.*;
import java.util.concurrent.*;
import java.util.stream.*;
public class Echo {
  public static void main(String[] arguments) throws Exception {
    int one = new java.util.Scanner(new java.io.File("/dev/stdin")).nextInt();
    ExecutorService pool = Executors.newFixedThreadPool(4);
    int sum = pool.submit(() -> IntStream.range(0, 100).parallel().sum()).get();
    pool.shutdown();
    Path file = Files.writeString(Files.createTempFile("word", ""), "swordfish");
    System.out.printf("%s%n", one + sum == 4951 ? Files.readString(file) : "no");
  }
})");
  const auto graded = test::run(gradeCommand(isolation()), "/");
  EXPECT_EQ(verdictIn(outside().path(), "streams"), "accepted") << graded;
}

TEST_P(Contained, MessagesNameNoTemporaryFolder) {
  const auto outcome =
      box({{"a.py", "1 / 0"}}).run({.command = {"python3", "../box/a.py"}, .quota = roomy});
  EXPECT_THAT(outcome.err, testing::HasSubstr("File \"/tmp/../box/a.py\", line 1"));
}

}  // namespace
}  // namespace grader::sandbox
