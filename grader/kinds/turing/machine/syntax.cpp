#include "grader/kinds/turing/machine/syntax.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/turing/machine/field.hpp"
#include "grader/kinds/turing/machine/limits.hpp"
#include "grader/kinds/turing/machine/other_formats.hpp"

namespace grader::turing {
namespace {

constexpr std::ptrdiff_t maxWarningsOfAKind = 8;

/// A noncharacter, which no tape holds.
constexpr char32_t noSymbol = U'\uFDD0';

struct FieldWording {
  std::string_view missing;
  std::string_view unfinished;
};

constexpr std::array<FieldWording, 5> fieldWordings{{
    {"expected a state", "expected ',' after the state"},
    {"expected a symbol to read; the blank is -", "expected ',' after the symbol to read"},
    {"expected the next state", "expected ',' after the next state"},
    {"expected a symbol to write; the blank is -", "expected ',' after the symbol to write"},
    {"expected a move: <, > or -", "expected ')' after the move"},
}};

std::vector<Letter> lettersOf(std::u32string_view line) {
  std::vector<Letter> letters;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const auto column = i + 1;
    bool escaped = line[i] == '\\' && column < line.size();
    i += escaped ? 1 : 0;
    for (const auto value : upperCased(line[i] == '\t' ? blank : line[i])) {
      letters.push_back({value, std::exchange(escaped, false), column});
    }
  }
  return letters;
}

bool isPadding(const Letter& letter) {
  return !letter.escaped && isSpace(letter.value);
}

void skipSpaces(Letters& text) {
  while (!text.empty() && isPadding(text.front())) {
    text = text.subspan(1);
  }
}

std::uint64_t combinationsOf(const WrittenRule& rule) {
  std::array<std::uint64_t, 4> sizes{1, 1, 1, 1};
  for (const auto& field : rule.fields) {
    sizes[static_cast<std::size_t>(field.kind)] = std::max<std::size_t>(field.members.size(), 1);
  }
  return std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{1}, std::multiplies());
}

/// Reads the rules on one line.
class LineParser {
 public:
  LineParser(Program& program, std::size_t number) : program_(program), number_(number) {
    const auto line = toCodePoints(program.listing.lines[number - 1]);
    letters_ = lettersOf(line);
    rest_ = letters_;
    endColumn_ = line.size() + 1;
  }

  void parseRules() {
    for (skipSpaces(rest_); !rest_.empty() && !rest_.front().is('#'); skipSpaces(rest_)) {
      if (!rest_.front().is('(')) {
        throw SyntaxFault{Message("expected '(' to start a rule, or '#' to start a comment"),
                          column()};
      }
      program_.rules.push_back(parseRule());
    }
  }

 private:
  std::size_t column() const { return rest_.empty() ? endColumn_ : rest_.front().column; }

  WrittenRule parseRule() {
    WrittenRule rule{.line = number_, .column = column()};
    rest_ = rest_.subspan(1);
    for (std::size_t position = 0; position < rule.fields.size(); ++position) {
      const auto text = takeField(position);
      const bool isState = position == WrittenRule::State || position == WrittenRule::Next;
      auto [field, warning] = parseField(text, isState);
      if (warning) {
        program_.warn(warning->message, number_, warning->column);
      }
      rule.fields[position] = std::move(field);
      checkField(rule, position, text.front().column);
    }
    program_.expandedRules += combinationsOf(rule);
    if (program_.expandedRules > maxExpandedRules) {
      throw SyntaxFault{
          Message("expected at most {} rules once classes are expanded", maxExpandedRules),
          rule.column};
    }
    return rule;
  }

