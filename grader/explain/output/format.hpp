#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

/// How a literal marks the places of its values.
enum class Marking { None, Percent, Braces };

/// The place of a value, such as `%5.2f` or `{total:.2f}`.
struct FormatSlot {
  std::string opening;  ///< `%` or `{total`.
  std::string flags;
  std::string width;
  std::string precision;  ///< With its point.
  std::string type;

  bool isNumber() const;
  bool hasDecimals() const;
  /// A number with neither decimals nor a width.
  bool isBareInteger() const { return isNumber() && !hasDecimals() && width.empty(); }
  std::string spelling() const;
  bool operator==(const FormatSlot&) const = default;
};

/// What a string literal prints: fixed texts, with a slot between each two.
struct Format {
  Marking marking = Marking::None;
  std::vector<std::string> texts{""};
  std::vector<std::string> spellings{""};  ///< Of each text, in the source.
  std::vector<FormatSlot> slots;

  /// How this literal would spell `text`, between such quotes.
  std::string spell(std::string_view text, char quote) const;
  /// Where each text starts and ends, if `output` goes on from `at` as this would print it.
  std::optional<std::vector<std::size_t>> match(std::string_view output, std::size_t at) const;
};

/// `literal` is what stands between the quotes, in C, C++, Java or Python.
Format parseFormat(std::string_view literal, Marking marking);

}  // namespace grader
