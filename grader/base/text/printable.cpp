#include "grader/base/text/printable.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

/// Moves the first character of `bytes`, or its first stray byte escaped, to `text`.
void moveCharacter(std::string_view& bytes, std::string& text, bool escapeControls) {
  const auto whole = bytes;
  const auto codePoint = takeCodePoint(bytes);
  const std::uint32_t number = codePoint.value_or(static_cast<unsigned char>(whole[0]));
  if (codePoint && !(escapeControls && isControl(*codePoint))) {
    text += whole.substr(0, whole.size() - bytes.size());
  } else if (number == '\n') {
    text += "\\n";
  } else if (!codePoint || number < 0x80) {
    text += fmt::format("\\x{:02x}", number);
  } else {
    text += fmt::format("\\u{:04x}", number);
  }
}

}  // namespace

std::string excerpt(std::string_view bytes, std::size_t maxBytes) {
  if (bytes.size() <= maxBytes && isUtf8(bytes)) {
    return std::string(bytes);
  }
  std::string text;
  while (!bytes.empty() && text.size() < maxBytes) {
    moveCharacter(bytes, text, false);
  }
  return bytes.empty() ? text : fmt::format("{}… [{} more bytes]", text, bytes.size());
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    moveCharacter(bytes, text, true);
  }
  return text;
}

std::string printableBlock(std::string_view bytes, std::string_view indent) {
  std::string block;
  for (const auto line : lines(bytes)) {
    block.append(block.empty() ? "" : "\n").append(indent);
    block += printable(replaced(trimmedEnd(line), "\t", "    "));
  }
  return block;
}

std::string documentText(std::string_view bytes) {
  const auto isPlain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; };
  std::string text;
  while (true) {
    const auto* odd = std::ranges::find_if_not(bytes, isPlain);
    text.append(bytes.begin(), odd);
    if (odd == bytes.end()) {
      return text;
    }
    const auto* plain = std::find_if(odd, bytes.end(), isPlain);
    // These two are valid UTF-8 and no control characters, but XML forbids them.
    text += replaced(replaced(printable({odd, plain}), "\xef\xbf\xbe", "\\ufffe"), "\xef\xbf\xbf",
                     "\\uffff");
    bytes = {plain, bytes.end()};
  }
}

}  // namespace grader
