#include <algorithm>
#include <chrono>
#include <csignal>
#include <thread>

#include "grader/base/text/strings.hpp"
#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

/// Its students print the time, so a `got` that stays the same shows that nothing was run.
class Regrading : public OwnProblem {
 protected:
  static constexpr const char* oneCase = "  - {name: all, cases: [{input: 1, expect: 1}]}\n";
  static constexpr const char* clockReader = "import time\nprint(time.time_ns())\n";

  void SetUp() override {
    problem("kind: program", oneCase);
    handIn("ada", "p.py", clockReader);
  }

  static std::string got(const json& results, const std::string& student = "ada") {
    return gradeIn(results, student, "p").at("counterexample").at("got");
  }

  bool cacheHolds(std::string_view text) const {
    const auto* log = "reports/.grader/cache.sqlite-wal";
    return std::filesystem::exists(folder / log) && contains(folder.read(log), text);
  }
};

TEST_F(Regrading, RunsOnlyWhatChangedAndSaysWhoseGradeMoved) {
  handIn("bo", "p.py", "print(2)");
  const auto first = got(gradeClass());
  handIn("bo", "p.py", "print(1)");
  folder.write("problems/p/statement.md", "A statement bears on no verdict.");
  EXPECT_THAT(grader(0, {"grade", "class"}).out,
              HasSubstr("bo: p 0 (wrong-answer) → 10 (accepted)"));
  EXPECT_THAT(grader(0, {"grade", "class"}).out, HasSubstr("No grade has moved"));
  EXPECT_EQ(got(gradeClass()), first);
}

TEST_F(Regrading, AnythingThatDecidesAGradeMakesItRunAgain) {
  auto last = got(gradeClass());
  const auto runsAgain = [&](const std::vector<std::string>& options = {}) {
    const auto now = got(gradeClass(options));
    return std::exchange(last, now) != now;
  };
  EXPECT_FALSE(runsAgain());
  EXPECT_TRUE(runsAgain({"--no-cache"}));

  EXPECT_TRUE(runsAgain({"--sandbox", "none"}));
  last = got(gradeClass());
  problem("kind: program\nlimits: {time: 2s}", oneCase);
  EXPECT_TRUE(runsAgain());
  folder.write("problems/p/tests.yaml", "groups: [{name: all, cases: [{input: 1, expect: 2}]}]");
  EXPECT_TRUE(runsAgain());
  folder.write("problems/languages.yaml", R"(Python: {extensions: .py, run: [python3, "{main}"]})");
  EXPECT_TRUE(runsAgain());
  folder.write("reports/.grader/cache.sqlite", "damaged");
  EXPECT_TRUE(runsAgain());
  EXPECT_FALSE(runsAgain());
}

TEST_F(Regrading, AFileThatALanguageOrACheckerReadsMakesItRunAgain) {
  problem("kind: program\nchecker: solutions/check.c", oneCase);
  folder.write("problems/p/solutions/check.c", "#include \"code.h\"\nint main() { return CODE; }");
  folder.write("problems/p/solutions/code.h", "#define CODE 43");
  folder.write("lib/deep/table.txt", "1");
  permissions(folder.path(), std::filesystem::perms::others_exec,
              std::filesystem::perm_options::add);
  folder.write("problems/languages.yaml",
               "Awk: {extensions: .awk, run: [awk], folders: " + folder / "lib" + "}");
  const auto first = got(gradeClass());
  EXPECT_EQ(got(gradeClass()), first);

  folder.write("lib/deep/table.txt", "22");
  EXPECT_NE(got(gradeClass()), first);
  folder.write("problems/p/solutions/code.h", "#define CODE 42");
  EXPECT_EQ(outcomes(gradeClass()), "ada accepted 10\n");
}

TEST_F(Regrading, AShellsLimitIsNeitherAZeroNorKept) {
  handIn("ada", "p.py", "print(len(bytes(100 << 20)) // (100 << 20))");
  const auto gradedUnder = [&](const std::string& limit) {
    const auto finished =
        run({"bash", "-c", "ulimit " + limit + "; exec \"$0\" grade class", graderPath()},
            folder.path());
    return outcomes(json::parse(folder.read("reports/results.json"))) + finished.err;
  };
  for (const std::string flag : {"s", "f", "d"}) {
    EXPECT_THAT(gradedUnder("-" + flag + " 60000"),
                AllOf(HasSubstr("ada not-graded null"),
                      HasSubstr("the shell's `ulimit -" + flag + "` is lower")));
  }
  EXPECT_THAT(gradedUnder("-S -d 90000"), HasSubstr("ada accepted 10"));
}

