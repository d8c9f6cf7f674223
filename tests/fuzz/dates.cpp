#include "grader/base/time/dates.hpp"

#include "tests/fuzz/target.hpp"

extern "C" int datesFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto text = fuzz::asText(data, size);
  if (const auto time = clockTimeIn(text, DayOrder::DayFirst)) {
    fuzz::require(clockTimeIn(isoText(*time)) == time, "a stored time is read back as it was");
    const auto [earliest, latest] = TimeZone("Europe/Rome").spanOf(*time);
    fuzz::require(earliest <= latest, "a time means at least one moment");
    const auto unaided = clockTimeIn(text);
    fuzz::require(!unaided || unaided == time, "an order settles only what is ambiguous");
  }
  return 0;
}
