#include "grader/languages/calls/call.hpp"

#include <cmath>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

using Json = nlohmann::json;

template <typename Integer>
bool fits(const Json& json) {
  using Range = std::numeric_limits<Integer>;
  if (json.is_number_unsigned()) {
    return json.get<std::uint64_t>() <= static_cast<std::uint64_t>(Range::max());
  }
  return json.is_number_integer() && json.get<std::int64_t>() >= Range::min();
}

/// One that Java's `char` can hold.
bool isCharacter(const Json& json) {
  const auto codePoints = json.is_string() ? toCodePoints(json.get<std::string>()) : U"";
  return codePoints.size() == 1 && codePoints.front() <= U'\uFFFF';
}

Value valueOf(const Json& json, Type type) {
  if (type.dimensions > 0) {
    if (json.is_array()) {
      Value::Array items;
      items.reserve(json.size());
      for (const auto& item : json) {
        items.push_back(valueOf(item, type.element()));
      }
      return {std::move(items)};
    }
  } else if ((type.scalar == Scalar::Int && fits<std::int32_t>(json)) ||
             (type.scalar == Scalar::Long && fits<std::int64_t>(json))) {
    return {json.get<std::int64_t>()};
  } else if (type.scalar == Scalar::Double && json.is_number()) {
    return {json.get<double>()};
  } else if (type.scalar == Scalar::Float && json.is_number() &&
             std::isfinite(inSinglePrecision(json.get<double>()))) {
    return {inSinglePrecision(json.get<double>())};
  } else if (type.scalar == Scalar::Boolean && json.is_boolean()) {
    return {json.get<bool>()};
  } else if ((type.scalar == Scalar::String && json.is_string()) ||
             (type.scalar == Scalar::Char && isCharacter(json))) {
    return {json.get<std::string>()};
  }
  throw InputError(Message("expected {}, found {}", toText(type),
                           json.is_structured() ? json.type_name() : excerpt(json.dump(), 80)));
}

Value parseValue(std::string_view text, Type type) {
  const auto json = Json::parse(text, nullptr, false);
  if (type.dimensions == 0 && !json.is_string()) {
    if (type.scalar == Scalar::String) {
      return {std::string(text)};
    }
    if (type.scalar == Scalar::Char && isUtf8(text)) {
      return valueOf(Json(std::string(text)), type);
    }
  }
  if (json.is_discarded()) {
    throw InputError(Message("expected {}, found {}", toText(type), excerpt(text, 80)));
  }
  return valueOf(json, type);
}

std::string listed(const Value::Array& items) {
  std::string text;
  for (const auto& item : items) {
    text += text.empty() ? "" : ",";
    text += toText(item);
  }
  return text;
}

struct ValueWriter {
  std::string operator()(Value::Null /*null*/) const { return "null"; }
  std::string operator()(bool truth) const { return truth ? "true" : "false"; }
  std::string operator()(std::int64_t number) const { return std::to_string(number); }
  std::string operator()(double number) const { return fmt::format("{}", number + 0.0); }
  std::string operator()(const Value::Array& items) const { return "[" + listed(items) + "]"; }
  std::string operator()(const std::string& text) const {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
};

}  // namespace

Call parseCall(std::string_view text, const std::vector<Signature>& functions) {
  text = trimmed(text);
  const auto open = text.find('(');
  const auto arguments =
      open == std::string_view::npos || !text.ends_with(')')
          ? Json()
          : Json::parse(fmt::format("[{}]", text.substr(open + 1, text.size() - open - 2)), nullptr,
                        false);
  if (!arguments.is_array()) {
    throw InputError(
        Message("expected a call such as {}(...), with arguments like 7, \"text\" "
                "or [1,2,3]",
                functions.front().name));
  }
  const auto name = trimmed(text.substr(0, open));
  const auto function = std::ranges::find(functions, name, &Signature::name);
  if (function == functions.end()) {
    throw InputError(unknownWord("function", name, functions, &Signature::name));
  }
  if (arguments.size() != function->parameters.size()) {
    throw InputError(
        Message("expected the arguments of {}, found {}", toText(*function), arguments.size()));
  }
  Call call{static_cast<std::size_t>(function - functions.begin())};
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    call.arguments.push_back(valueOf(arguments[i], function->parameters[i].type));
  }
  return call;
}

Value parseAnswer(std::string_view text, const Signature& function) {
  const auto types = function.answerTypes();
  if (types.size() == 1) {
    return parseValue(text, types.front());
  }
  const auto json = Json::parse(text, nullptr, false);
  if (!json.is_array() || json.size() != types.size()) {
    throw InputError(Message("expected a list of {} values: any result, then each inout argument",
                             types.size()));
  }
  Value::Array parts;
  for (std::size_t i = 0; i < types.size(); ++i) {
    parts.push_back(valueOf(json[i], types[i]));
  }
  return {std::move(parts)};
}

Value answerFrom(Value::Array parts) {
  return parts.size() == 1 ? std::move(parts.front()) : Value{std::move(parts)};
}

double inSinglePrecision(double number) {
  return parseNumber<double>(fmt::format("{}", static_cast<float>(number))).value_or(number);
}

std::string toText(const Value& value) {
  return std::visit(ValueWriter(), value.content);
}

std::string toText(const Call& call, const std::vector<Signature>& functions) {
  return fmt::format("{}({})", functions[call.function].name, listed(call.arguments));
}

}  // namespace grader
