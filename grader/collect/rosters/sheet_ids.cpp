#include "grader/collect/rosters/sheet_ids.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/time/dates.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/rosters/sheet.hpp"

namespace grader {
namespace {

bool spreadsheetsRewrite(std::string_view id) {
  constexpr std::size_t mostDigitsShown = 11;
  if (isAllDigits(id)) {
    return id.size() > mostDigitsShown || (id.size() > 1 && id.front() == '0');
  }
  // Nothing that could end the quotes gets into a formula.
  const auto lower = asciiLowerCased(std::string(id));
  if (lower.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz-/.,: ") != std::string::npos ||
      lower.starts_with('-')) {
    return false;
  }
  const auto parts = nameWords(id);
  return std::ranges::any_of(parts, isAllDigits) &&
         (parseNumber<double>(id) || std::ranges::all_of(parts, [](const std::string& part) {
            return isAllDigits(part) || isMonthName(part);
          }));
}

}  // namespace

bool isAllDigits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string shieldedId(std::string_view id) {
  return spreadsheetsRewrite(id) ? "=\"" + std::string(id) + "\"" : "";
}

std::string unshieldedId(std::string_view cell) {
  if (cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"')) {
    return std::string(cell.substr(2, cell.size() - 3));
  }
  const bool isMarked = cell.starts_with('\'') && cell.find_first_of("0123456789=+-@") == 1;
  return std::string(cell.substr(isMarked ? 1 : 0));
}

bool isRoundedId(std::string_view id) {
  return contains(upperCased(id), "E+") && parseSheetNumber(id);
}

bool isSpreadsheetDate(std::string_view id) {
  const auto dash = id.find('-');
  const auto isDayOrYear = [](std::string_view part) {
    return part.size() <= 2 && isAllDigits(part);
  };
  if (const auto before = id.substr(0, dash), after = id.substr(dash + 1);
      (isMonthName(before) && isDayOrYear(after)) || (isDayOrYear(before) && isMonthName(after))) {
    return true;
  }
  return clockTimeIn(id, DayOrder::DayFirst).has_value();
}

std::string looseId(std::string_view id) {
  // A column of numbers may be shown with decimals.
  const auto whole = id.substr(0, id.find_first_of(".,"));
  const auto decimals = id.substr(whole.size());
  if (isAllDigits(whole) && decimals.size() <= 3 &&
      decimals.find_first_not_of('0', 1) == std::string_view::npos) {
    return std::string(whole.substr(std::min(whole.find_first_not_of('0'), whole.size() - 1)));
  }
  return upperCased(withoutAccents(id));
}

}  // namespace grader
