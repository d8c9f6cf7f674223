#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace grader {

/// A sentence kept apart from the values in it, so that students' text never becomes wording.
/// A value that is our own words is given as a Message, and is translated with the sentence.
struct Message {
  std::string pattern;  ///< English, with `{}` for each value.
  std::vector<std::string> values;
  std::vector<Message> parts;   ///< Beside the first `values`: each one's wording, or an empty one.
  std::vector<Message> causes;  ///< Sentences of ours that its diagnostic's log quotes.

  Message() = default;

  template <typename... Values>
  explicit Message(std::string_view wording, const Values&... given) : pattern(wording) {
    (add(given), ...);
  }

  /// Gives the next `{}` its value.
  template <typename Value>
  void add(const Value& value) {
    if constexpr (std::is_same_v<Value, Message>) {
      addPart(value);
    } else if constexpr (std::is_integral_v<Value>) {
      values.push_back(std::to_string(value));
    } else {
      values.emplace_back(value);
    }
  }

  std::string text() const;
  bool empty() const { return pattern.empty(); }
  bool operator==(const Message& other) const;

 private:
  void addPart(const Message& part);
};

/// One after another, each still translatable.
Message inTurn(const std::vector<Message>& parts, std::string_view separator = ", ");

}  // namespace grader
