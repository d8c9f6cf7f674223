#include "grader/explain/output/format.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "tests/fuzz/target.hpp"

/// The first line is a literal, and the rest is an output that it may have printed.
extern "C" int formatFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto bytes = fuzz::asText(data, size);
  const auto literal = bytes.substr(0, bytes.find('\n'));
  const auto output = bytes.substr(std::min(literal.size() + 1, bytes.size()));
  for (const auto marking : {Marking::None, Marking::Percent, Marking::Braces}) {
    const auto format = parseFormat(literal, marking);
    fuzz::require(format.texts.size() == format.slots.size() + 1, "a text is beside each slot");
    const auto spelt = parseFormat(format.spell(output, '"'), marking);
    fuzz::require(spelt.slots.empty() && spelt.texts.front() == output, "a spelling reads back");
    if (const auto bounds = format.match(output, 0)) {
      fuzz::require(std::ranges::is_sorted(*bounds) && bounds->back() <= output.size(),
                    "a match goes forward, within the output");
    }
  }
  return 0;
}
