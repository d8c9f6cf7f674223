#include "grader/collect/matching/tokens.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

std::size_t lengthThrough(std::string_view text, std::string_view end, std::size_t from) {
  const auto at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

/// The length of the comment or literal that `text` starts with; 0 if it starts with neither.
std::size_t lengthToSkip(std::string_view text, bool hashStartsComment) {
  if (text.starts_with(hashStartsComment ? "#" : "//")) {
    return lengthThrough(text, "\n", 0);
  }
  if (!hashStartsComment && text.starts_with("/*")) {
    return lengthThrough(text, "*/", 2);
  }
  if (text.starts_with(R"(""")") || text.starts_with("'''")) {
    return lengthThrough(text, text.substr(0, 3), 3);
  }
  if (!text.starts_with('"') && !text.starts_with('\'')) {
    return 0;
  }
  std::size_t end = 1;
  while (end < text.size() && text[end] != text.front() && text[end] != '\n') {
    end += text[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, text.size());
}

/// The length of the name, number, literal or mark that `text` starts with.
std::size_t lengthOfCode(std::string_view text, bool hashStartsComment) {
  const bool isNumber = text.front() >= '0' && text.front() <= '9';
  const auto goesOn = [&](char byte) { return isNamePart(byte) || (isNumber && byte == '\''); };
  const std::size_t word = std::ranges::find_if_not(text, goesOn) - text.begin();
  if (word == 0) {
    return std::max<std::size_t>(1, lengthToSkip(text, hashStartsComment));
  }
  if (hashStartsComment || !text.substr(word - 1).starts_with("R\"")) {
    return word;
  }
  const auto delimiter = text.substr(word + 1, text.find('(', word) - word - 1);
  return lengthThrough(text, ")" + std::string(delimiter) + '"', word);
}

}  // namespace

bool isNamePart(unsigned char byte) {
  return byte == '_' || byte == '$' || byte >= 0x80 || (byte >= '0' && byte <= '9') ||
         (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

std::vector<std::string_view> tokensOf(std::string_view text, bool hashStartsComment) {
  std::vector<std::string_view> tokens;
  while (!(text = trimmed(text)).empty()) {
    auto length = lengthToSkip(text, hashStartsComment);
    if (length == 0) {
      length = std::max<std::size_t>(1, std::ranges::find_if_not(text, isNamePart) - text.begin());
      tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

std::string withoutComments(std::string_view text, bool hashStartsComment) {
  std::string code;
  std::string gap;
  while (!text.empty()) {
    std::size_t length = 1;
    const bool startsLine = code.empty() || code.back() == '\n';
    if (text.starts_with(hashStartsComment ? "#" : "//")) {
      length = std::min(text.find('\n'), text.size());
    } else if (!hashStartsComment && text.starts_with("/*")) {
      length = lengthThrough(text, "*/", 2);
      gap = startsLine ? "" : " ";
    } else if (text.front() == '\n') {
      code += startsLine ? "" : "\n";
      gap.clear();
    } else if (text.front() != ' ' && text.front() != '\t') {
      length = lengthOfCode(text, hashStartsComment);
      code.append(gap).append(text.substr(0, length));
      gap.clear();
    } else if (!startsLine) {
      gap = " ";
    } else if (hashStartsComment) {
      gap += text.front();
    }
    text.remove_prefix(length);
  }
  return withLastLineEnd(code);
}

}  // namespace grader
