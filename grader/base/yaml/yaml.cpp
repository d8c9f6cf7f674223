#include "grader/base/yaml/yaml.hpp"

#include <algorithm>
#include <cmath>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader::yaml {

void Node::fail(Message message) const {
  throw InputError(std::move(message), place());
}

const std::string& Node::text() const {
  if (!isText()) {
    fail(Message("expected text; put it in quotes if it starts with [ or { or holds ': '"));
  }
  return text_;
}

const std::string& Node::data() const {
  const auto& value = text();
  if (quoted_) {
    return value;
  }
  const auto rest = std::string_view(source_->text).substr(offset_);
  const auto after = rest.substr(rest.starts_with(value) ? value.size() : 0);
  const auto comment = trimmed(after.substr(0, after.find('\n')));
  if (comment.starts_with('#') && (value.empty() || !comment.starts_with("# "))) {
    fail(Message("YAML reads the # here as a comment; put the text in quotes"));
  }
  if (value.empty() && rest.starts_with('&')) {
    fail(Message("YAML reads the & here as an anchor; put the text in quotes"));
  }
  if (!value.empty() && value.find('"') == value.size() - 1) {
    fail(Message("this text has a closing quote but no opening one"));
  }
  if (value.starts_with("“") || value.starts_with("‘")) {
    fail(Message("YAML does not know curly quotes; use \" instead"));
  }
  return value;
}

double Node::number() const {
  const auto value = parseNumber<double>(text());
  if (!value || !std::isfinite(*value) || *value < 0) {
    fail(Message("expected a number such as 10 or 2.5, found '{}'", excerpt(text_, 80)));
  }
  return *value;
}

std::uint64_t Node::wholeNumber() const {
  const auto value = parseNumber<std::uint64_t>(text());
  if (!value) {
    fail(Message("expected a whole number, found '{}'", excerpt(text_, 80)));
  }
  return *value;
}

bool Node::flag() const {
  const auto word = upperCased(text());
  if (word != "TRUE" && word != "FALSE" && word != "YES" && word != "NO") {
    fail(Message("expected true or false, found '{}'", excerpt(text_, 80)));
  }
  return word == "TRUE" || word == "YES";
}

std::size_t Node::indexAmong(const std::vector<std::string>& names, std::string_view what) const {
  const auto found = std::ranges::find(names, upperCased(text()),
                                       [](const std::string& name) { return upperCased(name); });
  if (found == names.end()) {
    fail(unknownWord(what, text(), names));
  }
  return found - names.begin();
}

const std::vector<Node>& Node::items() const {
  if (!isList() && !isBlank()) {
    fail(Message("expected a list"));
  }
  return children_;
}

std::vector<std::string> Node::texts() const {
  if (isText() && !isBlank()) {
    return {text_};
  }
  std::vector<std::string> all;
  for (const auto& item : items()) {
    all.push_back(item.text());
  }
  return all;
}

const std::vector<Node>& Node::members() const {
  if (shape_ != Shape::Map && !isBlank()) {
    fail(Message("expected 'key: value' entries"));
  }
  return children_;
}

void Node::allowKeys(const std::vector<std::string>& known) const {
  const auto isKnown = [&](const std::string& key) { return std::ranges::count(known, key) > 0; };
  for (const auto& member : members()) {
    if (!isKnown(member.key_)) {
      const bool lacksSpace = isKnown(member.key_.substr(0, member.key_.find(':')));
      throw InputError(lacksSpace ? Message("expected a space after the colon")
                                  : unknownWord("key", member.key_, known),
                       member.keyPlace());
    }
  }
}

void Node::refuseKey(std::string_view key, std::string_view reason) const {
  if (const auto* member = find(key)) {
    throw InputError(Message("'{}' cannot be used here: {}", key, Message(reason)),
                     member->keyPlace());
  }
}

const Node* Node::find(std::string_view key) const {
  const auto found = std::ranges::find(members(), key, &Node::key_);
  return found == children_.end() ? nullptr : &*found;
}

const Node& Node::at(std::string_view key) const {
  const auto* member = find(key);
  if (member == nullptr) {
    fail(Message("the key '{}' is missing", key));
  }
  return *member;
}

}  // namespace grader::yaml
