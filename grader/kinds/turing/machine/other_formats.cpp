#include "grader/kinds/turing/machine/other_formats.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "grader/base/text/strings.hpp"

namespace grader::turing {
namespace {

bool hasLineStarting(const std::vector<std::string_view>& all, std::string_view start) {
  return std::ranges::any_of(
      all, [&](std::string_view line) { return trimmed(line).starts_with(start); });
}

/// Most lines are `state read write move next`, with `;` before a comment.
bool isMorphetts(const std::vector<std::string_view>& all) {
  std::size_t rules = 0;
  std::size_t others = 0;
  for (const auto line : all) {
    const auto parts = words(line.substr(0, line.find(';')));
    const bool isRule = parts.size() == 5 && parts[1].size() == 1 && parts[2].size() == 1 &&
                        parts[3].size() == 1 && contains("lrLR*", parts[3]);
    rules += isRule ? 1 : 0;
    others += isRule || parts.empty() ? 0 : 1;
  }
  return rules > others;
}

std::string_view simulatorOf(std::string_view text) {
  if (trimmed(text).starts_with('<') && contains(text, "<structure")) {
    return "JFLAP";
  }
  const auto all = lines(text);
  if (hasLineStarting(all, "start state:") && hasLineStarting(all, "table:")) {
    return "turingmachine.io";
  }
  if (hasLineStarting(all, "init:") && hasLineStarting(all, "accept:")) {
    return "turingmachinesimulator.com";
  }
  return isMorphetts(all) ? "morphett.info" : "";
}

}  // namespace

std::optional<Message> otherSimulatorsFile(std::string_view text) {
  const auto simulator = simulatorOf(text);
  if (simulator.empty()) {
    return std::nullopt;
  }
  return Message(
      "this is a machine for {}, which cannot be run here: write it in a .tm file as rules "
      "(state, symbol, next state, symbol to write, move), with 0 as the first state, - as the "
      "blank, and <, > or - as the move",
      simulator);
}

std::optional<Message> tapeBeforeRules(std::string_view line, std::string_view rest) {
  constexpr auto labels = std::to_array<std::string_view>({"tape", "input", "nastro"});
  constexpr auto commentMarks = std::to_array<std::string_view>({"//", "/*", ";", "%"});
  const auto text = asciiLowerCased(std::string(trimmed(line)));
  const auto starts = [&](std::string_view start) { return text.starts_with(start); };
  const bool looksLikeTape =
      std::ranges::any_of(labels, starts) ||
      (words(text).size() == 1 && std::ranges::none_of(commentMarks, starts) &&
       (!contains(text, ",") || text.find_first_of("()<>") == std::string::npos));
  if (!looksLikeTape || !hasLineStarting(lines(rest), "(")) {
    return std::nullopt;
  }
  return Message(
      "this line looks like a tape, not a rule: remove it, or put # before it, since each test "
      "brings its own tape");
}

}  // namespace grader::turing
