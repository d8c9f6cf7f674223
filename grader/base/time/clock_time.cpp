#include "grader/base/time/clock_time.hpp"

#include <cctz/time_zone.h>

namespace grader {

Instant currentInstant() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

ClockTime inUtc(Instant instant) {
  return {std::chrono::local_seconds(instant.time_since_epoch()), std::chrono::seconds(0)};
}

std::string isoText(const ClockTime& time) {
  const auto offset = time.offset.value_or(std::chrono::seconds(0));
  std::string format = time.isDateAlone ? "%E4Y-%m-%d" : "%E4Y-%m-%dT%H:%M:%S";
  if (time.offset && time.isDateAlone) {
    format += " UTC%Ez";  // ISO 8601 gives a date no offset.
  } else if (time.offset) {
    format += offset.count() == 0 ? "Z" : "%Ez";
  }
  return cctz::format(format, Instant(time.shown.time_since_epoch() - offset),
                      cctz::fixed_time_zone(offset));
}

}  // namespace grader
