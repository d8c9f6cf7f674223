#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader::yaml {
namespace {

/// Text copied from a web page has no-break spaces even around its keys, where YAML needs plain
/// ones. In any other file they are data.
bool isPastedLine(std::string_view line) {
  const auto plain = withPlainSpaces(line);
  const auto key = plain.find_first_not_of(" -{");
  const auto colon = plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", key);
  if (colon == std::string::npos || colon == key || plain[colon] != ':') {
    return plain != line && trimmed(plain).empty() && line.front() != ' ';
  }
  return !line.starts_with(plain.substr(0, colon + 2));
}

}  // namespace

Source readSource(std::string_view bytes, std::string fileName) {
  if (bytes.size() > maxFileBytes) {
    throw InputError(Message("has {} bytes; the limit is {}", bytes.size(), maxFileBytes),
                     {std::move(fileName)});
  }
  Source source{std::move(fileName), withUnixLineEnds(decodeText(bytes))};
  auto& text = source.text;
  // yaml-cpp would skip a second byte-order mark, and count its places from there.
  if (text.starts_with("\uFEFF") || std::ranges::any_of(lines(text), isPastedLine)) {
    text = withPlainSpaces(text);
  }
  if (contains(text, {"\0", 1})) {
    throw InputError(Message("is not a text file"), {source.file});
  }
  const auto control = std::ranges::find_if(
      text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
  if (control != text.end()) {
    throw InputError(Message("YAML allows this control character only as an escape in quotes"),
                     source.place(control - text.begin()));
  }
  return source;
}

Place Source::place(std::size_t offset) const {
  const auto before = std::string_view(text).substr(0, offset);
  const auto lineStart = before.rfind('\n') + 1;
  return {file, static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
          toCodePoints(before.substr(lineStart)).size() + 1,
          text.substr(lineStart, text.find('\n', lineStart) - lineStart)};
}

}  // namespace grader::yaml
