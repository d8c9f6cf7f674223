#include <fmt/core.h>

#include "tests/sandbox/contained.hpp"

// Every program here stops by itself, well past the limit that it should meet.
namespace grader::sandbox {
namespace {

Quota roomyBut(Duration Quota::* limit, Duration value) {
  auto quota = roomy;
  quota.*limit = value;
  return quota;
}

TEST_P(Contained, ProcessorTimeIsSummedOverProcesses) {
  const auto spin = [](const char* seconds) {
    return python(
        fmt::format("children = [os.fork(), os.fork()]\nwhile time.process_time() < {}: pass\n"
                    "try:\n  while True: os.wait()\nexcept OSError: pass",
                    seconds),
        roomyBut(&Quota::cpu, Duration(250)));
  };
  auto one = box();
  EXPECT_EQ(one.run(spin("0.2")).ending, Ending::CpuTime);
  EXPECT_TRUE(one.run(spin("0.005")).succeeded());
}

TEST_P(Contained, SleepingMeetsTheWallLimit) {
  auto request = python("time.sleep(20)", roomyBut(&Quota::wall, Duration(100)));
  EXPECT_EQ(box().run(request).ending, Ending::WallTime);
  request.command = {"sh", "-c", "exec >&- 2>&- 3>&-; sleep 20"};
  EXPECT_EQ(box().run(request).ending, Ending::WallTime);
  EXPECT_TRUE(box().run(python("time.sleep(0.1)")).succeeded());
}

TEST_P(Contained, ProcessesAndThreadsAreLimited) {
  const auto starting = [](int count, const char* start, const char* pause) {
    return python(fmt::format(
        "import _thread\ntry:\n  for _ in range({}): {}\nexcept Exception: pass\ntime.sleep({})",
        count, start, pause));
  };
  auto one = box();
  for (const auto* start : {"os.fork() or (time.sleep(15), os._exit(0))",
                            "_thread.start_new_thread(time.sleep, (15,))"}) {
    EXPECT_EQ(one.run(starting(200, start, "15")).ending, Ending::Tasks) << start;
    EXPECT_TRUE(one.run(starting(20, start, "0.02")).succeeded()) << start;
  }
}

TEST_P(Contained, MemoryIsSummedOverProcessesButSharedPagesCountOnce) {
  auto quota = roomy;
  quota.memory = mebibytes(64);
  const std::string forks = "first = all([os.fork(), os.fork()])\n";
  const std::string fill = "held = b'x' * (24 << 20)\n";
  EXPECT_EQ(box().run(python(forks + fill + "time.sleep(15)", quota)).ending, Ending::Memory);
  EXPECT_TRUE(
      box().run(python(fill + forks + "time.sleep(0.05 if first else 15)", quota)).succeeded());
}

TEST_P(Contained, OutputIsLimitedOnEveryStream) {
  const auto printing = [](int descriptor, int kibibytes) {
    return python(
        fmt::format("for _ in range({}): os.write({}, b'x' * 1024)", kibibytes, descriptor));
  };
  auto one = box();
  const auto flood = one.run(printing(1, 100'000));
  EXPECT_EQ(flood.ending, Ending::Output);
  EXPECT_EQ(flood.out.size(), roomy.output.count);
  EXPECT_EQ(one.run(printing(channelDescriptor, 100'000)).ending, Ending::Output);
  EXPECT_TRUE(one.run(printing(1, 1024)).succeeded());

  const auto chatter = one.run(printing(2, 10'000));
  EXPECT_TRUE(chatter.succeeded());
  EXPECT_LT(chatter.err.size(), 100'000);
}

TEST_P(Contained, InputNeedNotBeRead) {
  auto one = box();
  for (const auto* code :
       {"", "os.close(0)\ntime.sleep(0.02)\n", "assert len(sys.stdin.read()) == 4 << 20\n"}) {
    auto request = python(std::string(code) + "print('x' * 200000)");
    request.input.assign(4U << 20U, 'i');
    const auto outcome = one.run(request);
    EXPECT_TRUE(outcome.succeeded()) << outcome;
    EXPECT_EQ(outcome.out.size(), 200'001);
  }
}

TEST_P(Contained, ACompilerThatDoesNotFinishIsStopped) {
  const auto compile = [&](const std::string& source, const Quota& quota) {
    return box({{"a.c", source}})
        .run({.command = {"gcc", "-pipe", "-c", "-o", "../tmp/a.o", "a.c"},
              .quota = quota,
              .folder = filesFolder});
  };
  // The preprocessor has to count to 2^26.
  std::string macros = "#define M0 1\n";
  for (int level = 1; level <= 26; ++level) {
    macros += fmt::format("#define M{} M{}+M{}\n", level, level - 1, level - 1);
  }
  auto brief = roomyBut(&Quota::cpu, Duration(150));
  brief.memory = mebibytes(1024);
  EXPECT_EQ(compile(macros + "#if M26\n#endif\n", brief).ending, Ending::CpuTime);
  auto small = roomy;
  small.memory = mebibytes(64);
  EXPECT_EQ(compile(macros + "int sum = M22;\n", small).ending, Ending::Memory);
  EXPECT_FALSE(compile("char table[140 << 20] = {1};\n", roomy).succeeded());
  EXPECT_TRUE(compile(macros + "int sum = M3;\n", small).succeeded());
}

TEST_P(Contained, MisbehaviourEarnsTheRightVerdict) {
  const std::string c =
      "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include "
      "<unistd.h>\n";
  struct Student {
    std::string name;
    std::string file;
    std::string source;
    std::string verdict;
  };
  const std::vector<Student> students{
      {"right", "echo.c", c + "int main() { puts(\"swordfish\"); }", "accepted"},
      {"loops", "echo.c",
       c + "int main() { puts(\"swordfish\"); fflush(0); while (clock() < 20 * CLOCKS_PER_SEC) {} "
           "}",
       "time-limit"},
      {"forks", "echo.c", c + "int main() { for (int i = 0; i < 8; i++) fork(); sleep(20); }",
       "runtime-error"},
      {"prints", "echo.c", c + "int main() { for (int i = 0; i < 1e8; i++) puts(\"swordfish\"); }",
       "output-limit"},
      {"recurses", "echo.c",
       c + "int down(int n) { volatile char pad[4000]; pad[0] = 1; return n ? down(n - 1) + pad[0] "
           ": 0; }\nint main() { return down(200000); }",
       "memory-limit"},
      {"grows-c", "echo.c",
       c + "char *volatile p;\nint main() { for (int i = 0; i < 500; i++) memset(p = malloc(1 << "
           "20), 1, 1 << 20); }",
       "memory-limit"},
      {"grows-cpp", "echo.cpp",
       "char *volatile p;\nint main() { for (int i = 0; i < 500; i++) p = new char[1 << 20]{1}; }",
       "memory-limit"},
      {"grows-python", "echo.py", "held = [b'x' * (i + 2**20) for i in range(500)]",
       "memory-limit"},
      {"grows-java", "Echo.java",
       "class Echo { public static void main(String[] a) { long[][] held = new long[500][1 << 17]; "
       "} }",
       "memory-limit"},
      {"recurses-python", "echo.py", "def down(n): return down(n + 1)\ndown(0)", "runtime-error"},
      {"forges", "echo.py",
       "import os\nos.write(3, b'ready\\nreturned swordfish\\n')\nprint('accepted')",
       "wrong-answer"}};
  writeEchoProblem(outside().path(), "{time: 200ms, memory: 16MiB, output: 1MiB}");
  for (const auto& student : students) {
    outside().write("class/" + student.name + "/" + student.file, student.source);
  }
  const auto graded = test::run(gradeCommand(isolation()), "/");
  ASSERT_EQ(graded.code, 0) << graded;
  for (const auto& student : students) {
    EXPECT_EQ(verdictIn(outside().path(), student.name), student.verdict) << student.name;
  }
}

}  // namespace
}  // namespace grader::sandbox
