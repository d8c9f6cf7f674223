#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/base/yaml/yaml.hpp"

namespace grader::serve::marking {

/// What a piece of YAML says, however it is written.
struct Value {
  enum class Shape { Text, List, Map };

  Shape shape = Shape::Text;
  std::string key;  ///< In a map.
  std::string text;
  std::vector<Value> children;

  static Value of(const yaml::Node& node);

  bool isBlank() const { return text.empty() && children.empty(); }
  const Value* find(std::string_view name) const;

  /// Blank if there is none.
  Value member(std::string_view name) const;
  /// Makes this a map if it is not one. A blank value removes the member.
  void set(const std::string& name, Value value);

  /// Its own key does not count, nor does the order of a map.
  bool operator==(const Value& other) const;
};

Value textValue(std::string text);
Value listValue(std::vector<Value> items);

/// `written` says `before` in a teacher's own way. This says `after`, in that way where they agree.
Value withChanges(const Value& written, const Value& before, const Value& after);

/// On one line.
std::string inFlow(const Value& value);
std::string keyText(const Value& value);

/// What follows a key's colon at this indentation, with no last line end. `depth` is that of the
/// key: the first two levels take lines of their own, and so does whatever is nested.
std::string afterColon(const Value& value, std::size_t indent, std::size_t depth);

}  // namespace grader::serve::marking
