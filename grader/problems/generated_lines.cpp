#include "grader/problems/generated_lines.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {
namespace {

constexpr std::string_view generatedHeading =
    "# Written by `grader generate`, which will overwrite it. Your own cases go in tests.yaml.\n";

/// Takes known pieces off the front of a text, until one is not there.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : rest_(text) {}

  bool atEnd() const { return rest_.empty() && !lost_; }
  std::size_t line() const { return line_; }

  bool take(std::string_view piece) {
    const bool found = !lost_ && rest_.starts_with(piece);
    if (found) {
      rest_.remove_prefix(piece.size());
      line_ += std::ranges::count(piece, '\n');
    }
    return found;
  }

  void expect(std::string_view piece) { lost_ = !take(piece); }

  /// Printable ASCII with no escapes, up to `end`.
  std::string_view plainUntil(std::string_view end) {
    const auto* const stop = std::ranges::find_if(
        rest_, [&](char c) { return c == end.front() || c == '\\' || c < ' ' || c > '~'; });
    const std::string_view text(rest_.begin(), stop);
    rest_.remove_prefix(text.size());
    expect(end);
    return text;
  }

  template <typename Number>
  Number numberLine() {
    const auto number = parseNumber<Number>(plainUntil("\n"));
    lost_ = lost_ || !number || !std::isfinite(*number) || std::signbit(*number);
    return number.value_or(0);
  }

 private:
  std::string_view rest_;
  std::size_t line_ = 1;
  bool lost_ = false;
};

}  // namespace

std::string suiteText(const Suite& suite) {
  auto text = fmt::format("{}seed: {}\ngroups:\n", generatedHeading, suite.seed.value());
  for (const auto& group : suite.groups) {
    text += fmt::format("  - name: {}\n{}    weight: {}\n    cases:\n", yaml::quoted(group.name),
                        group.visible ? "    visible: true\n" : "", group.weight);
    for (const auto& test : group.cases) {
      text += fmt::format("      - {{input: {}, expect: {}}}\n", yaml::quoted(test.input),
                          yaml::quoted(test.expected()));
    }
  }
  return text;
}

std::optional<Suite> readOwnSuiteText(std::string_view text, const std::string& fileName,
                                      const Kind& kind) {
  Cursor cursor(text);
  cursor.expect(generatedHeading);
  cursor.expect("seed: ");
  Suite suite{cursor.numberLine<std::uint64_t>()};
  cursor.expect("groups:\n");
  while (cursor.take("  - name: \"")) {
    auto& group = suite.groups.emplace_back(Group{.file = fileName, .line = cursor.line()});
    group.name = cursor.plainUntil("\"\n");
    cursor.expect("    weight: ");
    group.weight = cursor.numberLine<double>();
    cursor.expect("    cases:\n");
    while (cursor.take("      - {input: \"")) {
      auto& test = group.cases.emplace_back(Case{.line = cursor.line()});
      test.input = cursor.plainUntil("\", expect: \"");
      test.checks = kind.checksFor(std::string(cursor.plainUntil("\"}\n")));
    }
    if (group.cases.empty()) {
      return std::nullopt;
    }
  }
  return cursor.atEnd() ? std::optional(std::move(suite)) : std::nullopt;
}

}  // namespace grader
