#include "grader/base/text/unicode.hpp"
#include "grader/explain/turing/rule_text.hpp"
#include "grader/explain/turing/syntax_edits.hpp"
#include "grader/kinds/turing/machine/diagnosis.hpp"
#include "grader/kinds/turing/machine/trace.hpp"
#include "tests/fuzz/target.hpp"

/// The last line is also the tape.
extern "C" int machineFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto bytes = fuzz::asText(data, size);
  const auto input = bytes.substr(bytes.rfind('\n') + 1);
  try {
    const auto machine = turing::compile(bytes, "m.tm");
    const auto failure = diagnose(machine, input, "A", 50).failure;
    turing::Simulator run(machine);
    run.start(input);
    const bool halts = run.runUntil(500);
    fuzz::require(!halts || (failure != turing::Failure::RepeatsForEver &&
                             failure != turing::Failure::RunsOffForEver),
                  "for ever is said only of a machine that never halts");
    traceLine(machine, run);
    for (const auto& rule : machine.program.rules) {
      const auto line = toCodePoints(machine.program.listing.lines[rule.line - 1]);
      fuzz::require(explain_turing::fieldSpans(line, rule.column - 1).size() == rule.fields.size(),
                    "an edit finds the fields that the parser found");
    }
  } catch (const CompileError& error) {
    fuzz::require(error.diagnostic().place.line > 0, "an error has a line");
    explain_turing::linesThatParse(error.diagnostic().place.sourceLine);
  }
  return 0;
}
