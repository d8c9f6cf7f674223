#include "grader/report/wording/document_text.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {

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
