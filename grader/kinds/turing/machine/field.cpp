#include "grader/kinds/turing/machine/field.hpp"

#include <algorithm>
#include <string_view>

#include "grader/base/text/unicode.hpp"
#include "grader/kinds/turing/machine/limits.hpp"

namespace grader::turing {
namespace {

/// What ranges and negations run over. The contest's simulator has a second minus in place of `_`.
constexpr std::u32string_view sequence =
    U"!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^-{|}";

char32_t symbolOf(const Letter& letter) {
  return letter.is('-') ? blank : letter.value;
}

std::u32string nameOf(Letters text) {
  std::u32string name;
  for (const auto& letter : text) {
    name += symbolOf(letter);
  }
  return name;
}

std::string spelling(const Letter& letter) {
  return toUtf8({&letter.value, 1});
}

Letters::iterator findAny(Letters text, std::u32string_view specials) {
  return std::ranges::find_first_of(text, specials, &Letter::is);
}

std::size_t placeInSequence(const Letter& end) {
  const auto place = sequence.find(end.value);
  if (place == std::u32string_view::npos) {
    throw SyntaxFault{Message("expected a range of symbols from ! to }, but '{}' is not among them",
                              spelling(end)),
                      end.column};
  }
  return place;
}

void addRange(const Letter& from, const Letter& to, ParsedField& parsed) {
  const auto first = placeInSequence(from);
  const auto last = placeInSequence(to);
  auto& members = parsed.field.members;
  if (first <= last) {
    members += sequence.substr(first, last - first + 1);
    return;
  }
  const auto span = sequence.substr(last, first - last + 1);
  members.append(span.rbegin(), span.rend());
  parsed.warning = {Message("the range {}..{} runs backward, which the older official simulator "
                            "does not allow",
                            spelling(from), spelling(to)),
                    from.column};
}

std::u32string allBut(const std::u32string& listed) {
  auto others = std::u32string(sequence) + blank;
  std::erase_if(others, [&](char32_t c) { return listed.find(c) != std::u32string::npos; });
  return others;
}

ParsedField parseClass(Letters body, ClassKind kind, std::size_t column) {
  const bool negated = !body.empty() && body.front().is('^');
  body = body.subspan(negated ? 1 : 0);
  ParsedField parsed;
  auto& members = parsed.field.members;
  while (!body.empty()) {
    const bool isRange = body.size() >= 4 && !body[0].is('-') && body[1].is('.') && body[2].is('.');
    if (isRange) {
      addRange(body[0], body[3], parsed);
    } else {
      members += symbolOf(body[0]);
    }
    if (members.size() > maxSymbols) {
      throw SyntaxFault{Message("expected at most {} symbols in a class", maxSymbols), column};
    }
    body = body.subspan(isRange ? 4 : 1);
  }
  if (negated) {
    members = allBut(members);
  }
  if (members.empty()) {
    throw SyntaxFault{Message("expected at least one symbol in the class"), column};
  }
  parsed.field.kind = members.size() == 1 ? ClassKind::Single : kind;
  return parsed;
}

void refuseAny(Letters text, std::u32string_view specials) {
  if (const auto stray = findAny(text, specials); stray != text.end()) {
    throw SyntaxFault{Message("expected one class in this field; write \\{} for the symbol itself",
                              spelling(*stray)),
                      stray->column};
  }
}

ParsedField parseBracketed(Letters text, Letters::iterator open, bool isState) {
  const bool square = open->is('[');
  const auto close = findAny({open, text.end()}, square ? U"]" : U"}");
  if (close == text.end()) {
    throw SyntaxFault{Message("expected '{}' to close this class", square ? "]" : "}"),
                      open->column};
  }
  const Letters before(text.begin(), open);
  const Letters body(open + 1, close);
  const Letters after(close + 1, text.end());

  refuseAny(text, square ? U"{}" : U"[]");
  refuseAny(before, U"]}");
  refuseAny(after, U"[]{}");
  if (isState) {
    refuseAny(body, U"[{");
  } else if (!before.empty() || !after.empty()) {
    throw SyntaxFault{Message("expected the class alone; only a state may have text around it"),
                      (before.empty() ? after : before).front().column};
  }
  // Like the contest's simulator, look at the first caret only: `[^^]` is all but the caret.
  if (const auto caret = findAny(text, U"^"); caret != text.end() && caret != open + 1) {
    throw SyntaxFault{
        Message("expected '^' only first in a class; write \\^ for the symbol itself"),
        caret->column};
  }

  auto parsed = parseClass(body, square ? ClassKind::Square : ClassKind::Curly, open->column);
  parsed.field.prefix = nameOf(before);
  parsed.field.suffix = nameOf(after);
  return parsed;
}

}  // namespace

ParsedField parseField(Letters text, bool isState) {
  if (const auto open = findAny(text, U"[{"); open != text.end()) {
    return parseBracketed(text, open, isState);
  }
  if (isState) {
    return {.field = {.prefix = nameOf(text)}};
  }
  return parseClass(text, ClassKind::Bare, text.front().column);
}

}  // namespace grader::turing
