#include "grader/exchange/moodle/replies.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/pasted_text.hpp"

namespace grader::moodle {
namespace {

using nlohmann::json;

void addFilesOf(const json& plugin, std::vector<MoodleFile>& files) {
  for (const auto& area : partAt(plugin, "fileareas")) {
    for (const auto& file : partAt(area, "files")) {
      files.push_back({textAt(file, "filepath"), textAt(file, "filename"), textAt(file, "fileurl"),
                       static_cast<std::uint64_t>(wholeAt(file, "filesize")),
                       wholeAt(file, "timemodified")});
    }
  }
}

std::string sourceIn(const json& field) {
  constexpr int html = 1;
  const auto written = textAt(field, "text");
  const auto text = wholeAt(field, "format") == html ? pastedSource(written, false) : written;
  return trimmed(text).empty() ? "" : text;
}

}  // namespace

const json& partAt(const json& object, const char* key) {
  static const json nothing;
  return object.contains(key) ? object[key] : nothing;
}

std::string textAt(const json& object, const char* key) {
  const auto& part = partAt(object, key);
  return part.is_string() ? part.get<std::string>() : "";
}

double numberAt(const json& object, const char* key) {
  const auto& part = partAt(object, key);
  return part.is_number() ? part.get<double>()
                          : parseNumber<double>(textAt(object, key)).value_or(0);
}

std::int64_t wholeAt(const json& object, const char* key) {
  const auto& part = partAt(object, key);
  return part.is_number_integer() ? part.get<std::int64_t>()
                                  : parseNumber<std::int64_t>(textAt(object, key)).value_or(0);
}

bool flagAt(const json& object, const char* key) {
  return partAt(object, key) == true || wholeAt(object, key) != 0;
}

std::string titleAt(const json& object, const char* key) {
  return excerpt(trimmed(pastedSource(textAt(object, key), false)));
}

MoodleWork workIn(const json& submission) {
  MoodleWork work{wholeAt(submission, "attemptnumber"), textAt(submission, "status") == "submitted",
                  wholeAt(submission, "timemodified")};
  for (const auto& plugin : partAt(submission, "plugins")) {
    addFilesOf(plugin, work.files);
    for (const auto& field : partAt(plugin, "editorfields")) {
      work.text += textAt(plugin, "type") == "onlinetext" ? sourceIn(field) : "";
    }
  }
  std::ranges::stable_sort(work.files, {},
                           [](const MoodleFile& file) { return file.folder + file.name; });
  return work;
}

MoodleGrade gradeIn(const json& grade) {
  // No grade is -1, or empty.
  const auto points = partAt(grade, "grade").is_number()
                          ? numberAt(grade, "grade")
                          : parseNumber<double>(textAt(grade, "grade")).value_or(-1);
  return {points >= 0 ? std::optional(points) : std::nullopt, wholeAt(grade, "attemptnumber"),
          wholeAt(grade, "timemodified"), wholeAt(grade, "grader") > 0};
}

MoodleFeedback feedbackIn(const json& feedback) {
  MoodleFeedback found;
  for (const auto& plugin : partAt(feedback, "plugins")) {
    const auto& fields = partAt(plugin, "editorfields");
    if (textAt(plugin, "type") == "file") {
      addFilesOf(plugin, found.files);
    } else if (textAt(plugin, "type") == "comments" && !fields.empty()) {
      found.comment = textAt(fields.front(), "text");
      found.commentFormat = wholeAt(fields.front(), "format");
    }
  }
  return found;
}

}  // namespace grader::moodle
