#include "grader/base/text/message.hpp"

namespace grader {

std::string Message::text() const {
  std::string sentence;
  std::string_view rest = pattern;
  for (const auto& value : values) {
    const auto slot = rest.find("{}");
    if (slot == std::string_view::npos) {
      break;
    }
    sentence.append(rest.substr(0, slot)).append(value);
    rest.remove_prefix(slot + 2);
  }
  return sentence.append(rest);
}

bool Message::operator==(const Message& other) const = default;

void Message::addPart(const Message& part) {
  parts.resize(values.size());
  parts.push_back(part);
  values.push_back(part.text());
}

Message inTurn(const std::vector<Message>& parts, std::string_view separator) {
  Message all;
  for (const auto& part : parts) {
    all.pattern.append(all.empty() ? "" : separator).append("{}");
    all.add(part);
  }
  return all;
}

}  // namespace grader
