#include "grader/explain/turing/rule_text.hpp"

#include <algorithm>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader::explain_turing {
namespace {

constexpr std::size_t shortestRange = 5;

std::u32string lineOfRule(const RuleTable& table, std::size_t index) {
  const auto& program = table.machine().program;
  return toCodePoints(program.listing.lines[program.rules[index].line - 1]);
}

std::string escapedName(std::u32string_view name) {
  std::string text;
  for (const auto letter : name) {
    text += turing::symbolName(letter);
  }
  return text;
}

/// How many letters from the first make a range of digits or of capitals.
std::size_t lengthOfRange(std::u32string_view letters) {
  const auto first = letters.front();
  const char32_t last = first >= U'A' ? U'Z' : U'9';
  std::size_t length = 1;
  while (first >= U'0' && length < letters.size() && letters[length] == first + length &&
         letters[length] <= last) {
    ++length;
  }
  return length;
}

std::string classText(std::u32string_view letters, ClassKind kind, bool withRanges) {
  std::string text;
  while (!letters.empty()) {
    const auto length = withRanges ? lengthOfRange(letters) : 1;
    text += letters.front() == U'.' && text.ends_with('.') ? "\\" : "";
    text += turing::symbolName(letters.front());
    if (length >= shortestRange) {
      text += ".." + turing::symbolName(letters[length - 1]);
    }
    letters.remove_prefix(length >= shortestRange ? length : 1);
  }
  if (kind == ClassKind::Square || kind == ClassKind::Curly) {
    return kind == ClassKind::Square ? "[" + text + "]" : "{" + text + "}";
  }
  return text;
}

/// Names are read in upper case, and are given back as the program has them.
class Speller {
 public:
  explicit Speller(const RuleTable& table) : table_(table) {
    const auto& rules = table.machine().program.rules;
    for (std::size_t index = 0; index < rules.size(); ++index) {
      const auto line = lineOfRule(table, index);
      const auto spans = fieldSpans(line, rules[index].column - 1);
      for (const auto field : {WrittenRule::State, WrittenRule::Next}) {
        const auto [start, end] = spans.at(field);
        names_.push_back(toUtf8(line.substr(start, end - start)));
      }
    }
  }

  std::string textOf(const NumberedField& numbered, FieldName field, bool withRanges) const {
    if (!holdsStates(field)) {
      return classText(table_.lettersOf(numbered, field), numbered.kind, withRanges);
    }
    const auto* family =
        numbered.kind != ClassKind::Single ? table_.familyOf(numbered.members) : nullptr;
    if (family == nullptr) {
      return spelt(escapedName(table_.machine().states[numbered.members.front()]));
    }
    return spelt(escapedName(family->prefix) +
                 classText(table_.lettersOf(numbered, field), numbered.kind, withRanges) +
                 escapedName(family->suffix));
  }

 private:
  /// Starts like the written name that shares most with it.
  std::string spelt(const std::string& name) const {
    const auto lowered = asciiLowerCased(name);
    std::string best;
    for (const auto& written : names_) {
      const auto other = asciiLowerCased(written);
      if (other == lowered) {
        return written;
      }
      const std::size_t shared = commonStart(lowered, other);
      if (shared > best.size()) {
        best = written.substr(0, shared);
      }
    }
    // What is left is a class or one of its members, unless the name is a new one.
    const auto rest = name.substr(best.size());
    const bool isNew = rest.size() > 1 && name.find_first_of("[{") == std::string::npos;
    return isNew ? lowered : best + rest;
  }

  const RuleTable& table_;
  std::vector<std::string> names_;
};

std::string addedRuleText(const RuleTable& table, const NumberedRule& rule, bool isSpaced) {
  const Speller speller(table);
  std::vector<std::string> fields;
  fields.reserve(allFields.size());
  for (const auto field : allFields) {
    fields.push_back(speller.textOf(rule[field], field, true));
  }
  return "(" + joined(fields, isSpaced ? ", " : ",") + ")";
}

}  // namespace

std::vector<Span> fieldSpans(std::u32string_view line, std::size_t open) {
  std::vector<Span> spans;
  Span field{open + 1, open + 1};
  for (auto at = open + 1; at < line.size() && line[at] != U')'; ++at) {
    if (line[at] == U',') {
      spans.push_back(field);
      field = {at + 1, at + 1};
    } else if (!isSpace(line[at])) {
      field.start = field.start == field.end ? at : field.start;
      at += line[at] == U'\\' && at + 1 < line.size() ? 1 : 0;
      field.end = at + 1;
    }
  }
  spans.push_back(field);
  return spans;
}

ChangedLine lineAfter(const RuleTable& table, const RuleChange& change) {
  const auto& written = table.machine().program.rules[change.index];
  const auto line = lineOfRule(table, change.index);
  const auto open = written.column - 1;
  const auto spans = fieldSpans(line, open);
  const auto end = line.find(U')', spans.back().end) + 1;
  const auto with = [&](Span span, const std::string& text) {
    return ChangedLine{written.line,
                       toUtf8(line.substr(0, span.start)) + text + toUtf8(line.substr(span.end))};
  };
  if (change.sort == RuleChange::Sort::Removal) {
    return with({open, end}, "");
  }
  if (change.sort == RuleChange::Sort::Field) {
    const auto span = spans.at(change.field);
    const bool wasListed = table.rules()[change.index][change.field].kind != ClassKind::Single &&
                           line.find(U"..", span.start) >= span.end;
    return with(span, Speller(table).textOf(change.rule[change.field], change.field, !wasListed));
  }
  const auto added = addedRuleText(table, change.rule, spans.at(1).start > spans.at(0).end + 1);
  if (change.sort == RuleChange::Sort::AddedBefore) {
    return with({open, open}, added + "\n");
  }
  // A comment stays with the rule that it is about.
  const auto at = trimmed(toUtf8(line.substr(end))).starts_with('#') ? line.size() : end;
  return with({at, at}, "\n" + added);
}

}  // namespace grader::explain_turing
