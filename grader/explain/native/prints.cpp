#include "grader/explain/native/prints.hpp"

#include <map>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

/// One character comes by value, so only its line shows whether the statement spells it.
std::optional<std::string> spelledCharacter(std::string_view text, std::string_view line) {
  const auto spelling = "'" + replaced(replaced(text, "\n", "\\n"), "\t", "\\t") + "'";
  return text.size() == 1 && contains(line, spelling) ? std::optional(std::string(text))
                                                      : std::nullopt;
}

}  // namespace

Watched printsOf(const Subject& subject, const TracedRun& run) {
  Watched watched{.printed = run.trace.printed};
  std::map<const SourceLine*, std::string_view>
      texts;  // Finding a line takes a pass over its file.
  std::size_t begin = 0;
  for (const auto& [end, wording, stack] : run.trace.prints) {
    const auto text = std::string_view(run.trace.printed).substr(begin, end - begin);
    begin = end;
    const auto* line = run.map.firstIn(stack);
    if (line == nullptr) {
      watched.prints.push_back({end});
      continue;
    }
    if (!texts.contains(line)) {
      texts[line] = subject.line(line->file, line->line);
    }
    watched.prints.push_back(
        {end, line->file, line->line, wording ? wording : spelledCharacter(text, texts[line])});
  }
  return watched;
}

}  // namespace grader::native
