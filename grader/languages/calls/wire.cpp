#include "grader/languages/calls/wire.hpp"

#include <charconv>
#include <iterator>

#include <boost/algorithm/hex.hpp>
#include <fmt/format.h>

#include "grader/base/text/strings.hpp"

namespace grader::wire {
namespace {

struct Encoder {
  std::string& line;

  void operator()(Value::Null /*null*/) const { line += " null"; }
  void operator()(const auto& scalar) const {
    fmt::format_to(std::back_inserter(line), " {}", scalar);
  }
  void operator()(const std::string& text) const {
    line += " x" + boost::algorithm::hex_lower(text);
  }
  void operator()(const Value::Array& items) const {
    (*this)(items.size());
    for (const auto& item : items) {
      std::visit(*this, item.content);
    }
  }
};

template <typename Content>
std::optional<Value> asValue(std::optional<Content> content) {
  return content ? std::optional(Value{std::move(*content)}) : std::nullopt;
}

std::optional<std::string> fromHex(std::string_view word) try {
  return word.starts_with('x') ? std::optional(boost::algorithm::unhex(std::string(word.substr(1))))
                               : std::nullopt;
} catch (const boost::algorithm::hex_decode_error&) {
  return std::nullopt;
}

std::optional<Value> take(std::string_view& words, Type type) {
  const auto word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(word.size() + 1, words.size()));
  if (word == "null") {
    return Value();
  }
  if (type.dimensions > 0) {
    const auto length = parseNumber<std::size_t>(word);
    Value::Array items;
    while (length && items.size() < *length) {
      auto item = take(words, type.element());
      if (!item) {
        return std::nullopt;
      }
      items.push_back(std::move(*item));
    }
    return length ? std::optional(Value{std::move(items)}) : std::nullopt;
  }
  switch (type.scalar) {
    case Scalar::Double:
      return asValue(parseNumber<double>(word));
    case Scalar::Float: {
      const auto number = parseNumber<double>(word);
      return number ? std::optional(Value{inSinglePrecision(*number)}) : std::nullopt;
    }
    case Scalar::Boolean:
      return word == "true" || word == "false" ? std::optional(Value{word == "true"})
                                               : std::nullopt;
    case Scalar::String:
    case Scalar::Char:
      return asValue(fromHex(word));
    default:
      return asValue(parseNumber<std::int64_t>(word));
  }
}

}  // namespace

std::string describe(const Signature& function) {
  auto description = function.name + " " + toText(function.result);
  for (const auto& parameter : function.parameters) {
    description += (parameter.isInout ? " &" : " ") + toText(parameter.type);
  }
  return description;
}

std::string encode(const Call& call) {
  auto line = std::to_string(call.function);
  for (const auto& argument : call.arguments) {
    std::visit(Encoder{line}, argument.content);
  }
  return line + '\n';
}

std::optional<Value> decode(std::string_view words, Type type) {
  auto value = take(words, type);
  return words.empty() ? value : std::nullopt;
}

std::optional<Value> decodeAnswer(std::string_view words, const Signature& function) {
  Value::Array parts;
  for (const auto type : function.answerTypes()) {
    auto part = take(words, type);
    if (!part) {
      return std::nullopt;
    }
    parts.push_back(std::move(*part));
  }
  return words.empty() ? std::optional(answerFrom(std::move(parts))) : std::nullopt;
}

}  // namespace grader::wire
