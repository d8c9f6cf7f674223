#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "grader/languages/calls/signature.hpp"

// The cases of a function problem: an input is `name(arguments)`, and values are written as JSON.
// The parsers throw InputError, with no place.
namespace grader {

struct Value {
  using Null = std::monostate;
  using Array = std::vector<Value>;

  std::variant<Null, bool, std::int64_t, double, std::string, Array> content;
};

struct Call {
  std::size_t function = 0;  ///< Its index among the problem's functions.
  Value::Array arguments;
};

Call parseCall(std::string_view text, const std::vector<Signature>& functions);

/// One value, or a list of them if the answer has several parts. A lone string or character may go
/// without its quotes.
Value parseAnswer(std::string_view text, const Signature& function);

/// The only part, or else a list of them.
Value answerFrom(Value::Array parts);

/// The nearest `float`, with no more digits than tell it from the next.
double inSinglePrecision(double number);

/// Equal values give equal text, with no spaces outside strings.
std::string toText(const Value& value);
std::string toText(const Call& call, const std::vector<Signature>& functions);

}  // namespace grader
