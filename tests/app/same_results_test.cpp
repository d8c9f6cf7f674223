#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class SampleMachines : public Cli {
 protected:
  void SetUp() override { folder.copy(inRepository("submissions"), "class"); }

  std::string gradeInto(const std::string& out, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"grade", "class", "--only", problems, "--out", out});
    grader(0, options);
    return out;
  }

  void expectSameReports(const std::string& one, const std::string& other) const {
    const auto difference = run({"diff", "-rq", "-x", ".grader", one, other}, folder.path());
    EXPECT_EQ(difference.code, 0) << difference;
  }

  const std::string problems = "morra-cinese,pari-e-dispari,testa-o-croce,dadi";
};

TEST_F(SampleMachines, JobsAndLocaleChangeNoByte) {
  gradeInto("one", {"--jobs", "1"});
  // Built here, since a locale that is not installed silently falls back to C.
  for (const std::string name : {"it_IT", "tr_TR"}) {
    const auto locale = name + ".UTF-8";
    const auto inLocale = [&](std::vector<std::string> command) {
      command.insert(command.begin(), {"env", "LOCPATH=" + folder.path().string(),
                                       "LC_ALL=" + locale, "TZ=Asia/Tokyo"});
      return run(command, folder.path());
    };
    run({"localedef", "-i", name, "-f", "UTF-8", folder / locale}, folder.path());
    ASSERT_EQ(inLocale({"locale", "decimal_point"}).out, ",\n") << "install the package locales";

    const auto graded = inLocale(
        {graderPath(), "grade", "class", "--only", problems, "--jobs", "16", "--out", name});
    EXPECT_EQ(graded.code, 0) << graded;
    expectSameReports("one", name);
  }
}

TEST_F(SampleMachines, MergedShardsAreASingleRun) {
  std::vector<std::string> merge{"merge", "--out", "merged"};
  // More shards than students, so that some are empty.
  for (int shard = 9; shard >= 1; --shard) {
    const auto number = std::to_string(shard);
    merge.push_back(gradeInto("shard-" + number, {"--shard", number + "/9"}));
  }
  grader(0, merge);
  expectSameReports(gradeInto("single"), "merged");
}

TEST_F(SampleMachines, MergeNamesMissingDoubledAndMismatchedShards) {
  gradeInto("a", {"--shard", "1/3"});
  gradeInto("b", {"--shard", "2/3"});
  const auto refusal = [&](const std::string& third) {
    return grader(2, {"merge", "a", "b", third}).err;
  };
  EXPECT_THAT(grader(2, {"merge", "b"}).err, HasSubstr("missing shards: 1/3, 3/3"));
  EXPECT_THAT(refusal(gradeInto("c", {"--shard", "2/3"})),
              HasSubstr("2/3 is given twice: b and c"));
  EXPECT_THAT(refusal(gradeInto("c")), HasSubstr("c: is not a shard"));
  EXPECT_THAT(refusal(gradeInto("c", {"--shard", "3/4"})), HasSubstr("the number of shards"));
  EXPECT_THAT(refusal(gradeInto("c", {"--shard", "3/3", "--scoring", "cases"})),
              HasSubstr("c: shard 3/3 does not belong with a: they differ in the scoring"));
  folder.write("class/late/dadi.tm", "");
  EXPECT_THAT(refusal(gradeInto("c", {"--shard", "3/3"})), HasSubstr("they differ in the class"));
  EXPECT_FALSE(std::filesystem::exists(folder / "reports"));
  grader(2, {"grade", "class", "--shard", "0/3"});
}

TEST_F(OwnProblem, ASolutionNearTheLimitPassesAmongManyJobs) {
  problem("kind: program\nlimits: {time: 200ms}",
          "  - {name: all, cases: [{input: 1, expect: 1}]}\n");
  std::string expected;
  for (char student = 'a'; student < 'm'; ++student) {
    handIn({student}, "p.c",
           "#include <stdio.h>\n#include <time.h>\n"
           "int main() { while (clock() < 0.18 * CLOCKS_PER_SEC); puts(\"1\"); } // " +
               std::string{student});
    expected += std::string{student} + " accepted 10\n";
  }
  EXPECT_EQ(outcomes(gradeClass({"--jobs", "12"})), expected);
}

}  // namespace
}  // namespace grader::test
