#include "grader/model/source_lines.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"

namespace grader {

std::string lineOfSource(const Evidence& evidence, std::string_view file, std::size_t number) {
  const auto source = std::ranges::find(evidence.sources, file, &SourceText::name);
  if (source == evidence.sources.end()) {
    return "";
  }
  const auto all = lines(source->text);
  return number >= 1 && number <= all.size() ? std::string(all[number - 1]) : "";
}

Surroundings surroundingsOf(const Edit& edit, const Evidence& evidence) {
  const auto line = lineOfSource(evidence, edit.file, edit.line);
  const auto at = line.find(edit.before);
  if (at == std::string::npos) {
    return {};
  }
  return {line.substr(0, at), line.substr(at + edit.before.size())};
}

Edit onWholeLine(const Edit& edit, const Evidence& evidence) {
  const auto [head, tail] = surroundingsOf(edit, evidence);
  return {edit.file, edit.line, head + edit.before + tail, head + edit.after + tail};
}

}  // namespace grader
