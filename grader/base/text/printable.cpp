#include "grader/base/text/printable.hpp"

#include <unictype.h>
#include <unistr.h>

#include <cstdint>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

/// Moves the first character of `bytes`, or its first stray byte escaped, to `text`.
void moveCharacter(std::string_view& bytes, std::string& text, bool escapeControls) {
  ucs4_t codePoint = 0;
  const auto* units = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const int size = u8_mbtoucr(&codePoint, units, bytes.size());
  if (size < 0) {
    text += fmt::format("\\x{:02x}", units[0]);
    bytes.remove_prefix(1);
    return;
  }
  const bool isControl =
      escapeControls && (uc_is_cntrl(codePoint) || uc_is_property_bidi_control(codePoint));
  if (!isControl) {
    text += bytes.substr(0, size);
  } else if (codePoint == '\n') {
    text += "\\n";
  } else if (codePoint < 0x80) {
    text += fmt::format("\\x{:02x}", codePoint);
  } else {
    text += fmt::format("\\u{:04x}", codePoint);
  }
  bytes.remove_prefix(size);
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

}  // namespace grader
