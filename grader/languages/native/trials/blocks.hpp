#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace grader::native {

/// Some bytes of a source.
struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool holds(std::size_t offset) const { return begin <= offset && offset < end; }
  auto operator<=>(const Extent&) const = default;
};

/// The parts that a C++ source can do without, in order. No compiler says where they end in a
/// source that it refuses, so they are found by its brackets. The compiler then judges what is
/// left.
struct Blocks {
  explicit Blocks(std::string_view source);

  std::vector<Extent> bodies;        ///< Of the outermost functions and tests, with their braces.
  std::vector<Extent> declarations;  ///< All that a file or a namespace holds.
};

}  // namespace grader::native
