#include "grader/base/yaml/pairs.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "grader/base/text/strings.hpp"

namespace grader::yaml {
namespace {

constexpr auto oneLineOnly = std::numeric_limits<std::size_t>::max();

/// The end of the text if there is none.
std::size_t closingQuote(std::string_view text, std::size_t open) {
  const char quote = text[open];
  for (auto i = open + 1; i < text.size(); ++i) {
    const bool escapes = quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
    if (escapes) {
      ++i;
    } else if (text[i] == quote) {
      return i;
    }
  }
  return text.size();
}

bool hasShallowLine(std::string_view body, std::size_t minIndent) {
  const auto all = lines(body);
  return !all.empty() && std::any_of(all.begin() + 1, all.end(), [&](std::string_view line) {
    return line.find_first_not_of(" \t") < minIndent;
  });
}

bool isOneOf(char character, std::string_view characters) {
  return characters.find(character) != std::string_view::npos;
}

bool startsValue(std::string_view text, std::size_t at) {
  const auto previous = text.substr(0, at).find_last_not_of(' ');
  return previous == std::string_view::npos || isOneOf(text[previous], ":-[{,\n");
}

bool endsValue(std::string_view text, std::size_t close) {
  const auto next = text.find_first_not_of(" \t", close + 1);
  return next == std::string_view::npos || isOneOf(text[next], ":]},\n") ||
         (text[next] == '#' && next > close + 1);
}

}  // namespace

std::size_t checkQuote(const Source& source, std::size_t open, std::size_t minIndent) {
  const std::string_view text = source.text;
  const auto close = closingQuote(text, open);
  const auto body = text.substr(open + 1, close - open - 1);
  const bool runsOn = close == text.size() || hasShallowLine(body, minIndent);
  if (!runsOn && endsValue(text, close)) {
    return close + 1;
  }
  if (runsOn || contains(body, "\n") || startsValue(text, close)) {
    throw InputError(Message("this quote is not closed"), source.place(open));
  }
  throw InputError(Message("text follows this closing quote; for a quote within quotes, write {}",
                           text[open] == '"' ? "\\\"" : "''"),
                   source.place(close));
}

void checkPairs(const Source& source, std::size_t from, std::size_t error) {
  const std::string_view text = source.text;
  std::vector<std::size_t> brackets;
  for (auto i = from; i < text.size() && (i <= error || !brackets.empty()); ++i) {
    if (text[i] == '#' && (i == 0 || isOneOf(text[i - 1], " \n"))) {
      const auto comment = text.substr(i, text.find('\n', i) - i);
      if (!brackets.empty() && !comment.starts_with("# ") && contains(comment, "}")) {
        throw InputError(Message("YAML reads the # here as a comment; put the text in quotes"),
                         source.place(i));
      }
      i += comment.size();
    } else if (isOneOf(text[i], "\"'") && startsValue(text, i)) {
      i = i <= error ? checkQuote(source, i, oneLineOnly) - 1 : closingQuote(text, i);
    } else if (isOneOf(text[i], "[{") && startsValue(text, i)) {
      brackets.push_back(i);
    } else if (!brackets.empty() && text[i] == (text[brackets.back()] == '[' ? ']' : '}')) {
      brackets.pop_back();
    }
  }
  if (const auto after = std::ranges::upper_bound(brackets, error); after != brackets.begin()) {
    const auto open = *std::prev(after);
    throw InputError(Message("this {} is not closed", text.substr(open, 1)), source.place(open));
  }
}

}  // namespace grader::yaml
