#include "grader/kinds/turing/machine/trace.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader::turing {
namespace {

constexpr std::string_view columns = "{:>6}  {:>5}  {:<14}  {:<32}  {}";
constexpr Position cellsEachSide = 60;

std::string tapeAroundHead(const Simulator& run) {
  const auto written = run.extent();
  const auto first = std::max(std::min(written.first, run.head()), run.head() - cellsEachSide);
  const auto end = std::min(std::max(written.end, run.head() + 1), run.head() + cellsEachSide);
  std::u32string cells = first > written.first ? U"…" : U"";
  for (auto position = first; position < end; ++position) {
    const auto character = run.characterAt(position);
    const std::u32string cell(1, character == blank ? U'·' : character);
    cells += position == run.head() ? U"[" + cell + U"]" : cell;
  }
  return toUtf8(end < written.end ? cells + U"…" : cells);
}

}  // namespace

std::string traceHeading(const Translator& translate) {
  return fmt::format(columns, translate(Message("step")), translate(Message("head")),
                     translate(Message("state")), translate(Message("tape")),
                     translate(Message("rule")));
}

std::string traceLine(const Machine& machine, const Simulator& run, const Translator& translate) {
  const auto cell = run.cell();
  const auto rule = run.halted()
                        ? Message("none: halts")
                        : Message("{} line {}", machine.ruleText(cell, machine.table[cell]),
                                  machine.origin(cell).line);
  return printable(fmt::format(columns, run.steps(), run.head(), machine.stateName(run.state()),
                               tapeAroundHead(run), translate(rule)));
}

}  // namespace grader::turing