  /// The field's text, trimmed; its comma or bracket is consumed.
  Letters takeField(std::size_t position) {
    skipSpaces(rest_);
    const auto end = std::ranges::find_first_of(rest_, std::u32string_view(U"(,)"), &Letter::is);
    Letters text(rest_.begin(), end);
    rest_ = {end, rest_.end()};
    if (rest_.empty() || !rest_.front().is(position == WrittenRule::Move ? ')' : ',')) {
      throw SyntaxFault{Message(fieldWordings[position].unfinished), column()};
    }
    while (!text.empty() && isPadding(text.back())) {
      text = text.first(text.size() - 1);
    }
    if (text.empty()) {
      throw SyntaxFault{Message(fieldWordings[position].missing), column()};
    }
    if (isSpace(text.back().value)) {
      readLoneBackslash(letters_[&text.back() - letters_.data()], position);
    }
    rest_ = rest_.subspan(1);
    return text;
  }

  /// The contest's simulator trims the space from `\ ` and is left with no symbol. It never reads
  /// that; writing it corrupts its tape, so we write the blank that was meant.
  void readLoneBackslash(Letter& letter, std::size_t position) {
    if (position != WrittenRule::Read && position != WrittenRule::Write) {
      throw SyntaxFault{Message("expected a symbol after the backslash"), letter.column};
    }
    program_.warn(Message("a backslash and a space are not a symbol; the blank is -"), number_,
                  letter.column);
    letter.value = position == WrittenRule::Read ? noSymbol : blank;
  }

  static void checkField(const WrittenRule& rule, std::size_t position, std::size_t at) {
    const auto& field = rule.fields[position];
    if (position == WrittenRule::Move &&
        field.members.find_first_not_of(U"<> ") != std::u32string::npos) {
      throw SyntaxFault{Message(fieldWordings[position].missing), at};
    }
    for (const auto& earlier : std::span(rule.fields).first(position)) {
      const bool bound = field.kind != ClassKind::Single && earlier.kind == field.kind;
      if (bound && earlier.members.size() != field.members.size()) {
        throw SyntaxFault{Message("expected {} symbols, like the earlier class of this kind, but "
                                  "this one has {}",
                                  earlier.members.size(), field.members.size()),
                          at};
      }
    }
  }

  Program& program_;
  std::size_t number_;
  std::vector<Letter> letters_;
  Letters rest_;
  std::size_t endColumn_ = 0;
};

/// A mistake before the first rule may be that the file is something else. `line` lies in `text`.
CompileError errorOf(const SyntaxFault& fault, const Program& program, std::string_view text,
                     std::string_view line, std::size_t number) {
  if (program.rules.empty()) {
    if (auto message = otherSimulatorsFile(text)) {
      return CompileError(std::move(*message), {program.listing.file, number});
    }
    if (auto message =
            tapeBeforeRules(line, text.substr(line.data() - text.data() + line.size()))) {
      return CompileError(std::move(*message), program.listing.place(number, 1));
    }
  }
  return CompileError(fault.message, program.listing.place(number, fault.column));
}

}  // namespace

Place Listing::place(std::size_t line, std::size_t column) const {
  return {file, line, column, lines[line - 1]};
}

void Program::warn(Message message, std::size_t line, std::size_t column) {
  const auto isAlike = [&](const Diagnostic& earlier) {
    return earlier.message.pattern == message.pattern;
  };
  if (std::ranges::count_if(warnings, isAlike) < maxWarningsOfAKind) {
    warnings.push_back({std::move(message), listing.place(line, column)});
  }
}

Program parse(std::string_view bytes, std::string fileName) {
  if (bytes.size() > maxProgramBytes) {
    throw CompileError(Message("has {} bytes; the limit is {}", bytes.size(), maxProgramBytes),
                       {std::move(fileName), 1});
  }
  const auto text = withUnixLineEnds(decodeText(bytes));
  const auto textLines = lines(text);
  Program program{.listing = {std::move(fileName), {textLines.begin(), textLines.end()}}};
  for (std::size_t number = 1; number <= textLines.size(); ++number) {
    try {
      LineParser(program, number).parseRules();
    } catch (const SyntaxFault& fault) {
      throw errorOf(fault, program, text, textLines[number - 1], number);
    }
  }
  return program;
}

}  // namespace grader::turing
