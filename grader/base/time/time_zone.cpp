#include "grader/base/time/time_zone.hpp"

#include <cctz/time_zone.h>

#include <algorithm>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/pattern.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// `america/new york` as `America/New_York`.
std::string asZonesAreSpelt(std::string_view name) {
  auto spelt = asciiLowerCased(replaced(name, " ", "_"));
  for (std::size_t i = 0; i < spelt.size(); ++i) {
    const bool isCapital = i == 0 || spelt[i - 1] == '/' || spelt[i - 1] == '_' || name.size() <= 3;
    if (isCapital && spelt[i] >= 'a' && spelt[i] <= 'z') {
      spelt[i] = static_cast<char>(spelt[i] - 'a' + 'A');
    }
  }
  return spelt;
}

cctz::time_zone zoneNamed(std::string_view name) {
  // The library would also open a path.
  static const Pattern shape(R"(\A[A-Za-z][-+\w/ ]{0,60}\z)");
  cctz::time_zone zone;
  if (!shape.isIn(name) || (!cctz::load_time_zone(std::string(name), &zone) &&
                            !cctz::load_time_zone(asZonesAreSpelt(name), &zone))) {
    throw InputError(Message("unknown time zone '{}'; expected a name such as Europe/Rome or UTC",
                             excerpt(name, 100)));
  }
  return zone;
}

TimeSpan readingsIn(const cctz::time_zone& zone, std::chrono::local_seconds shown) {
  const auto found = zone.lookup(cctz::civil_second() + shown.time_since_epoch().count());
  return {std::min(found.pre, found.post), std::max(found.pre, found.post)};
}

}  // namespace

TimeZone::TimeZone() : rules_(std::make_shared<cctz::time_zone>()) {}

TimeZone::TimeZone(std::string_view name)
    : rules_(std::make_shared<cctz::time_zone>(zoneNamed(trimmed(name)))) {}

TimeZone TimeZone::local() {
  TimeZone zone;
  zone.rules_ = std::make_shared<cctz::time_zone>(cctz::local_time_zone());
  return zone;
}

TimeSpan TimeZone::spanOf(const ClockTime& time) const {
  const auto zone = time.offset ? cctz::fixed_time_zone(*time.offset) : *rules_;
  if (!time.isDateAlone) {
    return readingsIn(zone, time.shown);
  }
  const auto startOf = [&](std::chrono::local_seconds day) {
    return cctz::convert(cctz::civil_second() + day.time_since_epoch().count(), zone);
  };
  return {startOf(time.shown),
          startOf(time.shown + std::chrono::days(1)) - std::chrono::seconds(1)};
}

Instant TimeZone::instantOf(const ClockTime& time) const {
  const auto [earliest, latest] = spanOf(time);
  if (time.isDateAlone || earliest == latest) {
    return latest;
  }
  const auto written = TimeZone().text(Instant(time.shown.time_since_epoch()));
  if (clockAt(earliest).shown != time.shown) {
    throw InputError(
        Message("there is no {} in {}, as the clocks go forward then", written, rules_->name()));
  }
  throw InputError(Message("{} comes twice in {}, as the clocks go back then; write {} or {}",
                           written, rules_->name(), isoText(clockAt(earliest)),
                           isoText(clockAt(latest))));
}

ClockTime TimeZone::clockAt(Instant instant) const {
  const std::chrono::seconds offset(rules_->lookup(instant).offset);
  return {std::chrono::local_seconds(instant.time_since_epoch() + offset), offset};
}

std::string TimeZone::text(Instant instant) const {
  const bool isWholeMinute = rules_->lookup(instant).cs.second() == 0;
  return cctz::format(isWholeMinute ? "%Y-%m-%d %H:%M" : "%Y-%m-%d %H:%M:%S", instant, *rules_);
}

std::string TimeZone::abbreviationAt(Instant instant) const {
  return rules_->lookup(instant).abbr;
}

}  // namespace grader
