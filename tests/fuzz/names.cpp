#include <algorithm>

#include "grader/collect/matching/name_index.hpp"
#include "tests/fuzz/target.hpp"

/// The first line is a file's name, and the rest is one more alias of a problem.
extern "C" int namesFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto bytes = fuzz::asText(data, size);
  const auto stem = bytes.substr(0, bytes.find('\n'));
  const Problem dadi{.id = "dadi", .number = 7, .aliases = {"es7", "i-dadi"}};
  const Problem dice{.id = "dice-421", .aliases = {"421", std::string(bytes.substr(stem.size()))}};
  const Problem mastermind{.id = "mastermind", .solutionName = "MasterMind"};
  const NameIndex index({&dadi, &dice, &mastermind});

  auto found = index.find(stem).problems;
  std::ranges::sort(found);
  fuzz::require(std::ranges::adjacent_find(found) == found.end(), "no problem is found twice");
  fuzz::require(index.find("dadi").problems == std::vector{&dadi}, "no alias takes over an id");
  return 0;
}
