#include "grader/mark/mistakes.hpp"

#include <gmock/gmock.h>

namespace grader::test {
namespace {

StudentResult needing(const std::string& id, const std::string& fingerprint,
                      const std::string& before = "", const std::string& after = "") {
  StudentResult student{.id = id};
  auto& evidence = student.problems["p"].evidence;
  evidence.fingerprint = fingerprint;
  if (before != after) {
    evidence.repair = Repair{{{id + ".c", id.size(), before, after}}};
  }
  return student;
}

TEST(SharedMistakes, FollowTheRepairWhereThereIsOne) {
  const std::vector students{needing("ada", "1", "i < n", "i <= n"),
                             needing("bruno", "2", "k<size", "k<=size"),
                             needing("carla", "1", "i < n", "i > n"),
                             needing("dario", "3", "m % n", "n % m"),
                             needing("elsa", "3", "a%b", "b%a"),
                             needing("fabio", "4", "x%y", "y%x"),
                             needing("gina", "1"),
                             needing("ivo", "1"),
                             needing("lia", "", "0", "0;"),
                             needing("max", "", "f()", "f();"),
                             needing("nora", "5", "%d\"", "%d\\n\""),
                             needing("olga", "6", "yes", "yes\\n"),
                             needing("right", "")};
  std::vector<std::vector<std::string>> groups;
  for (const auto& mistake : groupMistakes(students, "p")) {
    groups.push_back(mistake.students);
    EXPECT_EQ(mistake.repair.has_value(), mistake.students[0] != "gina");
  }
  const std::vector<std::vector<std::string>> expected{
      {"ada", "bruno"}, {"dario", "elsa"}, {"gina", "ivo"}, {"lia", "max"},
      {"nora", "olga"}, {"carla"},         {"fabio"}};
  EXPECT_EQ(groups, expected);
}

TEST(SharedMistakes, CompileErrorsAreNotOneForFailingAlike) {
  std::vector students{needing("ada", "", "Main", "main"),
                       needing("bruno", "", "printIn", "println"), needing("carla", "1"),
                       needing("dario", "1")};
  for (auto* student : {&students[2], &students[3]}) {
    student->problems["p"].evidence.counterexample = FailedCase{.verdict = Verdict::CompileError};
  }
  students[2].problems["p"].evidence.suspect = {"A.java", 1, Message("found `{}`", "totl")};
  EXPECT_THAT(groupMistakes(students, "p"), testing::SizeIs(4));
}

TEST(SharedMistakes, OneNumberForAnotherIsTheSameOnlyInTheSameKindOfPlace) {
  std::vector<StudentResult> students;
  for (const auto* line : {"for i in range(1, n):", "total = 1", "for k in range(1,size):"}) {
    const auto id = std::to_string(students.size());
    auto& student = students.emplace_back(needing(id, id, "1", "0"));
    student.problems["p"].evidence.sources = {{id + ".c", line}};
  }
  EXPECT_THAT(groupMistakes(students, "p").front().students, testing::ElementsAre("0", "2"));
}

}  // namespace
}  // namespace grader::test