TEST_F(Regrading, AnotherScoringOrAnAdjustmentRunsNothing) {
  problem("kind: program",
          "  - {name: all, cases: [{input: 1, expect: 1}, {input: 2, expect: 2}]}\n");
  handIn("ada", "p.py", "import time\nprint(1 if input() == '1' else time.time_ns())");
  const auto first = gradeClass();
  const auto byCases = gradeClass({"--scoring", "cases"});
  folder.write("reports/adjustments.yaml", "ada: {p: {score: 7, reason: Nearly}}");
  const auto adjusted = gradeClass({"--scoring", "contest"});

  EXPECT_EQ(outcomes(first) + outcomes(byCases) + outcomes(adjusted),
            "ada wrong-answer 0\nada wrong-answer 5\nada wrong-answer 7\n");
  EXPECT_EQ(got(byCases), got(first));
  EXPECT_EQ(got(adjusted), got(first));
}

TEST_F(Regrading, NotGradedIsNeverKept) {
  problem("kind: program\nchecker: check.py", oneCase);
  folder.write("problems/p/check.py", "import sys, time\nsys.exit(str(time.time_ns()))");
  const auto error = [&] { return gradeIn(gradeClass({}, 3), "ada", "p").at("error").at("log"); };
  EXPECT_NE(error(), error());
}

TEST_F(Regrading, ADeletedReportComesBack) {
  gradeClass();
  const auto page = folder.read("reports/students/ada.html");
  std::filesystem::remove(folder / "reports/students/ada.html");
  gradeClass();
  EXPECT_EQ(folder.read("reports/students/ada.html"), page);
}

class Interrupted : public Regrading, public testing::WithParamInterface<int> {};

TEST_P(Interrupted, LeavesTheEarlierReportsAndResumes) {
  gradeClass();
  const auto earlier = folder.read("reports/results.json");
  handIn("ada", "p.py", "import time\nprint('resumed', time.time_ns())");
  handIn("zoe", "p.py", "import time\ntime.sleep(1.5)\nprint(1)");
  Running grading({graderPath(), "grade", "class", "--jobs", "1", "--explain", "none"},
                  folder.path());
  for (int tries = 0; tries < 6000 && !cacheHolds("resumed"); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  kill(grading.pid(), GetParam());
  ASSERT_EQ(grading.wait().code, 128 + GetParam());
  EXPECT_EQ(folder.read("reports/results.json"), earlier);

  const auto interruptedAt = std::chrono::system_clock::now().time_since_epoch();
  const auto results = gradeClass({"--explain", "none"});
  EXPECT_LT(std::stoll(got(results).substr(8)), std::chrono::nanoseconds(interruptedAt).count());
  EXPECT_EQ(outcomes(results), "ada wrong-answer 0\nzoe accepted 10\n");
}

INSTANTIATE_TEST_SUITE_P(Signals, Interrupted, testing::Values(SIGINT, SIGKILL));

TEST_F(Cli, AFullDiskLeavesTheEarlierReportsWhole) {
  folder.copy(inRepository("submissions/ada-esempio"), "class/ada");
  // A disk of the test's own, in a mount namespace. It fills after the first run.
  const auto finished = run({"unshare", "--map-root-user", "--mount", "sh", "-c", R"(
      mkdir reports && mount -t tmpfs -o size=2m disk reports || exit
      "$0" grade class --only dadi && cp -r reports before || exit
      head -c 3000000 /dev/zero >reports/filler
      "$0" grade class --only dadi,baro
      echo "status $?"
      rm reports/filler
      diff -r -x .grader before reports && "$0" grade class --only dadi,baro)",
                             graderPath()},
                            folder.path());
  if (contains(finished.err, "unshare:")) {
    GTEST_SKIP() << finished.err;
  }
  EXPECT_EQ(finished.code, 0) << finished;
  EXPECT_THAT(finished.out, HasSubstr("status 2"));
  EXPECT_THAT(finished.err, HasSubstr("cannot be written: No space left on device"));
}

TEST_F(Regrading, TwoRunsOnOneFolderTakeTurns) {
  handIn("zoe", "p.py", "import time\ntime.sleep(0.3)\nprint(1)");
  Running one({graderPath(), "grade", "class"}, folder.path());
  Running other({graderPath(), "grade", "class"}, folder.path());
  const auto ends = std::array{one.wait(), other.wait()};
  EXPECT_EQ(ends[0].code + ends[1].code, 0) << ends[0] << ends[1];
  // The later one found the other's results whole, and its cache.
  EXPECT_THAT(ends[0].out + ends[1].out, HasSubstr("No grade has moved"));
  const auto printed = got(json::parse(folder.read("reports/results.json")));
  EXPECT_THAT(folder.read("reports/students/ada.html"), HasSubstr(printed.substr(1)));
}

}  // namespace
}  // namespace grader::test
