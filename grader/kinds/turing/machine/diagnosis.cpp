#include "grader/kinds/turing/machine/diagnosis.hpp"

#include <algorithm>
#include <optional>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/turing/machine/endless.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader::turing {
namespace {

Place placeOfRule(const Machine& machine, std::size_t cell) {
  const auto& rule = machine.origin(cell);
  return machine.program.listing.place(rule.line, rule.column);
}

/// The cell of the state's rule that comes first in the file, if it has any.
std::optional<std::size_t> firstRuleOf(const Machine& machine, Row state) {
  std::optional<std::size_t> first;
  for (std::size_t cell = state; cell < state + machine.width(); ++cell) {
    if (machine.table[cell].defined &&
        (!first || machine.origins[cell] < machine.origins[*first])) {
      first = cell;
    }
  }
  return first;
}

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

/// Blanks and the punctuation that machines mark cells with, unless the answer has them.
std::string withMarksAsBlanks(std::string tape, std::string_view expected) {
  const auto isMark = [&](char c) {
    return c > ' ' && c <= '~' && !isDigit(c) && (c < 'A' || c > 'Z') &&
           expected.find(c) == std::string_view::npos;
  };
  std::ranges::replace_if(tape, isMark, ' ');
  return tape;
}

/// Whether the tape is the answer, newly written, beside one end of the input.
bool isBesideInput(std::string_view tape, std::string_view input, std::string_view expected) {
  // A number with a digit too many is more likely miscalculated.
  if (contains(input, expected) || std::ranges::all_of(tape, isDigit)) {
    return false;
  }
  return (tape.ends_with(expected) &&
          input.starts_with(tape.substr(0, tape.size() - expected.size()))) ||
         (tape.starts_with(expected) && input.ends_with(tape.substr(expected.size())));
}

/// A tape can hold the answer by chance, as 30 holds 0, so the answer must stand out.
bool holdsAnswer(const std::string& tape, std::string_view input, std::string_view expected,
                 bool inFinalState) {
  if (tape == input) {
    return false;
  }
  const auto unmarked = withMarksAsBlanks(tape, expected);
  return trimmed(unmarked) == expected || isBesideInput(tape, input, expected) ||
         (inFinalState && std::ranges::count(words(tape), expected) == 1);
}

Place placeOfLastRule(const Machine& machine, const Simulator& run, std::string_view input) {
  Simulator earlier(machine);
  earlier.start(input);
  earlier.runUntil(run.steps() - 1);
  return placeOfRule(machine, earlier.cell());
}

Diagnosis diagnoseHalt(const Machine& machine, const Simulator& run, std::string_view input,
                       std::string_view expected) {
  const auto tape = run.tape();
  const auto state = machine.stateName(run.state());
  const auto symbol = symbolName(run.characterAt(run.head()));
  const auto definition = firstRuleOf(machine, run.state());
  if (!definition && run.steps() == 0) {
    return {Failure::NoRule,
            {Message("halted in state 0 on symbol {} with no rule: every machine starts in state "
                     "0, and this one has no rules for it",
                     symbol)}};
  }
  if (replaced(tape, " ", "") == expected) {
    return {Failure::GapInAnswer,
            {Message("the symbols are right, but there is a gap inside the answer")}};
  }
  if (holdsAnswer(tape, input, expected, !definition)) {
    return {Failure::TapeNotCleaned,
            {Message("the answer is right, but the tape was not cleaned: it must hold the answer "
                     "and nothing else")}};
  }
  if (definition) {
    return {Failure::NoRule,
            {Message("halted in state {} on symbol {} with no rule; that state is defined here",
                     state, symbol),
             placeOfRule(machine, *definition)}};
  }
  return {Failure::WrongResult,
          {Message("halted in state {} on symbol {} with no rule, as in any final state, but the "
                   "tape is not the answer; this was the last rule used",
                   state, symbol),
           placeOfLastRule(machine, run, input)}};
}

}  // namespace

Diagnosis diagnose(const Machine& machine, std::string_view input, std::string_view expected,
                   std::uint64_t stepLimit) {
  Simulator run(machine);
  run.start(input);
  if (run.runUntil(stepLimit)) {
    return diagnoseHalt(machine, run, input, expected);
  }
  const auto loop = proveEndless(machine, input, stepLimit);
  if (!loop) {
    return {Failure::OutOfSteps,
            {Message("ran out of steps: after {} it was still at work, in state {}", stepLimit,
                     machine.stateName(run.state())),
             placeOfRule(machine, run.cell())}};
  }
  const auto state = machine.stateName(static_cast<Row>(loop->cell));
  const auto place = placeOfRule(machine, loop->cell);
  if (loop->drift == 0) {
    return {Failure::RepeatsForEver,
            {Message("repeats a configuration for ever: it is back in state {} with the same tape "
                     "and head, in a cycle of length {}",
                     state, loop->period),
             place}};
  }
  return {
      Failure::RunsOffForEver,
      {Message(loop->drift > 0 ? "runs off to the right along blank tape for ever, through state {}"
                               : "runs off to the left along blank tape for ever, through state {}",
               state),
       place}};
}

}  // namespace grader::turing
