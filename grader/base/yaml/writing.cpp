#include "grader/base/yaml/writing.hpp"

#include <algorithm>
#include <cctype>

#include "grader/base/text/strings.hpp"

namespace grader {

std::string scalarText(std::string_view text) {
  const auto isPlain = [](unsigned char c) {
    return std::isalnum(c) != 0 || contains("._-+/", std::string(1, static_cast<char>(c)));
  };
  return !text.empty() && !text.starts_with('-') && std::ranges::all_of(text, isPlain)
             ? std::string(text)
             : yaml::quoted(text);
}

std::string flowText(const yaml::Node& node) {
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

}  // namespace grader
