#include "tests/support/own_problem.hpp"
#include "tests/support/schemas.hpp"

namespace grader::test {
namespace {

constexpr auto halfKeys = "kind: program\nreference: half.py\ninputs: {int: [-12, 12]}\n";
constexpr auto weakGroup = "  - name: some\n    cases:\n      - {input: '4'}\n";

class MissedCases : public OwnProblem {
 protected:
  void SetUp() override {
    problem(halfKeys, weakGroup);
    folder.write("problems/p/half.py", "print(int(input()) // 2)\n");
    handIn("ada", "p.py", "print(int(input()) >> 1)\n");
    handIn("bruno", "p.py", "print(int(int(input()) / 2))\n");
    handIn("carla", "p.py", "print(abs(int(input())) // 2)\n");
    handIn("dario", "p.py", "print(min(int(input()) // 2, 4))\n");
    handIn("elena", "p.py", "print(0)\n");
  }
};

TEST_F(MissedCases, GoToTheTeacherAloneAndCostMarksOnlyOnceTheyAreAdded) {
  const auto before = gradeClass({"--explain", "none"});
  const auto page = folder.read("reports/students/bruno.html");
  const auto printed = grader(0, {"grade", "class", "--explain", "none", "--search"}).err;
  const auto searched = jsonIn(folder, "reports/results.json");
  EXPECT_EQ(searched["students"], before["students"]);
  EXPECT_EQ(folder.read("reports/students/bruno.html"), page);
  const auto cases = searched["problems"][0]["cases_to_add"];
  EXPECT_EQ(cases, json::parse(R"([
    {"input": "-1", "expected": "-1", "yaml": "- {input: \"-1\", expect: \"-1\"}",
     "students": ["bruno", "carla"]},
    {"input": "10", "expected": "5", "yaml": "- {input: \"10\", expect: \"5\"}",
     "students": ["dario"]}])"));
  EXPECT_THAT(validate("results", {folder.path() / "reports/results.json"}), exitsWith(0));
  EXPECT_THAT(folder.read("reports/problems/p.html"), HasSubstr("cases-to-add"));
  EXPECT_EQ(gradeClass({"--explain", "none", "--search"}), searched);

  std::string pasted;
  for (const auto& found : cases) {
    const auto line = "      " + found["yaml"].get<std::string>() + "\n";
    EXPECT_THAT(printed, HasSubstr(line));
    pasted += line;
  }
  problem(halfKeys, weakGroup + pasted);
  EXPECT_THAT(grader(0, {"grade", "class", "--explain", "none", "--search"}).err,
              HasSubstr("no case to add"));
  EXPECT_EQ(outcomes(jsonIn(folder, "reports/results.json")),
            "ada accepted 10\nbruno wrong-answer 0\ncarla wrong-answer 0\ndario wrong-answer 0\n"
            "elena wrong-answer 0\n");
}

TEST_F(MissedCases, AreTheSameFromShardsThatAllSearched) {
  const auto whole = gradeClass({"--explain", "none", "--search"});
  for (const std::string shard : {"1", "2"}) {
    grader(0, {"grade", "class", "--explain", "none", "--search", "--shard", shard + "/2", "--out",
               shard});
  }
  grader(0, {"merge", "1", "2", "--out", "merged"});
  EXPECT_EQ(jsonIn(folder, "merged/results.json"), whole);

  grader(0, {"grade", "class", "--explain", "none", "--shard", "2/2", "--out", "2"});
  EXPECT_THAT(grader(2, {"merge", "1", "2", "--out", "merged"}).err,
              HasSubstr("differ in --search"));
}

TEST_F(MissedCases, NeedDescribedInputsAndAReferenceThatAnswersThem) {
  const std::vector<std::string> search{"grade", "class", "--explain", "none", "--search"};
  problem("kind: program\nreference: half.py\n", weakGroup);
  EXPECT_THAT(grader(0, search).err, HasSubstr("p: --search tried nothing"));

  problem(halfKeys, weakGroup);
  folder.write("problems/p/half.py", "print(8 // int(input()))\n");
  EXPECT_THAT(grader(0, search).err, AllOf(HasSubstr("p: --search broke off"),
                                           HasSubstr("the reference fails on input '0'")));
  EXPECT_EQ(gradeIn(jsonIn(folder, "reports/results.json"), "ada", "p")["score"], 10);
}

}  // namespace
}  // namespace grader::test
