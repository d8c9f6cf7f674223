#include <gmock/gmock.h>

#include "tests/problems/inputs/shapes.hpp"

namespace grader {
namespace {

/// "line:column: message"
std::string refusalOf(const std::string& yaml) {
  try {
    descriptionIn(yaml);
  } catch (const InputError& error) {
    const auto& [message, place, log] = error.diagnostic();
    return std::to_string(place.line) + ":" + std::to_string(place.column) + ": " + message.text();
  }
  return "accepted";
}

TEST(Description, IsAbsentWithoutItsKeys) {
  EXPECT_EQ(descriptionIn("title: Sum"), nullptr);
}

TEST(Description, IsRefusedWithPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"inputs: {strng: ab, length: 1}", "1:10: unknown key 'strng'; did you mean 'string'?"},
      {"inputs: {string: ab}", "1:9: the key 'length' is missing"},
      {"inputs: {length: 2}", "1:9: expected exactly one of the keys int, string, list and one_of"},
      {"inputs: {int: [1, 2], length: 2}", "1:23: 'length' is only for a string or a list"},
      {"inputs: {int: 5}", "1:15: expected the least and the greatest, as in [1, 10]"},
      {"inputs: {int: [9, 1]}", "1:15: the least comes first: write [1, 9]"},
      {"inputs: {int: [0, 1e9]}", "1:19: expected a whole number that fits in 64 bits"},
      {"inputs: {int: [0, 9223372036854775808]}", "1:19: expected a whole number that fits"},
      {"inputs: {string: '', length: 1}", "1:18: expected the symbols"},
      {"inputs: {string: a, length: [-1, 1]}", "1:30: expected a whole number"},
      {"inputs: {one_of: []}", "1:18: this list is empty"},
      {"inputs: ''", "1:9: expected a description of the inputs"},
      {"inputs: {list: a, length: 1, length_first: true}", "1:44: expected the text that follows"},
      {"inputs: {string: ab, length: 3, distinct: true}", "1:30: there are only 2 different"},
      {"inputs: {string: a, length: 99999999999}", "1:29: a length cannot be above 10000000"},
      {"inputs: {list: '', length: 9999999}", "1:9: the items of this list are always empty"},
      {"inputs: {list: {string: a, length: 9999}, length: 9999}", "1:9: this allows an input of"},
      {"generate: [{name: a}]", "1:12: the key 'inputs' is missing"},
      {"generate: [{name: a, inputs: x, cont: 1}]", "1:33: unknown key 'cont'; did you mean"},
      {"generate: [{name: a, inputs: x, count: 0}]", "1:40: expected a count from 1 to 100000"},
      {"inputs: x\ngenerate: [{name: a}, {name: a}]", "2:30: there are two groups named 'a'"},
      {"generate: []", "1:11: expected at least one group"},
  };
  for (const auto& [yaml, refusal] : refusals) {
    EXPECT_THAT(refusalOf(yaml), testing::StartsWith(refusal)) << yaml;
  }
}

}  // namespace
}  // namespace grader
