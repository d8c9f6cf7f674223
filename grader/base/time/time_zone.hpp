#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "grader/base/time/clock_time.hpp"

namespace cctz {
class time_zone;
}

namespace grader {

/// The first and the last moment that a written time can mean.
struct TimeSpan {
  Instant earliest;
  Instant latest;
};

class TimeZone {
 public:
  /// UTC.
  TimeZone();

  /// Such as `Europe/Rome`. Throws InputError, with no place.
  explicit TimeZone(std::string_view name);

  /// This computer's, or that of `TZ`.
  static TimeZone local();

  /// More than one moment for a date alone, and for a time that the clock change skips or repeats.
  TimeSpan spanOf(const ClockTime& time) const;

  /// A date alone is its last second. Throws InputError, with no place, for a time that the clock
  /// change skips or repeats.
  Instant instantOf(const ClockTime& time) const;

  /// What clocks here show, with their offset.
  ClockTime clockAt(Instant instant) const;

  /// `2027-03-01 23:59`, with the seconds unless they are 0.
  std::string text(Instant instant) const;

  /// `CET`, or `+04` where there is no such word.
  std::string abbreviationAt(Instant instant) const;

 private:
  std::shared_ptr<const cctz::time_zone> rules_;
};

}  // namespace grader
