#include "grader/explain/turing/conventions.hpp"

#include <array>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/explain/turing/inspection.hpp"
#include "grader/explain/turing/rule_text.hpp"

namespace grader::explain_turing {
namespace {

struct Respelt {
  std::string text;
  std::size_t firstLine = 0;  ///< Of those that changed.
};

/// `respell` takes the text of a field at one of `positions`, and gives what it becomes.
Respelt respelt(const turing::Program& program, std::array<std::size_t, 2> positions,
                const auto& respell) {
  auto all = program.listing.lines;
  std::size_t firstLine = 0;
  // From the end, since a change may move what comes after it.
  for (const auto& rule : std::views::reverse(program.rules)) {
    auto line = toCodePoints(all[rule.line - 1]);
    const auto spans = fieldSpans(line, rule.column - 1);
    for (const auto position : {positions[1], positions[0]}) {
      const auto [start, end] = spans.at(position);
      line.replace(start, end - start,
                   toCodePoints(respell(toUtf8(line.substr(start, end - start)))));
    }
    if (auto text = toUtf8(line); text != all[rule.line - 1]) {
      all[rule.line - 1] = std::move(text);
      firstLine = rule.line;
    }
  }
  return {joined(all, "\n"), firstLine};
}

bool mends(const Respelt& changed, const Subject& subject, const std::vector<const Case*>& cases) {
  try {
    return changed.firstLine != 0 && inspect(subject.suite, changed.text, cases) == nullptr;
  } catch (const CompileError&) {
    return false;
  }
}

}  // namespace

Message plainSyntaxError(const Diagnostic& error) {
  const auto& pattern = error.message.pattern;
  const auto line = toCodePoints(error.place.sourceLine);
  if (pattern.starts_with("expected '(' to start") &&
      line.find_first_of(U"(,") == std::u32string::npos) {
    return Message("this line is not a rule: if it is a tape or a remark, put # before it");
  }
  const auto at = error.place.column - 1;
  const auto open = line.rfind(U'(', at);
  const bool endsWrongly = at < line.size() && open != std::u32string::npos &&
                           ((pattern.starts_with("expected ',' after") && line[at] == U')') ||
                            (pattern.starts_with("expected ')' after") && line[at] == U','));
  return endsWrongly ? Message(
                           "a rule has five fields (state, symbol, next state, symbol to write, "
                           "move), and this one has {}",
                           fieldSpans(line, open).size())
                     : error.message;
}

std::optional<Suspect> otherConvention(const Subject& subject, const RuleTable& table,
                                       const std::vector<const Case*>& cases) {
  constexpr auto otherBlanks = std::to_array<std::string_view>({"_", "□", "–", "—", "*"});
  const auto& file = subject.solution.files.at(0);
  const auto& program = table.machine().program;
  for (const auto sign : otherBlanks) {
    const auto toBlank = [&](const std::string& field) { return replaced(field, sign, "-"); };
    if (!contains(file.bytes, sign)) {
      continue;
    }
    if (const auto changed = respelt(program, {WrittenRule::Read, WrittenRule::Write}, toBlank);
        mends(changed, subject, cases)) {
      return Suspect{file.name, changed.firstLine,
                     Message("{} is a symbol like any other: an empty cell is written -", sign)};
    }
  }
  const auto& first = program.rules.at(0).fields[WrittenRule::State];
  const auto name = toUtf8(first.prefix);
  if (!first.members.empty() || table.hasRules(0)) {
    return std::nullopt;
  }
  const auto changed =
      respelt(program, {WrittenRule::State, WrittenRule::Next}, [&](const std::string& field) {
        return upperCased(field) == name ? std::string("0") : field;
      });
  if (!mends(changed, subject, cases)) {
    return std::nullopt;
  }
  return Suspect{
      file.name, changed.firstLine,
      Message("every machine starts in state 0, so that is what {} must be called", name)};
}

}  // namespace grader::explain_turing
