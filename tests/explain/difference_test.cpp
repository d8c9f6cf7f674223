#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grader/base/text/pattern.hpp"
#include "grader/explain/output/alignment.hpp"
#include "grader/run/difference/naming.hpp"
#include "grader/run/difference/passage.hpp"

namespace grader::test {
namespace {

std::string differenceNamed(const std::string& expected, const std::string& got,
                            Comparison::Mode mode = Comparison::Mode::ByteForByte) {
  const Answers answers{expected, got, {mode}};
  return nameOfDifference(answers, partingOf(answers).value()).value().text();
}

TEST(OutputDifference, IsNamed) {
  using testing::StartsWith;
  EXPECT_EQ(differenceNamed("3\n", "3"), "only the last line end is missing");
  EXPECT_EQ(differenceNamed("3\n", ""), "nothing is printed");
  EXPECT_EQ(differenceNamed("1\n2\n", "12\n"),
            R"(only the spacing differs: line 1 of the output has "12" where "1\n2" is expected)");
  EXPECT_THAT(differenceNamed("yes\n", "Yes\n"), StartsWith("only the letter case differs"));
  EXPECT_THAT(differenceNamed("1.67\n", "1.666667\n"), StartsWith("only the number of decimals"));
  EXPECT_THAT(differenceNamed("09:05\n", "9:5\n"), StartsWith("only the zeros before a number"));
  EXPECT_THAT(differenceNamed("Done.\n", "Done!\n"), StartsWith("only the punctuation differs"));
  EXPECT_THAT(differenceNamed("7\n", "Enter n: 7\n"), testing::EndsWith(R"(text: "Enter n:")"));
  EXPECT_EQ(differenceNamed("a\nb\n", "b\na\n"), "the lines are right, but in another order");
  EXPECT_EQ(differenceNamed("a\nb\n", "b\n", Comparison::Mode::AnyOrder),
            "the line \"a\" is missing");
}

TEST(OutputDifference, OfAccentsCommasColoursAndWholeLinesIsNamed) {
  using testing::StartsWith;
  EXPECT_THAT(differenceNamed("sì\n", "si\n"), StartsWith("only an accent differs"));
  EXPECT_THAT(differenceNamed("a, 2.5\n", "a, 2,5\n"), StartsWith("only the decimal mark"));
  EXPECT_THAT(differenceNamed("ok\n", "\x1b[1;32mok\x1b[0m\n"), StartsWith("only a terminal's"));
  EXPECT_EQ(differenceNamed("a\nb\n", "a\nn=2\nb\n"), R"(the line "n=2" is one too many)");
  EXPECT_EQ(differenceNamed("1\n2\n3\n4\n", "2\n4\n"), R"(2 lines are missing; the first is "1")");
  EXPECT_THAT(differenceNamed("1\n2\n", "1\n"), StartsWith("the output stops early"));
}

TEST(OutputDifference, ShowsWhereALongOutputStopped) {
  std::string all;
  for (int number = 1; number <= 900; ++number) {
    all += std::to_string(number) + "\n";
  }
  const Case test{"900", {{.name = stdoutCheck, .expected = all}}};
  const auto passage = passageWhereItStops(test, 0, all.substr(0, all.find("801")), {});
  EXPECT_THAT(passage.value().got, testing::EndsWith("799\n800\n"));
  EXPECT_THAT(passage.value().expected, testing::HasSubstr("800\n801\n"));
  EXPECT_FALSE(passageWhereItStops(test, 0, "1\n2\n", {}));
}

TEST(OutputDifference, SpellsOutWhatCannotBeSeen) {
  using testing::HasSubstr;
  EXPECT_THAT(differenceNamed("a b", "a\u00a0b"),
              testing::AllOf(HasSubstr("invisible"), HasSubstr(R"("a\u00a0b")")));
  EXPECT_THAT(differenceNamed("ab", std::string("ab\0", 3)), HasSubstr(R"("ab\x00")"));
  EXPECT_THAT(differenceNamed("a\n", "a\\n"), HasSubstr(R"("a\\n")"));
  EXPECT_THAT(differenceNamed("è", "e\u0300"), HasSubstr(R"("e\u0300")"));
  EXPECT_THAT(differenceNamed("Done", "Don\u0435"), HasSubstr(R"("Don\u0435")"));
  EXPECT_THAT(differenceNamed("да", "нет"), HasSubstr("нет"));
}

TEST(OutputDifference, IsNotCalledSlightWhenAValueIsWrong) {
  using testing::StartsWith;
  EXPECT_THAT(differenceNamed("2.4\n", "2\n"), StartsWith("line 1"));
  EXPECT_THAT(differenceNamed("5\n", "-5\n"), StartsWith("line 1"));
  EXPECT_THAT(differenceNamed("prime\n", "not prime\n"), StartsWith("line 1"));
}

TEST(OutputDifference, IsShownHoweverLateItComes) {
  const std::string start = std::string(5000, '\n') + std::string(5000, 'x');
  const Answers answers{start + " right\nend\n", start + " wrong\nend\n", {}};
  const auto passage = passageAround(answers, partingOf(answers).value());
  EXPECT_EQ(passage.line, 4999);
  EXPECT_THAT(passage.expected, testing::EndsWith("xx right\nend\n"));
  EXPECT_THAT(passage.got, testing::EndsWith("xx wrong\nend\n"));
  EXPECT_LT(passage.got.size(), 200);
}

TEST(OutputDifference, OfAnyTwoTextsIsFoundAndItsChangesGiveTheExpectedOne) {
  EXPECT_TRUE(rc::check([] {
    const auto texts = rc::gen::resize(
        25, rc::gen::container<std::string>(rc::gen::elementOf(std::string("aB01 \n\n\t.-\xc3"))));
    const auto mode = *rc::gen::element(Comparison::Mode::ByteForByte, Comparison::Mode::Exact,
                                        Comparison::Mode::Tokens, Comparison::Mode::AnyOrder);
    const Answers answers{*texts, *texts, {mode}};
    const auto parting = partingOf(answers);
    RC_PRE(parting.has_value());
    RC_ASSERT(nameOfDifference(answers, parting.value()).has_value());
    const auto passage = passageAround(answers, parting.value());
    RC_ASSERT(passage.expected != passage.got);
    auto changes = align(answers, parting.value(), {}).changes;
    std::ranges::reverse(changes);
    auto changed = answers.got;
    for (const auto& change : changes) {
      changed.replace(change.begin, change.end - change.begin, change.wanted);
    }
    RC_ASSERT(!answers.spacingCounts() || changed == answers.expected);
  }));
}

TEST(OutputDifference, NeverThrowsWhateverIsCompared) {
  EXPECT_TRUE(rc::check([] {
    const auto texts = rc::gen::resize(
        12, rc::gen::container<std::string>(rc::gen::elementOf(std::string("aA01 \n[],.:\xc3"))));
    Comparison how{*rc::gen::element(Comparison::Mode::Exact, Comparison::Mode::Tokens,
                                     Comparison::Mode::AnyOrder),
                   *rc::gen::arbitrary<bool>()};
    how.absoluteTolerance = *rc::gen::arbitrary<bool>() ? std::optional(0.5) : std::nullopt;
    how.extract = *rc::gen::arbitrary<bool>() ? std::make_shared<Pattern>("[01]+") : nullptr;
    const auto start = *texts;
    const Answers answers{start + *texts, start + *texts, how,
                          *rc::gen::element(Answers::Form::Printed, Answers::Form::Value)};
    const auto parting = partingOf(answers);
    RC_PRE(parting.has_value());
    (void)nameOfDifference(answers, parting.value());
    RC_ASSERT(passageAround(answers, parting.value()).line <= 1 + answers.got.size());
    RC_ASSERT(align(answers, parting.value(), {}).end <= answers.got.size());
  }));
}

}  // namespace
}  // namespace grader::test
