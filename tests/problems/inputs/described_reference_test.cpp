#include "grader/problems/inputs/described_reference.hpp"

#include <set>

#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "tests/problems/inputs/shapes.hpp"
#include "tests/support/problems.hpp"

namespace grader {
namespace {

using std::chrono::microseconds;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::SizeIs;

/// Refuses any input with a 7, and counts how often it is asked.
struct NoSevens : Reference {
  std::optional<std::string> whyInvalid(std::string_view input) const override {
    ++questions;
    return contains(input, "7") ? std::optional("it has a 7") : std::nullopt;
  }
  std::string answer(std::string_view input) const override { return std::string(input); }
  microseconds costOfAnswer() const override { return cost; }
  std::vector<InputGroup> generate(std::uint64_t /*seed*/) const override { return groups; }

  microseconds cost{1};
  std::vector<InputGroup> groups;
  mutable std::size_t questions = 0;
};

class DescribedProblem : public testing::Test {
 protected:
  const Reference& with(const std::string& yaml, std::string_view kind = "program") {
    problem_.kind = test::problemOfKind(kind, "functions: int f(string s, int[] a)").kind;
    problem_.inputs = descriptionIn(yaml);
    reference_ = withDescribedInputs(problem_, rules_);
    return *reference_;
  }
  Problem& problem() { return problem_; }
  NoSevens& rules() { return rules_; }

 private:
  NoSevens rules_;
  Problem problem_;
  std::unique_ptr<Reference> reference_;
};

const std::string twoNumbers = "inputs: [{int: [-1000, 1000]}, ' ', {int: [0, 999999]}]";

auto groupOf(const std::string& name, const auto& inputs) {
  return testing::AllOf(Field(&InputGroup::name, name), Field(&InputGroup::inputs, inputs));
}

TEST_F(DescribedProblem, GetsSmallBoundaryAndRandomGroups) {
  const auto groups = with(twoNumbers).generate(1);
  ASSERT_THAT(groups, ElementsAre(groupOf("small", SizeIs(15)), groupOf("boundaries", SizeIs(15)),
                                  groupOf("random", SizeIs(30))));
  EXPECT_EQ(groups[0].inputs.front(), "0 0");
  EXPECT_THAT(groups[1].inputs, testing::IsSupersetOf({"-1000 0", "1000 999999"}));
  std::set<std::string> inputs;
  for (const auto& group : groups) {
    for (const auto& input : group.inputs) {
      EXPECT_TRUE(inputs.insert(input).second && !contains(input, "7")) << input;
    }
  }
  EXPECT_EQ(with(twoNumbers).generate(1)[2].inputs, groups[2].inputs);
  EXPECT_NE(with(twoNumbers).generate(2)[2].inputs, groups[2].inputs);
  std::size_t tapes = 0;
  for (const auto& group : with(twoNumbers, "turing").generate(1)) {
    tapes += group.inputs.size();
  }
  EXPECT_EQ(tapes, 2000);
}

TEST_F(DescribedProblem, GetsEveryValidInputIfTheyAreFew) {
  EXPECT_THAT(with("inputs: {int: [6, 8]}").generate(1),
              ElementsAre(groupOf("all inputs", ElementsAre("6", "8"))));
}

TEST_F(DescribedProblem, KeepsTheGroupsOfItsRules) {
  rules().groups = {{"theirs", 1, {"1"}}};
  EXPECT_THAT(with(twoNumbers).generate(1), ElementsAre(groupOf("theirs", SizeIs(1))));
  EXPECT_THAT(with("generate: [{name: ours, inputs: x}]").generate(1),
              ElementsAre(groupOf("ours", SizeIs(1)), groupOf("theirs", SizeIs(1))));
}

TEST_F(DescribedProblem, LeavesTheGroupsToAGeneratorProgram) {
  problem().generatorFile = "generator.py";
  EXPECT_THAT(with(twoNumbers).generate(1), testing::IsEmpty());
}

TEST_F(DescribedProblem, MayNameItsGroups) {
  const auto& reference = with(twoNumbers + R"(
generate:
  - {name: few, weight: 2.5, count: 2, inputs: {int: [6, 8]}}
  - {name: one, count: 1}
  - {name: many})");
  const auto groups = reference.generate(1);
  ASSERT_THAT(groups, ElementsAre(groupOf("few", ElementsAre("6", "8")), groupOf("one", SizeIs(1)),
                                  groupOf("many", SizeIs(20))));
  EXPECT_EQ(groups[0].weight, 2.5);
  EXPECT_THAT(reference.simplerInputs("8"), ElementsAre("6"));
}

TEST_F(DescribedProblem, IsRefusedIfNothingDescribedIsValid) {
  EXPECT_THROW(with("inputs: [7, {int: [0, 9999]}]").generate(1), InputError);
}

TEST_F(DescribedProblem, IsRefusedIfACallDoesNotFitItsFunction) {
  EXPECT_THAT(
      [&] {
        with(R"y(inputs: ['f("", [', {int: [0, 9999999999]}, "])"])y", "function").generate(1);
      },
      testing::ThrowsMessage<InputError>(testing::HasSubstr("expected int, found 9999999999")));
}

