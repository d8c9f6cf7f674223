#include "grader/collect/rosters/dates.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

/// The C library knows Italian only where that locale is installed.
std::string withEnglishMonths(std::string_view date) {
  constexpr auto months = std::to_array<std::array<std::string_view, 2>>({{"gennaio", "jan"},
                                                                          {"febbraio", "feb"},
                                                                          {"marzo", "mar"},
                                                                          {"aprile", "apr"},
                                                                          {"maggio", "may"},
                                                                          {"giugno", "jun"},
                                                                          {"luglio", "jul"},
                                                                          {"agosto", "aug"},
                                                                          {"settembre", "sep"},
                                                                          {"ottobre", "oct"},
                                                                          {"novembre", "nov"},
                                                                          {"dicembre", "dec"}});
  auto text = asciiLowerCased(withPlainSpaces(date));
  for (const auto& [italian, english] : months) {
    text = replaced(replaced(text, italian, english), italian.substr(0, 3), english);
  }
  return text;
}

std::optional<std::tm> readDate(std::string_view date, std::initializer_list<const char*> formats) {
  const auto text = withEnglishMonths(trimmed(date));
  for (const auto* format : formats) {
    std::tm parts{};
    if (strptime(text.c_str(), format, &parts) == text.c_str() + text.size()) {
      return parts;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::time_t> latestReadingOf(std::string_view moodleDate) {
  constexpr std::time_t lastZoneLag = 12 * 60 * 60;
  const auto afterWeekday = moodleDate.substr(moodleDate.find(',') + 1);
  auto parts = readDate(afterWeekday, {"%d %B %Y, %I:%M %p", "%d %B %Y, %H:%M",
                                       "%B %d, %Y, %I:%M %p", "%B %d, %Y, %H:%M"});
  // A year of two digits would be read as one of antiquity.
  return parts && parts->tm_year > 0 ? std::optional(timegm(&*parts) + lastZoneLag) : std::nullopt;
}

bool isMonthName(std::string_view word) {
  return readDate(word, {"%B", "sept"}).has_value();
}

bool isSpreadsheetDate(std::string_view text) {
  return readDate(text, {"%d-%b", "%b-%y", "%d-%b-%y", "%d/%m/%Y", "%m/%d/%Y", "%Y-%m-%d"})
      .has_value();
}

}  // namespace grader
