// Calls a student's C++ function with the rolls: see ../callers.hpp. There is a build for each
// shape, since a template that does not suit one stops the compiler.
#pragma once

#include <array>
#include <cstdio>
#include <deque>
#include <list>
#include <string>
#include <type_traits>
#include <vector>

namespace grader_caller {

constexpr char mark = '\x1e';

template <typename Value>
void print(const Value& value) {
  if constexpr (std::is_same_v<Value, char>) {
    std::putchar(value);
  } else if constexpr (std::is_integral_v<Value>) {
    std::printf("%ld ", static_cast<long>(value));
  } else if constexpr (requires { std::begin(value); }) {
    for (const auto& item : value) {
      print(item);
    }
  }
}

template <typename Function, typename List, typename... Arguments>
void call(Function& function, List& list, Arguments&... arguments) {
  std::putchar(mark);
  std::fflush(stdout);
  if constexpr (std::is_void_v<decltype(function(arguments...))>) {
    function(arguments...);
    std::putchar(mark);
  } else {
    const auto returned = function(arguments...);
    std::putchar(mark);
    if constexpr (std::is_pointer_v<decltype(returned)>) {
      for (std::size_t i = 0; i < list.size(); ++i) {
        print(returned[i]);
      }
    } else {
      print(returned);
    }
  }
  std::putchar(mark);
  print(list);
}

/// With the first of the containers that it takes, or else as an array.
template <typename Function, typename Roll, typename Container, typename... Others>
void callWith(Function& function, std::vector<Roll>& rolls) {
  if constexpr (std::is_invocable_v<Function&, Container&>) {
    Container list(rolls.begin(), rolls.end());
    call(function, list, list);
  } else if constexpr (sizeof...(Others) > 0) {
    callWith<Function, Roll, Others...>(function, rolls);
  } else {
    Roll* first = rolls.data();
    Roll* end = first + rolls.size();
    int count = static_cast<int>(rolls.size());
    if constexpr (std::is_invocable_v<Function&, Roll*&, Roll*&>) {
      call(function, rolls, first, end);
    } else if constexpr (std::is_invocable_v<Function&, Roll*&, int&>) {
      call(function, rolls, first, count);
    } else if constexpr (std::is_invocable_v<Function&, int&, Roll*&>) {
      call(function, rolls, count, first);
    }
  }
}

/// Empty unless the first call is asked for, which is the only one.
inline std::string requestedText() {
  std::array<char, 256> text{};
  return std::scanf("0 %*s %255[^\n]", text.data()) == 1 ? text.data() : "";
}

template <typename Function, typename Convert>
void withRolls(Function& function, Convert convert) {
  using Roll = decltype(convert(std::string()));
  const auto text = requestedText();
  std::vector<Roll> rolls;
  for (std::size_t start = 0; start < text.size(); start += 4) {
    rolls.push_back(convert(text.substr(start, 3)));
  }
  if (!rolls.empty()) {
    callWith<Function, Roll, std::vector<Roll>, std::list<Roll>, std::deque<Roll>>(function, rolls);
  }
}

template <typename Function>
void with_ints(Function function) {
  withRolls(function, [](const std::string& roll) { return std::stoi(roll); });
}

template <typename Function>
void with_strings(Function function) {
  withRolls(function, [](const std::string& roll) { return roll; });
}

template <typename Function>
void with_lists(Function function) {
  using Dice = std::conditional_t<std::is_invocable_v<Function&, std::vector<std::vector<int>>&>,
                                  std::vector<int>, std::array<int, 3>>;
  withRolls(function, [](const std::string& roll) {
    return Dice{roll[0] - '0', roll[1] - '0', roll[2] - '0'};
  });
}

template <typename Function>
void with_text(Function function) {
  if constexpr (std::is_invocable_v<Function&, std::string&>) {
    if (auto text = requestedText(); !text.empty()) {
      call(function, text, text);
    }
  }
}

}  // namespace grader_caller
