#include "grader/base/text/recognition.hpp"

namespace grader {

std::optional<Message> recognised(std::string_view text, std::string_view pattern) {
  constexpr std::string_view slot = "{}";
  Message message(pattern);
  auto fixed = pattern.substr(0, pattern.find(slot));
  if (!text.starts_with(fixed)) {
    return std::nullopt;
  }
  text.remove_prefix(fixed.size());
  for (pattern.remove_prefix(fixed.size()); !pattern.empty(); pattern.remove_prefix(fixed.size())) {
    pattern.remove_prefix(slot.size());
    fixed = pattern.substr(0, pattern.find(slot));
    const auto end = fixed.size() == pattern.size() ? text.rfind(fixed) : text.find(fixed);
    if (end == std::string_view::npos) {
      return std::nullopt;
    }
    message.add(text.substr(0, end));
    text.remove_prefix(end + fixed.size());
  }
  return text.empty() ? std::optional(message) : std::nullopt;
}

}  // namespace grader
