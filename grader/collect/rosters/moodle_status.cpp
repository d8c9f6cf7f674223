#include "grader/collect/rosters/moodle_status.hpp"

#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/base/time/dates.hpp"

namespace grader {

MoodleStatus parseMoodleStatus(std::string_view cell) {
  MoodleStatus status;
  std::vector<std::string> remarks;
  const auto parts = replaced(std::string(cell) + " ", " - ", "\n");
  for (const auto line : lines(parts)) {
    const auto part = trimmed(line);
    const auto lower = asciiLowerCased(std::string(part));
    const auto opens = [&](std::string_view english, std::string_view italian) {
      return lower.starts_with(english) || lower.starts_with(italian);
    };
    if (status.summary.empty() && !part.empty() && part != "-") {
      status.summary = part;
      if (opens("submitted", "consegnat")) {
        status.work = MoodleStatus::Work::Submitted;
      } else if (!opens("no submission", "nessuna consegna")) {
        status.work = MoodleStatus::Work::Other;
      }
    }
    const bool isExtension = opens("extension", "proroga");
    if (isExtension) {
      const auto colon = part.find(": ");
      status.extension = colon == std::string_view::npos ? part : trimmed(part.substr(colon + 1));
    }
    const bool isDraft = opens("draft", "bozza");
    const bool isLate = lower.ends_with(" late") || lower.ends_with(" in ritardo");
    status.isDraft |= isDraft;
    status.isLate |= isLate;
    if (isExtension || isDraft || isLate) {
      remarks.emplace_back(part);
    }
  }
  status.remarks = joined(remarks, "; ");
  return status;
}

std::optional<std::time_t> latestEndOfExtension(const MoodleStatus& status) {
  auto end = clockTimeIn(status.extension);
  if (!end) {
    return std::nullopt;
  }
  constexpr std::chrono::hours westernmostZone(-12);
  end->offset = end->offset.value_or(westernmostZone);
  return TimeZone().instantOf(*end).time_since_epoch().count();
}

}  // namespace grader