TEST_F(DescribedProblem, ShrinksCallsHoweverTheyAreSpaced) {
  const auto& reference = with(R"y(inputs:
  - 'f( "'
  - {string: 'a" ', length: [0, 5]}
  - '" , [ '
  - {list: {int: [0, 9]}, length: [0, 5], separator: ", "}
  - "] )")y",
                               "function");
  EXPECT_EQ(reference.smallInputs().front(), R"(f("",[]))");
  EXPECT_EQ(
      shrunk(
          R"(f("a \"a",[1,5,2]))",
          [&](const auto& input) { return reference.simplerInputs(input); },
          [](const auto& input) { return contains(input, R"( \")") && contains(input, "5"); }),
      R"(f(" \"",[5]))");
}

TEST_F(DescribedProblem, ShrinksTapesInCapitalsAndLinesWithoutTheirLastEnd) {
  EXPECT_THAT(with("inputs: [x, {string: aé, length: 1}]", "turing").simplerInputs("XÉ"),
              ElementsAre("XA"));
  EXPECT_THAT(with(R"(inputs: [{int: [0, 9]}, "\n"])").simplerInputs("1"), ElementsAre("0"));
}

TEST_F(DescribedProblem, NeitherRefusesNorShrinksAnInputOfAnotherShape) {
  EXPECT_FALSE(with(twoNumbers).whyInvalid("1 2 3"));
  EXPECT_THAT(with(twoNumbers).simplerInputs("1 2 3"), testing::IsEmpty());
}

TEST_F(DescribedProblem, AsksSlowRulesSparingly) {
  rules().cost = microseconds(50'000);
  const auto& reference = with(twoNumbers, "turing");
  const auto questionsFor = [&](const auto& task) {
    rules().questions = 0;
    EXPECT_FALSE(task().empty());
    return rules().questions;
  };
  EXPECT_LE(questionsFor([&] { return reference.smallInputs(); }), 40);
  EXPECT_LE(questionsFor([&] { return reference.simplerInputs("-999 999999"); }), 24);
  EXPECT_LE(questionsFor([&] { return reference.randomInputs(1, 100'000); }), 200);
  EXPECT_LE(questionsFor([&] { return reference.generate(1); }), 120);
}

TEST_F(DescribedProblem, KeepsASuiteOfLongInputsSmallYetReachesTheLongest) {
  std::size_t bytes = 0;
  const auto groups = with("inputs: {string: ab, length: [1, 300000]}").generate(1);
  for (const auto& group : groups) {
    bytes += joined(group.inputs).size();
  }
  EXPECT_LT(bytes, 3'000'000);
  EXPECT_THAT(groups.back().inputs, Contains(SizeIs(300'000)));
}

}  // namespace
}  // namespace grader
