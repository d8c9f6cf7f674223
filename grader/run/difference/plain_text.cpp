#include "grader/run/difference/plain_text.hpp"

#include <algorithm>
#include <cstddef>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {

std::string withoutInvisibles(std::string_view text) {
  auto symbols = toCodePoints(withPlainSpaces(text));
  std::erase_if(symbols, [](char32_t symbol) {
    return symbol == U'\uFFFD' || (isControl(symbol) && symbol != '\n' && symbol != '\t');
  });
  return toUtf8(symbols);
}

std::string withoutColours(std::string_view text) {
  std::string plain;
  for (auto at = text.find("\x1b["); at != std::string_view::npos; at = text.find("\x1b[")) {
    plain += text.substr(0, at);
    text.remove_prefix(std::min(text.find_first_not_of("0123456789;", at + 2), text.size() - 1) +
                       1);
  }
  return plain.append(text);
}

std::string withDecimalPoints(std::string_view text) {
  std::string pointed(text);
  const auto isDigitAt = [&](std::size_t at) { return text[at] >= '0' && text[at] <= '9'; };
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    pointed[at] = text[at] == ',' && isDigitAt(at - 1) && isDigitAt(at + 1) ? '.' : text[at];
  }
  return pointed;
}

std::vector<std::string_view> linesAdded(std::string_view longer, std::string_view shorter) {
  const auto wanted = lines(trimmedEnd(shorter));
  auto next = wanted.begin();
  std::vector<std::string_view> added;
  for (const auto line : lines(trimmedEnd(longer))) {
    if (next != wanted.end() && trimmedEnd(line) == trimmedEnd(*next)) {
      ++next;
    } else if (!isAllBlanks(line)) {
      added.push_back(line);
    }
  }
  return next == wanted.end() ? added : std::vector<std::string_view>();
}

}  // namespace grader
