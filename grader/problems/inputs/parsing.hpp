#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "grader/model/input_description.hpp"

namespace grader {

/// The stretch of a text that one shape accounts for.
struct Piece {
  const Shape* shape = nullptr;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<Piece> parts;  ///< Of a sequence; or a list's items; or the option chosen.

  std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// One way to read all of `text` as `shape`. Nothing if there is none, or if the shape is so
/// ambiguous that finding one is too much work.
std::optional<Piece> parseAs(const Shape& shape, std::string_view text);

}  // namespace grader
