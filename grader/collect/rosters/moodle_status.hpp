#pragma once

#include <ctime>
#include <optional>
#include <string>
#include <string_view>

namespace grader {

/// What the Status column of a worksheet says, in English or Italian.
struct MoodleStatus {
  enum class Work { None, Submitted, Other };

  Work work = Work::None;
  std::string summary;    ///< Such as `Submitted for grading`.
  std::string remarks;    ///< Lateness, an extension or a draft, in Moodle's words.
  std::string extension;  ///< Its end, as written.
  bool isLate = false;
  bool isDraft = false;
};

MoodleStatus parseMoodleStatus(std::string_view cell);

/// The last moment that the extension can mean, since Moodle names no time zone.
std::optional<std::time_t> latestEndOfExtension(const MoodleStatus& status);

}  // namespace grader
