#include "grader/base/time/dates.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <set>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

// The date is taken out of the text, then the weekday and the small words. What is left must be a
// time of day, or nothing.
namespace grader {
namespace {

namespace chrono = std::chrono;

constexpr std::size_t longestDate = 100;

using CalendarName = std::array<std::string_view, 2>;

constexpr auto monthNames = std::to_array<CalendarName>({{"january", "gennaio"},
                                                         {"february", "febbraio"},
                                                         {"march", "marzo"},
                                                         {"april", "aprile"},
                                                         {"may", "maggio"},
                                                         {"june", "giugno"},
                                                         {"july", "luglio"},
                                                         {"august", "agosto"},
                                                         {"september", "settembre"},
                                                         {"october", "ottobre"},
                                                         {"november", "novembre"},
                                                         {"december", "dicembre"}});

constexpr auto weekdayNames = std::to_array<CalendarName>({{"monday", "lunedi"},
                                                           {"tuesday", "martedi"},
                                                           {"wednesday", "mercoledi"},
                                                           {"thursday", "giovedi"},
                                                           {"friday", "venerdi"},
                                                           {"saturday", "sabato"},
                                                           {"sunday", "domenica"}});

/// Hours east of UTC.
constexpr auto zoneWords = std::to_array<std::pair<std::string_view, int>>(
    {{"z", 0},    {"utc", 0},  {"gmt", 0},  {"wet", 0},  {"west", 1}, {"bst", 1},  {"cet", 1},
     {"cest", 2}, {"eet", 2},  {"eest", 3}, {"ast", -4}, {"edt", -4}, {"est", -5}, {"cdt", -5},
     {"cst", -6}, {"mdt", -6}, {"mst", -7}, {"pdt", -7}, {"pst", -8}, {"aoe", -12}});

/// From 1, or 0 if `word` is none of them. Three letters are enough.
unsigned numberAmong(const auto& names, std::string_view word) {
  const auto found = std::ranges::find_if(names, [&](const CalendarName& name) {
    return word.size() >= 3 && (name[0].starts_with(word) || name[1].starts_with(word));
  });
  return found == names.end() ? 0 : static_cast<unsigned>(found - names.begin()) + 1;
}

/// Like `RE2::PartialMatch`, but what matched leaves the text. The pattern's first group is all of
/// it.
bool takeMatch(std::string& text, const RE2& pattern, auto*... parts) {
  re2::StringPiece whole;
  if (!RE2::PartialMatch(text, pattern, &whole, parts...)) {
    return false;
  }
  text.replace(whole.data() - text.data(), whole.size(), " ");
  return true;
}

struct DayReading {
  chrono::year_month_day day;
  DayOrder order = DayOrder::Unknown;
};

/// Each way to read the date, whether or not there is such a day.
std::vector<DayReading> takeDate(std::string& text) {
  static const RE2 yearFirst(R"((\b(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)\b))");
  // `27-03-01` may start with its year.
  static const RE2 yearLast(R"((\b(\d\d?)([-/.]) ?(\d\d?)(?:[-/.] ?(\d{4})|[/.](\d\d))\b))");
  static const RE2 dayThenName(
      R"((\b(\d\d?)(?:st|nd|rd|th|°|º|\.)?[-/ ]*(?:of )?([a-z]{3,})\.?(?:[-/, ]*(\d{4})|[-/](\d\d))\b))");
  static const RE2 nameThenDay(R"((\b([a-z]{3,})\.? *(\d\d?)(?:st|nd|rd|th)?[, ]+(\d{4})\b))");
  std::string year;
  std::string shortYear;
  std::string word;
  unsigned first = 0;
  unsigned second = 0;
  const auto on = [&](unsigned month, unsigned day) {
    const auto number = parseNumber<int>(year.empty() ? "20" + shortYear : year);
    return chrono::year(number.value_or(0)) / chrono::month(month) / chrono::day(day);
  };
  if (takeMatch(text, yearFirst, &year, &first, &second)) {
    return {{on(first, second)}};
  }
  if (takeMatch(text, dayThenName, &first, &word, &year, &shortYear) ||
      takeMatch(text, nameThenDay, &word, &first, &year)) {
    const auto month = numberAmong(monthNames, word);
    return month == 0 ? std::vector<DayReading>() : std::vector<DayReading>{{on(month, first)}};
  }
  if (!takeMatch(text, yearLast, &first, &word, &second, &year, &shortYear)) {
    return {};
  }
  // No country that writes dots puts the month first.
  if (first == second || word == ".") {
    return {{on(second, first)}};
  }
  return {{on(second, first), DayOrder::DayFirst}, {on(first, second), DayOrder::MonthFirst}};
}

/// Drops the small words too. Returns 0 if no weekday is named.
unsigned takeWeekday(std::string& text) {
  static const RE2 smallWords(R"(\b(?:at|on|the|by|il|del|alle|ore|h)\b|, | - |[()@])");
  RE2::GlobalReplace(&text, smallWords, " ");
  unsigned weekday = 0;
  std::vector<std::string> others;
  for (const auto word : words(text)) {
    const auto number = numberAmong(weekdayNames, word.substr(0, word.find_last_not_of(".'") + 1));
    if (number != 0 && weekday == 0) {
      weekday = number;
    } else {
      others.emplace_back(word);
    }
  }
  text = joined(others, " ");
  return weekday;
}

std::optional<chrono::seconds> offsetNamed(const std::string& text) {
  static const RE2 numeric(R"((?:utc|gmt)? ?([-+])(0?\d|1[0-4])(?::?([0-5]\d))?)");
  std::string sign;
  int hours = 0;
  std::string minutes;
  if (RE2::FullMatch(text, numeric, &sign, &hours, &minutes)) {
    const auto size = chrono::hours(hours) + chrono::minutes(parseNumber<int>(minutes).value_or(0));
    return sign == "-" ? -size : size;
  }
  for (const auto& [word, east] : zoneWords) {
    if (word == text) {
      return chrono::hours(east);
    }
  }
  return std::nullopt;
}

struct WrittenTime {
  std::vector<DayReading> days;
  unsigned weekday = 0;
  std::optional<chrono::seconds> timeOfDay;
  std::string zone;
};

/// Nothing unless all of the text is understood.
std::optional<WrittenTime> partsOfDate(std::string_view written) {
  static const RE2 isoSeparator(R"((\d)t(\d))");
  static const RE2 clock(
      R"((^(\d\d?)(?:[:.]([0-5]\d)(?:[:.]([0-5]\d)(?:[.,]\d+)?)?)? ?(?:([ap])\.? ?m\b\.?)?))");
  if (written.size() > longestDate) {
    return std::nullopt;
  }
  auto text = asciiLowerCased(withoutAccents(replaced(withPlainSpaces(written), "−", "-"))) + " ";
  RE2::Replace(&text, isoSeparator, R"(\1 \2)");
  const bool namesAnHour = contains(text, "ore ") || contains(text, "alle ");
  WrittenTime time{takeDate(text)};
  time.weekday = takeWeekday(text);
  int hour = 0;
  std::string minute;
  std::string second;
  std::string half;
  if (takeMatch(text, clock, &hour, &minute, &second, &half)) {
    if (half.empty() ? minute.empty() && !namesAnHour : hour > 12) {
      return std::nullopt;
    }
    time.timeOfDay = chrono::hours(half.empty() ? hour : (hour % 12) + (half == "p" ? 12 : 0)) +
                     chrono::minutes(parseNumber<int>(minute).value_or(0)) +
                     chrono::seconds(parseNumber<int>(second).value_or(0));
  }
  time.zone = trimmed(text);
  const bool isWhole = !time.days.empty() && (time.zone.empty() || offsetNamed(time.zone)) &&
                       time.timeOfDay.value_or(chrono::seconds(0)) <= chrono::hours(24);
  // In `2027-03-01-10`, what follows the date is no offset.
  const bool hasStrayNumber = !time.timeOfDay && time.zone.find_first_of("+-") == 0;
  return isWhole && !hasStrayNumber ? std::optional(time) : std::nullopt;
}

bool isRealDay(const DayReading& reading) {
  return reading.day.ok() && reading.day.year() >= chrono::year(1900) &&
         reading.day.year() < chrono::year(2999);
}

std::string dayText(const DayReading& reading) {
  return isoText({.shown = chrono::local_days(reading.day), .isDateAlone = true});
}

chrono::local_days onlyDayOf(WrittenTime time, DayOrder order, std::string_view text) {
  auto& days = time.days;
  std::erase_if(days, [](const DayReading& one) { return !isRealDay(one); });
  if (days.empty()) {
    throw InputError(Message("'{}' is not a day of the calendar", text));
  }
  if (days.size() > 1 && order != DayOrder::Unknown) {
    std::erase_if(days, [&](const DayReading& one) { return one.order != order; });
  }
  std::erase_if(days, [&](const DayReading& one) {
    return time.weekday != 0 &&
           chrono::weekday(chrono::local_days(one.day)).iso_encoding() != time.weekday;
  });
  if (days.empty()) {
    throw InputError(Message("in '{}', the day of the week does not fit the date", text));
  }
  if (days.size() > 1) {
    throw InputError(
        Message("'{}' is ambiguous: write {} or {}", text, dayText(days[0]), dayText(days[1])));
  }
  return chrono::local_days(days.front().day);
}

}  // namespace

DayOrder dayOrderOf(const std::vector<std::string>& texts) {
  std::set<DayOrder> shown;
  for (const auto& text : texts) {
    const auto days = partsOfDate(trimmed(text)).value_or(WrittenTime()).days;
    if (days.size() > 1 && std::ranges::count_if(days, isRealDay) == 1) {
      shown.insert(std::ranges::find_if(days, isRealDay)->order);
    }
  }
  return shown.size() == 1 ? *shown.begin() : DayOrder::Unknown;
}

ClockTime parseClockTime(std::string_view text, DayOrder order) {
  const auto quoted = excerpt(trimmed(text), longestDate);
  const auto time = partsOfDate(trimmed(text));
  if (!time) {
    throw InputError(
        Message("'{}' cannot be read as a date; write it like 2027-03-01 23:59", quoted));
  }
  return {onlyDayOf(*time, order, quoted) + time->timeOfDay.value_or(chrono::seconds(0)),
          offsetNamed(time->zone), !time->timeOfDay};
}

std::optional<ClockTime> clockTimeIn(std::string_view text, DayOrder order) try {
  return parseClockTime(text, order);
} catch (const InputError&) {
  return std::nullopt;
}

Instant parseDeadline(std::string_view text, const TimeZone& zone, DayOrder order) {
  const auto instant = zone.instantOf(parseClockTime(text, order));
  // People write CET all the year round, and mean what their clocks show.
  const auto word = upperCased(partsOfDate(trimmed(text)).value_or(WrittenTime()).zone);
  const auto inForce = zone.abbreviationAt(instant);
  if (word != inForce && (word == zone.abbreviationAt(instant + chrono::days(182)) ||
                          word == zone.abbreviationAt(instant + chrono::days(91)) ||
                          word == zone.abbreviationAt(instant - chrono::days(91)))) {
    throw InputError(Message("'{}' is ambiguous: the clocks show {} then, not {}", trimmed(text),
                             inForce, word));
  }
  return instant;
}

bool isMonthName(std::string_view word) {
  return numberAmong(monthNames, asciiLowerCased(std::string(trimmed(word)))) != 0;
}

}  // namespace grader
