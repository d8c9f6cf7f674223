#include <algorithm>

#include "grader/languages/native/trials/blame.hpp"
#include "grader/languages/native/trials/blocks.hpp"
#include "grader/languages/native/trials/compared.hpp"
#include "tests/fuzz/target.hpp"

/// The bytes are read as a file of tests, as GCC's log, and as a message of GoogleTest's.
extern "C" int gtestFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto text = fuzz::asText(data, size);

  const native::Blocks blocks(text);
  for (const auto* extents : {&blocks.bodies, &blocks.declarations}) {
    fuzz::require(std::ranges::all_of(*extents,
                                      [&](const native::Extent& each) {
                                        return each.begin <= each.end && each.end <= size;
                                      }),
                  "a block lies within its source");
  }
  for (const auto& blame : native::blamesIn(text)) {
    fuzz::require(!blame.trail.empty(), "a trail ends at its error");
  }
  const auto [expected, got] = native::comparedIn(text);
  fuzz::require(expected.empty() == got.empty(), "both values are given, or neither");
  return 0;
}
