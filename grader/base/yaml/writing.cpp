#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader::yaml {

std::string scalarText(std::string_view text) {
  const auto isPlain = [](unsigned char c) {
    return std::isalnum(c) != 0 || contains("._-+/", std::string(1, static_cast<char>(c)));
  };
  return !text.empty() && !text.starts_with('-') && std::ranges::all_of(text, isPlain)
             ? std::string(text)
             : quoted(text);
}

std::string flowText(const Node& node) {
  if (node.isText()) {
    return scalarText(node.text());
  }
  std::vector<std::string> parts;
  if (node.isList()) {
    std::ranges::transform(node.items(), std::back_inserter(parts), flowText);
    return "[" + joined(parts) + "]";
  }
  for (const auto& member : node.members()) {
    parts.push_back(scalarText(member.key()) + ": " + flowText(member));
  }
  return "{" + joined(parts) + "}";
}

std::string quoted(std::string_view text) {
  std::string result = "\"";
  for (const auto character : toCodePoints(text)) {
    const auto plain = toUtf8({&character, 1});
    if (character == '"' || character == '\\') {
      result += "\\" + plain;
    } else if (character == '\n') {
      result += "\\n";
    } else if (printable(plain) != plain || withPlainSpaces(plain) != plain) {
      result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      result += plain;
    }
  }
  return result + "\"";
}

}  // namespace grader::yaml
