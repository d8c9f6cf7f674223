#include "grader/kinds/turing/machine/diagnosis.hpp"

#include <gtest/gtest.h>

#include "grader/kinds/turing/machine/trace.hpp"

namespace grader::turing {
namespace {

Diagnosis diagnosisOf(std::string_view program, std::string_view input, std::string_view expected) {
  return diagnose(compile(program, "m.tm"), input, expected, 1000);
}

TEST(Diagnosis, NamesTheStateAndSymbolAndShowsWhereTheStateIsDefined) {
  const auto [failure, explanation] =
      diagnosisOf("(0,1,odd,-,>)\n(odd,2,end,D,-)\n(odd,1,end,P,-)", "15", "P");
  EXPECT_EQ(failure, Failure::NoRule);
  EXPECT_EQ(describe(explanation),
            "m.tm:2:1: halted in state ODD on symbol 5 with no rule; that state is defined here\n"
            "  (odd,2,end,D,-)\n"
            "  ^");
}

TEST(Diagnosis, SaysThatAMachineStartsInStateZero) {
  EXPECT_EQ(describe(diagnosisOf("(q0,1,end,P,-)", "1", "P").explanation),
            "halted in state 0 on symbol 1 with no rule: every machine starts in state 0, and this "
            "one has no rules for it");
}

TEST(Diagnosis, InAFinalStateShowsTheLastRuleUsed) {
  const auto [failure, explanation] = diagnosisOf("(0,1,odd,-,>)\n(odd,1,end,D,-)", "11", "P");
  EXPECT_EQ(failure, Failure::WrongResult);
  EXPECT_EQ(explanation.message.text(),
            "halted in state END on symbol D with no rule, as in any final state, but the tape is "
            "not the answer; this was the last rule used");
  EXPECT_EQ(explanation.place.line, 2);
}

/// The failure of a machine that replaces `input` with `tape`, and stops in a final state.
Failure failureOfLeaving(std::string_view tape, std::string_view input, std::string_view expected) {
  std::string program = "(0,[^-],0,-,>)(0,-,w,-,>)";
  std::string state = "w";
  for (const char symbol : tape) {
    program.append("(").append(state).append(",-,").append(state).append("w,");
    program.append(symbolName(symbol)).append(",>)");
    state += 'w';
  }
  return diagnosisOf(program, input, expected).failure;
}

TEST(Diagnosis, SeesARightAnswerOnATapeThatWasNotCleaned) {
  EXPECT_EQ(failureOfLeaving("40P", "40", "P"), Failure::TapeNotCleaned);
  EXPECT_EQ(failureOfLeaving("4P", "40", "P"), Failure::TapeNotCleaned);
  EXPECT_EQ(failureOfLeaving("2F", "CF", "2"), Failure::TapeNotCleaned);
  EXPECT_EQ(failureOfLeaving("**OK#", "34", "OK"), Failure::TapeNotCleaned);
  EXPECT_EQ(failureOfLeaving("XX  BARO", "11111", "BARO"), Failure::TapeNotCleaned);
  EXPECT_EQ(failureOfLeaving("/", "4/4", ""), Failure::TapeNotCleaned);
}

TEST(Diagnosis, DoesNotCallAnAnswerRightThatIsThereByChance) {
  EXPECT_EQ(failureOfLeaving("30", "3/1/222", "0"), Failure::WrongResult);
  EXPECT_EQ(failureOfLeaving("TT", "TTC", "T"), Failure::WrongResult);
  EXPECT_EQ(failureOfLeaving("PSS", "A...X", "SS"), Failure::WrongResult);
  EXPECT_EQ(failureOfLeaving("/F", "/F", "F"), Failure::WrongResult);
}

TEST(Diagnosis, SeesAGapInsideTheAnswer) {
  EXPECT_EQ(failureOfLeaving("P  S", "A.#X", "PS"), Failure::GapInAnswer);
  EXPECT_EQ(failureOfLeaving("S P", "A.#X", "PS"), Failure::WrongResult);
}

TEST(Diagnosis, ProvesARepeatedConfiguration) {
  const auto [failure, explanation] = diagnosisOf("(0,a,0,a,>)\n(0,-,0,-,<)", "aaa", "");
  EXPECT_EQ(failure, Failure::RepeatsForEver);
  EXPECT_EQ(explanation.message.text(),
            "repeats a configuration for ever: it is back in state 0 with the same tape and head, "
            "in a cycle of length 2");
}

TEST(Diagnosis, ProvesARunAlongBlankTapeAndGivesItsDirection) {
  EXPECT_EQ(diagnosisOf("(0,[a-],0,x,>)", "aaa", "").explanation.message.text(),
            "runs off to the right along blank tape for ever, through state 0");
  EXPECT_EQ(diagnosisOf("(0,a,go,a,<)(go,-,go,-,<)", "a", "").explanation.message.text(),
            "runs off to the left along blank tape for ever, through state GO");
}

TEST(Diagnosis, WithoutAProofItOnlyRanOutOfSteps) {
  const auto* counter = "(0,[01],0,[01],>)(0,-,add,-,<)(add,1,add,0,<)(add,[0-],0,1,>)";
  EXPECT_EQ(diagnosisOf(counter, "0", "").failure, Failure::OutOfSteps);

  // It crosses blank tape for longer than the limit, but a symbol waits at the far end.
  const auto crossing = diagnosisOf("(0,[a-],0,-,>)", "a" + std::string(2000, ' ') + "b", "");
  EXPECT_EQ(crossing.explanation.message.text(),
            "ran out of steps: after 1000 it was still at work, in state 0");
}

TEST(Trace, ShowsStepHeadStateTapeAndRule) {
  const auto machine = compile("\n(0,a,left,x,<)", "m.tm");
  Simulator run(machine);
  run.start("ab");
  EXPECT_EQ(traceLine(machine, run),
            "     0      0  0               [A]B                              "
            "(0, A, LEFT, X, <) line 2");
  run.runUntil(1);
  EXPECT_EQ(traceLine(machine, run),
            "     1     -1  LEFT            [·]XB                             none: halts");
}

}  // namespace
}  // namespace grader::turing
