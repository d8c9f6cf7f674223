#include "grader/problems/quantities.hpp"

#include <cmath>
#include <map>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

std::int64_t readQuantity(const yaml::Node& node, const std::map<std::string, double>& units,
                          const Message& example) {
  const std::string_view text = node.text();
  const auto digits = text.substr(0, text.find_first_not_of("0123456789."));
  const auto number = parseNumber<double>(digits);
  const auto unit = units.find(upperCased(trimmed(text.substr(digits.size()))));
  if (!number || unit == units.end() || *number * unit->second > 1e15) {
    node.fail(Message("expected a number and a unit, such as {}, found '{}'", example,
                      excerpt(text, 80)));
  }
  return std::llround(*number * unit->second);
}

}  // namespace

Duration readDuration(const yaml::Node& node) {
  return Duration(readQuantity(node, {{"MS", 1}, {"S", 1e3}, {"MIN", 60e3}},
                               Message("{} or {}", "500ms", "2s")));
}

Bytes readSize(const yaml::Node& node) {
  const std::map<std::string, double> units{{"B", 1},       {"KB", 1e3},     {"MB", 1e6},
                                            {"GB", 1e9},    {"KIB", 0x1p10}, {"MIB", 0x1p20},
                                            {"GIB", 0x1p30}};
  return {static_cast<std::uint64_t>(
      readQuantity(node, units, Message("{} or {}", "64KiB", "256MiB")))};
}

}  // namespace grader
