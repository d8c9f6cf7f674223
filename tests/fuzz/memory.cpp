#include "grader/languages/native/memory_report.hpp"
#include "tests/fuzz/target.hpp"

/// The bytes are the report of a memory check, to which a student's program could add.
extern "C" int memoryFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto report = "<call/>" + std::string(fuzz::asText(data, size));
  for (const auto& finding : native::findingsIn(report, {.bounds = true, .leaks = true})) {
    fuzz::require(!finding || (!finding->cause.empty() && !finding->places.empty()),
                  "a finding has a cause and a place");
  }
  for (const auto& finding : native::findingsIn(report, {})) {
    fuzz::require(!finding, "nothing is found that was not asked for");
  }
  return 0;
}
