#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

namespace grader {

/// Shorter, or as long and earlier in byte order.
inline bool isSimpler(std::string_view text, std::string_view other) {
  return text.size() != other.size() ? text.size() < other.size() : text < other;
}

/// Orders by `isSimpler`, and drops repeats.
std::vector<std::string> simplestFirst(std::vector<std::string> texts);

/// A set of texts, described as data.
struct Shape {
  /// Any one of these: a literal, an alphabet, or a choice of literals. Simplest first.
  struct Texts {
    std::vector<std::string> texts;
  };
  struct Integer {
    std::int64_t low = 0;
    std::int64_t high = 0;

    bool holds(std::int64_t value) const { return low <= value && value <= high; }
    std::int64_t nearestZero() const;
  };
  struct Sequence {
    std::vector<Shape> parts;
  };
  /// Also a string, whose item is an alphabet.
  struct List {
    std::shared_ptr<const Shape> item;
    std::size_t fewest = 0;
    std::size_t most = 0;
    std::string separator;
    bool distinct = false;
    std::optional<std::string> afterLength;  ///< If given, the length and this come first.

    std::string heading(std::size_t length) const;
  };
  struct Choice {
    std::vector<Shape> options;
  };
  using Form = std::variant<Texts, Integer, Sequence, List, Choice>;

  explicit Shape(Form described);

  Form form;

  // Bounds that follow from the form.
  std::uint64_t shortest = 0;  ///< In bytes.
  std::uint64_t longest = 0;
  double variety = 1;  ///< It has no more texts than this.
};

struct DescribedGroup {
  std::string name;
  double weight = 1;
  std::optional<std::size_t> count;
  Shape inputs;
  Place place;
};

/// What `inputs` and `generate` say in a `problem.yaml`.
struct InputDescription {
  Shape inputs;
  Place place;
  std::vector<DescribedGroup> groups;
};

}  // namespace grader
