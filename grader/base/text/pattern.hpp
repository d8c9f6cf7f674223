#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace grader {

/// A regular expression that is searched for in linear time. `^` and `$` match at each line.
class Pattern {
 public:
  /// Throws InputError, with no place.
  explicit Pattern(const std::string& source, bool ignoreCase = false);

  bool isIn(std::string_view text) const;

  /// The first `most` matches that are not empty: their groups with spaces between, if it has any.
  std::vector<std::string> matchesIn(std::string_view text, std::size_t most) const;

  /// The source that matches just this text.
  static std::string literal(std::string_view text);

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

}  // namespace grader
