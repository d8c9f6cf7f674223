#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/enum_names.hpp"

namespace grader {

enum class Scalar { Int, Long, Double, Boolean, String };

constexpr auto namesOf(Scalar /*tag*/) {
  return std::to_array<std::string_view>({"int", "long", "double", "boolean", "string"});
}

struct Type {
  Scalar scalar = Scalar::Int;
  int dimensions = 0;

  Type element() const { return {scalar, dimensions - 1}; }
};

struct Parameter {
  Type type;
  std::string name;
};

struct Signature {
  Type result;
  std::string name;
  std::vector<Parameter> parameters;
};

/// Reads `int contaBall(int[] secret, int[] guess)`. Throws InputError, with no place.
Signature parseSignature(std::string_view text);

std::string toText(Type type);
std::string toText(const Signature& signature);

}  // namespace grader
