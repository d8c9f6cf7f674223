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

}  // namespace grader
