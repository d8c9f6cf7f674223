#include "grader/serve/marking/yaml/value.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "grader/base/text/strings.hpp"

namespace grader::serve::marking {

Value Value::of(const yaml::Node& node) {
  if (node.isText()) {
    return {Shape::Text, node.key(), node.text()};
  }
  Value value{node.isList() ? Shape::List : Shape::Map, node.key()};
  std::ranges::transform(node.isList() ? node.items() : node.members(),
                         std::back_inserter(value.children), of);
  return value;
}

const Value* Value::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Value::key);
  return shape == Shape::Map && found != children.end() ? &*found : nullptr;
}

Value Value::member(std::string_view name) const {
  const auto* found = find(name);
  return found != nullptr ? *found : Value();
}

void Value::set(const std::string& name, Value value) {
  if (shape != Shape::Map) {
    *this = {Shape::Map, key};
  }
  value.key = name;
  const auto found = std::ranges::find(children, name, &Value::key);
  if (value.isBlank()) {
    children.erase(found, found == children.end() ? found : found + 1);
  } else if (found != children.end()) {
    *found = std::move(value);
  } else {
    children.push_back(std::move(value));
  }
}

bool Value::operator==(const Value& other) const {
  if (isBlank() || other.isBlank()) {
    return isBlank() && other.isBlank();
  }
  const auto isSame = [](const Value& one, const Value& another) {
    return one.key == another.key && one == another;
  };
  return shape == other.shape && text == other.text &&
         (shape == Shape::Map ? std::ranges::is_permutation(children, other.children, isSame)
                              : children == other.children);
}

Value textValue(std::string text) {
  return {.text = std::move(text)};
}

Value listValue(std::vector<Value> items) {
  for (auto& item : items) {
    item.key.clear();
  }
  return {.shape = Value::Shape::List, .children = std::move(items)};
}

Value withChanges(const Value& written, const Value& before, const Value& after) {
  if (before == after) {
    return written;
  }
  auto changed = after;
  if (written.shape == Value::Shape::Map && after.shape == Value::Shape::Map) {
    changed = written;
    for (const auto* side : {&after, &before}) {
      for (const auto& one : side->children) {
        if (const auto& key = one.key; before.member(key) != after.member(key)) {
          changed.set(key, withChanges(written.member(key), before.member(key), after.member(key)));
        }
      }
    }
  } else if (written.shape == Value::Shape::List && after.shape == Value::Shape::List &&
             written.children.size() == before.children.size()) {
    for (auto& item : changed.children) {
      if (const auto was = std::ranges::find(before.children, item); was != before.children.end()) {
        item = written.children[was - before.children.begin()];
      }
    }
  }
  return changed;
}

std::string inFlow(const Value& value) {
  if (value.shape == Value::Shape::Text) {
    const bool isNegativeNumber =
        value.text.starts_with('-') && parseNumber<double>(value.text).value_or(0) < 0;
    return isNegativeNumber ? value.text : yaml::scalarText(value.text);
  }
  const bool isMap = value.shape == Value::Shape::Map;
  std::vector<std::string> parts;
  parts.reserve(value.children.size());
  for (const auto& child : value.children) {
    parts.push_back((isMap ? keyText(child) + ": " : "") + inFlow(child));
  }
  return (isMap ? "{" : "[") + joined(parts) + (isMap ? "}" : "]");
}

std::string keyText(const Value& value) {
  return yaml::scalarText(value.key);
}

std::string afterColon(const Value& value, std::size_t indent, std::size_t depth) {
  const bool isNested = std::ranges::any_of(
      value.children, [](const Value& child) { return child.shape != Value::Shape::Text; });
  if (value.children.empty() || (depth >= 2 && !isNested)) {
    return " " + inFlow(value);
  }
  std::string text;
  for (const auto& child : value.children) {
    text += "\n" + std::string(indent + 2, ' ');
    text += value.shape == Value::Shape::List
                ? "- " + inFlow(child)
                : keyText(child) + ":" + afterColon(child, indent + 2, depth + 1);
  }
  return text;
}

}  // namespace grader::serve::marking
