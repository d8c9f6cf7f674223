#include "grader/kinds/function/answers.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/comparison.hpp"

namespace grader {
namespace {

constexpr double doubleTolerance = 1e-9;

/// A `float` has seven digits, and each step of a calculation may spoil the last.
constexpr double floatTolerance = 1e-5;

/// A value's JSON as words, with a line for each item of the outer array.
std::string valueAsLines(std::string_view json) {
  std::string text;
  int depth = 0;
  bool inString = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    const char c = json[i];
    if (inString && c == '\\') {
      text += json.substr(i++, 2);
    } else if (inString || c == '"') {
      text += c == ' ' ? "\\s" : std::string(1, c);
      inString = inString != (c == '"');
    } else if (c == '[' || c == ']' || c == ',') {
      const bool outer = depth + (c == '[' ? 1 : 0) == 1;
      depth += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
      text += outer ? std::string{'\n', c, '\n'} : std::string{' ', c, ' '};
    } else {
      text += c;
    }
  }
  return text;
}

bool sameValue(std::string_view expected, std::string_view answer, Type type,
               const Comparison& how) {
  return sameText(valueAsLines(expected), valueAsLines(answer), comparisonFor(type, how));
}

/// The items of the outer array.
std::vector<std::string> answerParts(std::string_view json) {
  const auto text = valueAsLines(json);
  const auto rows = lines(trimmed(text));  // A bracket or comma, an item, and so on.
  std::vector<std::string> parts;
  for (std::size_t i = 1; i < rows.size(); i += 2) {
    parts.emplace_back(trimmed(rows[i]));
  }
  return parts;
}

}  // namespace

Comparison comparisonFor(Type type, Comparison how) {
  using Mode = Comparison::Mode;
  if (type.scalar != Scalar::Double && type.scalar != Scalar::Float) {
    how.absoluteTolerance = how.relativeTolerance = std::nullopt;
  } else if (!how.hasTolerance() && how.mode != Mode::Exact && how.mode != Mode::ByteForByte) {
    how.absoluteTolerance = how.relativeTolerance =
        type.scalar == Scalar::Float ? floatTolerance : doubleTolerance;
  }
  return how;
}

bool sameValues(std::string_view expected, std::string_view answer, const Signature& function,
                const Comparison& how) {
  const auto types = function.answerTypes();
  if (types.size() == 1) {
    return sameValue(expected, answer, types.front(), how);
  }
  const auto wanted = answerParts(expected);
  const auto given = answerParts(answer);
  bool same = wanted.size() == types.size() && given.size() == types.size();
  for (std::size_t i = 0; same && i < types.size(); ++i) {
    same = sameValue(wanted[i], given[i], types[i], how);
  }
  return same;
}

}  // namespace grader
