#include "grader/base/text/strings.hpp"

#include <algorithm>

#include <boost/algorithm/string/join.hpp>

namespace grader {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n\v\f";

}  // namespace

std::string_view trimmed(std::string_view text) {
  return trimmedEnd(text.substr(std::min(text.find_first_not_of(whiteSpace), text.size())));
}

std::string_view trimmedEnd(std::string_view text) {
  return text.substr(0, text.find_last_not_of(whiteSpace) + 1);
}

std::vector<std::string_view> lines(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    found.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(found.back().size() + 1, text.size()));
  }
  return found;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(found.back().size()))) {
    found.push_back(text.substr(0, text.find_first_of(whiteSpace)));
  }
  return found;
}

std::string asciiLowerCased(std::string text) {
  for (auto& c : text) {
    c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return text;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  return boost::algorithm::join(parts, separator);
}

}  // namespace grader
