#include "grader/similar/tokens/turing/machine_tokens.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/turing/machine/machine.hpp"

namespace grader::similar {
namespace {

/// Classes can make millions out of a few lines.
constexpr std::size_t mostMachineTokens = 100'000;

/// What a state does alike on several symbols.
struct Arrow {
  std::string reads;
  std::string action;
  std::size_t next = 0;
  std::set<std::uint32_t> rules;  ///< As written.
};

using Arrows = std::vector<Arrow>;

std::optional<turing::Machine> compiledOrNone(std::string_view text) {
  try {
    return turing::compile(text, "");
  } catch (const CompileError&) {
    return std::nullopt;
  }
}

std::string withoutFaultyLines(std::string_view text) {
  std::string kept;
  for (const auto line : lines(text)) {
    try {
      turing::parse(line, "");
      kept.append(line) += '\n';
    } catch (const CompileError&) {
      kept += '\n';
    }
  }
  return kept;
}

/// In the order of the first symbol that each reads.
Arrows arrowsFrom(const turing::Machine& machine, std::size_t state) {
  Arrows arrows;
  std::map<std::pair<std::string, std::size_t>, std::size_t> known;
  for (std::size_t symbol = 0; symbol < machine.width(); ++symbol) {
    const auto cell = state * machine.width() + symbol;
    const auto& [next, write, move, defined] = machine.table[cell];
    if (!defined) {
      continue;
    }
    const auto action =
        "<->"[move + 1] + (write == symbol ? "" : turing::symbolName(machine.alphabet[write]));
    const auto [entry, isNew] = known.try_emplace({action, next}, arrows.size());
    if (isNew) {
      arrows.push_back({"reads ", action, next / machine.width()});
    }
    arrows[entry->second].reads += turing::symbolName(machine.alphabet[symbol]);
    arrows[entry->second].rules.insert(machine.origins[cell]);
  }
  return arrows;
}

/// Depth first from the start, and then from the states that it does not lead to.
std::vector<std::size_t> visitingOrder(const std::vector<Arrows>& states) {
  const auto label = [](const Arrow& arrow) { return std::tie(arrow.reads, arrow.action); };
  std::vector<std::size_t> waiting(states.size());
  std::iota(waiting.rbegin(), waiting.rend(), 0);
  std::stable_sort(waiting.begin(), waiting.end() - 1, [&](std::size_t one, std::size_t other) {
    return std::ranges::lexicographical_compare(states[one], states[other], {}, label, label);
  });
  std::vector<std::size_t> order;
  std::vector<bool> seen(states.size());
  while (!waiting.empty()) {
    const auto state = waiting.back();
    waiting.pop_back();
    if (!seen[state]) {
      seen[state] = true;
      order.push_back(state);
      std::transform(states[state].rbegin(), states[state].rend(), std::back_inserter(waiting),
                     [](const Arrow& arrow) { return arrow.next; });
    }
  }
  return order;
}

/// Of each written rule, from its opening bracket to its closing one.
Tokens placesOfRules(const turing::Program& program, std::string_view text) {
  const auto textLines = lines(text);
  Tokens places;
  std::string_view rest;
  Place reached;
  for (const auto& rule : program.rules) {
    if (rule.line != reached.line) {
      rest = textLines.at(rule.line - 1);
      reached = {.line = rule.line, .column = 1};
    }
    for (; reached.column < rule.column && !rest.empty(); ++reached.column) {
      takeCodePoint(rest);
    }
    std::size_t length = 0;
    while (length < rest.size() && rest[length] != ')') {
      length += rest[length] == '\\' ? 2 : 1;
    }
    const auto begin = static_cast<std::uint32_t>(rest.data() - text.data());
    places.push_back(
        {.begin = begin,
         .end = begin + static_cast<std::uint32_t>(std::min(length + 1, rest.size()))});
  }
  return places;
}

}  // namespace

Tokens machineTokens(std::string_view text) {
  auto compiled = compiledOrNone(text);
  if (!compiled) {
    compiled = compiledOrNone(withoutFaultyLines(text));
  }
  if (!compiled) {
    return {};
  }
  const auto& machine = *compiled;
  std::vector<Arrows> states(machine.states.size());
  for (std::size_t state = 0; state < states.size(); ++state) {
    states[state] = arrowsFrom(machine, state);
  }
  const auto places = placesOfRules(machine.program, text);
  Tokens tokens;
  for (const auto state : visitingOrder(states)) {
    for (const auto& [reads, action, next, rules] : states[state]) {
      const auto add = [&](TokenKind kind, std::string spelling, std::uint32_t rule) {
        tokens.push_back({kind, std::move(spelling), places[rule].begin, places[rule].end});
      };
      const auto first = *rules.begin();
      add(TokenKind::Name, toUtf8(machine.states[state]), first);
      add(TokenKind::Fixed, reads, first);
      add(TokenKind::Fixed, action, first);
      add(TokenKind::Name, toUtf8(machine.states[next]), first);
      std::for_each(std::next(rules.begin()), rules.end(),
                    [&](std::uint32_t rule) { add(TokenKind::Again, "", rule); });
    }
    if (tokens.size() > mostMachineTokens) {
      break;
    }
  }
  return tokens;
}

}  // namespace grader::similar
