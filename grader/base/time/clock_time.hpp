#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace grader {

/// A moment, the same everywhere.
using Instant = std::chrono::sys_seconds;

Instant currentInstant();

/// A time as it was written. Without an offset, it takes a TimeZone to make an Instant of it.
struct ClockTime {
  std::chrono::local_seconds shown;
  std::optional<std::chrono::seconds> offset;  ///< East of UTC.
  bool isDateAlone = false;

  bool operator==(const ClockTime&) const = default;
};

ClockTime inUtc(Instant instant);

/// `2027-03-01`, `2027-03-01T23:59:00`, `2027-03-01T23:59:00+01:00` or `2027-03-01T22:59:00Z`.
std::string isoText(const ClockTime& time);

}  // namespace grader
