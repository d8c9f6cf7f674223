#include <fmt/core.h>
#include <gmock/gmock.h>

#include "grader/base/text/unicode.hpp"
#include "tests/kinds/turing/machines.hpp"

namespace grader::turing {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string inBrief(const Diagnostic& diagnostic) {
  return fmt::format("{}:{}: {}", diagnostic.place.line, diagnostic.place.column,
                     diagnostic.message.text());
}

std::vector<std::string> warningsOf(std::string_view program) {
  const auto machine = compile(program, "m.tm");
  std::vector<std::string> warnings;
  std::ranges::transform(machine.program.warnings, std::back_inserter(warnings), inBrief);
  return warnings;
}

TEST(TuringSyntax, AnErrorShowsFileLineColumnAndCaret) {
  EXPECT_EQ(describe(refusalOf("# più\r\n(0, è, 1, b, >)\r\n\t(1, è, 2, b >)\r\n")),
            "m.tm:3:15: expected ',' after the symbol to write\n"
            "   (1, è, 2, b >)\n"
            "                ^");
}

TEST(TuringSyntax, EachErrorSaysWhatWasExpected) {
  const std::vector<std::pair<std::string, std::string>> errors{
      {"0,a,1,b,>", "1:1: expected '(' to start a rule, or '#' to start a comment"},
      {"(0,a,1,b,>) // x", "1:13: expected '(' to start a rule, or '#' to start a comment"},
      {"( ,a,1,b,>)", "1:3: expected a state"},
      {"(0, ,1,b,>)", "1:5: expected a symbol to read; the blank is -"},
      {"(0,a,,b,>)", "1:6: expected the next state"},
      {"(0,a,1,,>)", "1:8: expected a symbol to write; the blank is -"},
      {"(0,a,1,b,)", "1:10: expected a move: <, > or -"},
      {"(0,a,1,b,R)", "1:10: expected a move: <, > or -"},
      {"(0)", "1:3: expected ',' after the state"},
      {"(0,(,1,b,>)", "1:4: expected ',' after the symbol to read"},
      {"(0,a,1\n,b,>)", "1:7: expected ',' after the next state"},
      {"(0,a,1,b,>", "1:11: expected ')' after the move"},
      {"(0,a,1,b,>,x)", "1:11: expected ')' after the move"},
      {"(0,[ab,1,b,>)", "1:4: expected ']' to close this class"},
      {"(q{ab,a,1,b,>)", "1:3: expected '}' to close this class"},
      {"(0,[],1,b,>)", "1:4: expected at least one symbol in the class"},
      {"(0,[ab]c,1,b,>)", "1:8: expected the class alone; only a state may have text around it"},
      {"([ab][cd],a,1,b,>)",
       "1:6: expected one class in this field; write \\[ for the symbol itself"},
      {"(0,[a^],1,b,>)",
       "1:6: expected '^' only first in a class; write \\^ for the symbol itself"},
      {"(0,[ab],1,[xyz],>)",
       "1:11: expected 2 symbols, like the earlier class of this kind, but this one has 3"},
      {"(0,[a..~],1,b,>)",
       "1:8: expected a range of symbols from ! to }, but '~' is not among them"},
      {"(q\\ ,a,1,b,>)", "1:3: expected a symbol after the backslash"},
  };
  for (const auto& [program, error] : errors) {
    EXPECT_EQ(inBrief(refusalOf(program)), error) << program;
  }
}

TEST(TuringSyntax, SaysThatALineAboveTheRulesLooksLikeATape) {
  for (const std::string tape : {"1011", "100/6/326", "(()())", "1,2,3", "Tape: 1 0 1"}) {
    EXPECT_THAT(inBrief(refusalOf("# Add one\n" + tape + "\n(0,1,0,1,>)")),
                testing::StartsWith("2:1: this line looks like a tape"))
        << tape;
  }
  for (const auto* program : {"1011", "(0,1,0,1,>)\n1011\n(0,0,0,0,>)", "0,1,0,1,>)\n(0,0,0,0,>)",
                              "//add\n(0,1,0,1,>)", "My first machine\n(0,1,0,1,>)"}) {
    EXPECT_THAT(inBrief(refusalOf(program)), testing::HasSubstr("expected '('")) << program;
  }
}

TEST(TuringSyntax, NamesTheSimulatorThatAFileIsFor) {
  for (const auto& [simulator, text] : std::vector<std::pair<std::string, std::string>>{
           {"JFLAP", "<?xml version=\"1.0\"?><structure>\n<type>turing</type></structure>"},
           {"morphett.info", "; Flip\n0 0 1 r 0\n0 1 0 r 0 ; one\n0 _ _ * halt"},
           {"turingmachinesimulator.com", "name: Flip\ninit: q0\naccept: q1\n\nq0,0\nq0,1,>"},
           {"turingmachine.io", "# Flip\ninput: '10'\nstart state: go\ntable:\n  go:\n    0: R"}}) {
    const auto refusal = refusalOf(text);
    EXPECT_THAT(refusal.message.text(),
                testing::StartsWith("this is a machine for " + simulator + ","));
    EXPECT_EQ(refusal.place.sourceLine, "");
  }
}

TEST(TuringSyntax, WarnsInTheOrderOfTheFile) {
  EXPECT_THAT(warningsOf("(lost,a,lost,a,>)\n(0,a,1,b,>)\n(0,a,1,c,<)\n(1,[9..0],2,-,>)"),
              ElementsAre("1:1: no rule leads to state LOST",
                          "3:1: this rule overrides (0, A, 1, B, >) from line 2",
                          "4:5: the range 9..0 runs backward, which the older official simulator "
                          "does not allow"));
}

TEST(TuringSyntax, ARuleSaidTwiceOverridesNothing) {
  EXPECT_THAT(warningsOf("(0,a,1,b,>)\n(0,a,1,b,>)\n(1,[^],2,-,>)"), IsEmpty());
}

TEST(TuringSyntax, ManyOverridesDoNotHideAMisspeltState) {
  std::string program;
  for (int i = 0; i < 100; ++i) {
    program += fmt::format("(0,a,q{},a,>)\n", i);
  }
  const auto warnings = warningsOf(program + "(qq99,a,0,a,>)");
  EXPECT_EQ(warnings.size(), 9);
  EXPECT_EQ(warnings.back(), "101:1: no rule leads to state QQ99");
}

TEST(TuringSyntax, ReadsWhatEditorsSave) {
  const std::string program = "# più\r\n(0,a,1,è,>)\r\n";
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  std::string latin;
  for (const auto character : toCodePoints(program)) {
    const auto byte = static_cast<char>(character);
    little += {byte, '\0'};
    big += {'\0', byte};
    latin += byte;
  }
  for (const auto& bytes : {"\uFEFF" + program, little, big, little.substr(2), latin}) {
    EXPECT_EQ(lastTape(bytes, "a"), "È");
  }
}

TEST(TuringSyntax, NoBreakSpacesMayStandBetweenRulesAndAroundFields) {
  EXPECT_EQ(lastTape("\u00A0(0,\u00A0a\u00A0,1,b,>)\u00A0\uFEFF(1,-,2,c,>\u200B)\f", "a"), "BC");
}

TEST(TuringSyntax, WithinAFieldANoBreakSpaceIsNotTheBlank) {
  EXPECT_EQ(lastTape("(0,[a\u00A0b],0,x,>)", "ab"), "XX");
}

TEST(TuringSyntax, AnEscapedSpaceThatEndsAFieldMatchesNothing) {
  EXPECT_EQ(lastTape("(0,a\\ ,0,x,>)", "a"), "X");
  EXPECT_THAT(warningsOf("(0,a,0,\\ ,>)"),
              ElementsAre("1:8: a backslash and a space are not a symbol; the blank is -"));
}

}  // namespace
}  // namespace grader::turing
