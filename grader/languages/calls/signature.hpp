#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/enum_names.hpp"

namespace grader {

enum class Scalar { Int, Long, Double, Boolean, String, Char, Float, Void };

constexpr auto namesOf(Scalar /*tag*/) {
  return std::to_array<std::string_view>(
      {"int", "long", "double", "boolean", "string", "char", "float", "void"});
}

struct Type {
  Scalar scalar = Scalar::Int;
  int dimensions = 0;

  Type element() const { return {scalar, dimensions - 1}; }
};

struct Parameter {
  Type type;
  std::string name;
  bool isInout = false;  ///< What it holds after the call is part of the answer.
};

struct Signature {
  Type result;
  std::string name;
  std::vector<Parameter> parameters;

  bool isVoid() const { return result.scalar == Scalar::Void; }
  bool hasInout() const;
  /// Whether its answer is what it prints.
  bool prints() const { return isVoid() && !hasInout(); }
  /// Of the parts of its answer: the result and each `inout` argument, or else the printed text.
  std::vector<Type> answerTypes() const;
};

/// Reads `int contaBall(int[] secret, int[] guess)`. Throws InputError, with no place.
Signature parseSignature(std::string_view text);

std::string toText(Type type);
std::string toText(const Signature& signature);

}  // namespace grader
