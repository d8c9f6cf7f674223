#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "grader/model/input_description.hpp"
#include "grader/problems/inputs/description_keys.hpp"
#include "grader/problems/inputs/random.hpp"

namespace grader {

using Strings = std::vector<std::string>;

inline std::shared_ptr<const InputDescription> descriptionIn(const std::string& yaml) {
  return readInputDescription(yaml::parse(yaml, "problem.yaml").root);
}

inline Shape shapeOf(const std::string& yaml) {
  return descriptionIn("inputs: " + yaml)->inputs;
}

/// The YAML of a small shape of any form, often an ambiguous one.
inline std::string anyShape(Random& random, int depth = 2) {
  const auto range = [&](int least, int choices, int spans) {
    const int low = least + static_cast<int>(random.below(choices));
    const int high = low + static_cast<int>(random.below(spans));
    return "[" + std::to_string(low) + ", " + std::to_string(high) + "]";
  };
  const auto two = [&] {
    const auto first = anyShape(random, depth - 1);
    return "[" + first + ", " + anyShape(random, depth - 1) + "]";
  };
  switch (random.below(depth == 0 ? 3 : 7)) {
    case 0:
      return random.pick(Strings{"a", "ab", "'1'", "'-'", "é"});
    case 1:
      return "{int: " + range(-12, 24, 5) + "}";
    case 2:
      return "{string: aé, length: [" + std::to_string(random.below(2)) + ", 2]}";
    case 3:
      return two();
    case 4:
      return "{one_of: " + two() + "}";
    default:
      break;
  }
  std::string list = "{list: " + anyShape(random, depth - 1);
  list += random.pick(Strings{", length: [0, 2]", ", length: [1, 2]", ", length: 1"});
  list += random.pick(Strings{"", ", separator: ''", ", separator: ', '"});
  list += random.pick(Strings{"", ", length_first: ':'"});
  return list + "}";
}

/// Takes the first simpler input that `fails`, for as long as there is one.
inline std::string shrunk(std::string input,
                          const std::function<Strings(const std::string&)>& simpler,
                          const std::function<bool(const std::string&)>& fails) {
  while (true) {
    const auto candidates = simpler(input);
    const auto failing = std::ranges::find_if(candidates, fails);
    if (failing == candidates.end()) {
      return input;
    }
    input = *failing;
  }
}

}  // namespace grader
