#include "grader/problems/suite_cache.hpp"

#include <cstdlib>

#include <gtest/gtest.h>

#include "grader/problems/suite_file.hpp"
#include "tests/support/problems.hpp"
#include "tests/support/scratch.hpp"

namespace grader::test {
namespace {

class SuiteCache : public testing::Test {
 protected:
  void SetUp() override {
    setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    problem.id = "p";
    problem.folder = folder / "p";
    folder.write("p/problem.yaml", "kind: program");
  }
  void TearDown() override { unsetenv("XDG_CACHE_HOME"); }

  Suite load() {
    return rememberedSuite(problem, "tests.yaml", text, [&] {
      ++parses;
      return parseSuite(text, "tests.yaml", problem);
    });
  }

  Scratch folder;
  Problem problem = problemOfKind("program");
  std::string text =
      "seed: 7\ngroups:\n- name: g\n  visible: true\n  weight: 1.5\n  cases:\n  - {input: é, "
      "expect: ''}\n  - {input: b}\n";
  int parses = 0;
};

TEST_F(SuiteCache, GivesTheSuiteBackWholeAndToItsOwnerAlone) {
  load();
  const auto suite = load();
  EXPECT_EQ(parses, 1);
  EXPECT_EQ(suite.seed, 7);
  const auto& [name, visible, weight, cases, file, line] = suite.groups.at(0);
  EXPECT_EQ(std::tie(name, visible, weight, file, line),
            std::tuple("g", true, 1.5, "tests.yaml", 3U));
  ASSERT_EQ(cases.size(), 2);
  EXPECT_EQ(cases[0].input, "é");
  EXPECT_EQ(cases[0].checks.size(), 2);
  EXPECT_EQ(cases[1].checks.size(), 0);
  EXPECT_EQ(cases[1].line, 8);
  EXPECT_EQ(std::filesystem::status(folder / "cache/grader").permissions(),
            std::filesystem::perms::owner_all);
}

TEST_F(SuiteCache, IsNotUsedOnceTheSuiteTheProblemOrTheEntryChanges) {
  load();
  text.erase(text.find("  - {input: b}"));
  EXPECT_EQ(load().groups.at(0).cases.size(), 1);
  folder.write("p/problem.yaml", "kind: turing");
  load();
  const auto entry = folder.read("cache/grader/p.tests");
  folder.write("cache/grader/p.tests", entry.substr(0, entry.size() - 1));
  EXPECT_EQ(load().groups.at(0).cases.size(), 1);
  EXPECT_EQ(parses, 4);
}

TEST_F(SuiteCache, IsDoneWithoutWhereItCannotBeWritten) {
  folder.write("cache", "a file in the way");
  EXPECT_EQ(load().groups.size(), 1);
}

TEST_F(SuiteCache, NeverHoldsASuiteThatNamesOtherFiles) {
  folder.write("p/tests.yaml",
               "groups: [{name: g, cases: [{input_file: a.in}]}]\n#" + std::string(20'000, '-'));
  for (const auto* input : {"1", "2"}) {
    folder.write("p/a.in", input);
    EXPECT_EQ(loadSuite(problem, "tests.yaml").groups.at(0).cases.at(0).input, input);
  }
}

}  // namespace
}  // namespace grader::test
