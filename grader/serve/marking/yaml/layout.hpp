#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grader::serve::marking {

/// Where one value is written. Places count characters.
struct Span {
  enum class Kind { Scalar, Alias, List, Map };

  Kind kind = Kind::Scalar;
  bool isFlow = false;
  std::string anchor;  ///< Its own, or the one that an alias names.
  std::size_t start = 0;
  std::size_t end = 0;
  std::size_t keyStart = 0;  ///< Its `start`, outside a map.
  std::size_t keyEnd = 0;
  bool isMerge = false;  ///< Its key is `<<`.
  std::vector<Span> children;
};

/// How a YAML text is laid out. yaml-cpp does not say where a value ends, so this asks libyaml.
struct Layout {
  Span root;
  /// A byte for each character, with `#` for the whole of a comment and nothing else.
  std::string outline;
  std::vector<std::u32string> comments;

  /// None if libyaml cannot read it.
  static std::optional<Layout> of(std::u32string_view text);

  std::size_t lineStart(std::size_t at) const;
  std::size_t lineEnd(std::size_t at) const;
  std::size_t column(std::size_t at) const { return at - lineStart(at); }
  bool startsLine(std::size_t at) const;
};

}  // namespace grader::serve::marking
