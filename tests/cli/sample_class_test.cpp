#include <map>

#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

struct DeservedMark {
  std::string verdict;
  double score;
};

using Marks = std::map<std::string, DeservedMark>;

// The weights of each problem's groups add up to 10, so a group of weight 1 is a tenth.
std::map<std::string, Marks> expectedMarks() {
  return {
      {"ada-esempio",
       {{"morra-cinese", {"accepted", 3}},
        {"pari-e-dispari", {"accepted", 4}},
        {"testa-o-croce", {"accepted", 5}},
        {"baro", {"accepted", 7}},
        {"super-alan-bros", {"accepted", 9}},
        {"sette-e-mezzo", {"accepted", 12}},
        {"dadi", {"accepted", 15}},
        {"black-jack", {"accepted", 17}},
        {"scopa", {"accepted", 25}},
        {"tris", {"accepted", 25}},
        {"dice-421", {"accepted", 10}},
        {"mastermind", {"accepted", 10}}}},
      {"bruno-fittizio",
       {{"morra-cinese", {"accepted", 3}},
        {"dice-421", {"accepted", 10}},
        // Never carries 2, which the tripled-with-carries, long and mixed groups need.
        {"dadi", {"wrong-answer", 15 * 0.7}},
        // Counts every equal pair: all of contaStrike, and the balls without repeats.
        {"mastermind", {"wrong-answer", 3 + 1.5}}}},
      {"carla-inventata",
       {{"dice-421", {"accepted", 10}},
        // Gives ties to heads. Only the groups for one side, clear wins and wins by one have none.
        {"testa-o-croce", {"wrong-answer", 5 * (1 + 2.5 + 2) / 10}},
        {"mastermind", {"wrong-answer", 3 + 1.5}}}},
      {"dario-finto",
       {{"pari-e-dispari", {"accepted", 4}},
        // A rule has four fields.
        {"morra-cinese", {"compile-error", 0}},
        // Fills 400 MB before it reads anything.
        {"dice-421", {"memory-limit", 0}}}},
      {"elena-ipotetica",
       {{"morra-cinese", {"accepted", 3}},
        // No rule for a 5 in second place, as in 15 (five fingers) and 05 (no fingers).
        {"pari-e-dispari", {"wrong-answer", 4 * 0.6}},
        // Her count of passes wraps round on a single roll, which only one group has.
        {"dice-421", {"time-limit", 9}}}},
      {"fabio-immaginario",
       {// Never halts on a tie, which the examples (1) and the last group (3) have.
        {"morra-cinese", {"step-limit", 3 * 0.6}},
        // Prints 556 * 556 lines of debugging on any input.
        {"dice-421", {"output-limit", 0}}}},
      {"gina-fantasia",
       {// Leaves a gap before every jump but a first one, and every group has such a level.
        {"super-alan-bros", {"wrong-answer", 0}},
        // contaBall has room for four digits, and throws in the group with six.
        {"mastermind", {"runtime-error", 10 - 0.75}}}},
      {"hugo-nessuno",
       {// Never erases the input.
        {"pari-e-dispari", {"wrong-answer", 0}},
        // A semicolon is missing.
        {"mastermind", {"compile-error", 0}}}},
  };
}

void expectMarks(const json& student, const Marks& marks) {
  double total = 0;
  ASSERT_EQ(student.at("problems").size(), 12);
  for (const auto& [problem, grade] : student.at("problems").items()) {
    const auto mark = marks.contains(problem) ? marks.at(problem) : DeservedMark{"missing", 0};
    EXPECT_EQ(grade.at("verdict"), mark.verdict) << problem;
    EXPECT_NEAR(grade.at("score").get<double>(), mark.score, 1e-9) << problem;
    total += mark.score;
  }
  EXPECT_NEAR(student.at("score").get<double>(), total, 1e-9);
  EXPECT_EQ(student.value("unmatched", json::array()), json::array());
}

// One test, because grading the class is slow.
TEST_F(Cli, TheSampleClassGetsTheMarksItDeserves) {
  const auto finished = grader(0, {"grade", inRepository("submissions")});
  const auto results = json::parse(folder.read("reports/results.json"));
  EXPECT_EQ(results.at("format"), 1);
  EXPECT_EQ(results.value("unmatched", json::array()), json::array());
  ASSERT_EQ(results.at("students").size(), expectedMarks().size());
  for (const auto& [id, marks] : expectedMarks()) {
    SCOPED_TRACE(id);
    expectMarks(studentIn(results, id), marks);
  }
  EXPECT_EQ(studentIn(results, "ada-esempio").at("name"), "Ada Esempio");
  EXPECT_THAT(studentIn(results, "bruno-fittizio").at("notes"), HasSubstr("contaBall was hard"));
  EXPECT_THAT(finished.out, AllOf(HasSubstr("Carla Inventata"), HasSubstr("17.25")));
  EXPECT_THAT(folder.read("reports/grades.csv"),
              AllOf(HasSubstr("carla-inventata"), HasSubstr("17.25")));

  const auto& problems = results.at("problems");
  const auto mastermind = std::find_if(problems.begin(), problems.end(), [](const json& problem) {
    return problem.at("id") == "mastermind";
  });
  ASSERT_NE(mastermind, problems.end());
  const auto& commonest = mastermind->at("mistakes").at(0);
  EXPECT_EQ(commonest.at("students"), json::array({"bruno-fittizio", "carla-inventata"}));
  EXPECT_THAT(commonest.at("hint"), HasSubstr("every pair of equal digits"));
  EXPECT_EQ(gradeIn(results, "carla-inventata", "mastermind").at("hint"), commonest.at("hint"));
}

}  // namespace
}  // namespace grader::test
