#include "grader/exchange/moodle/push_record.hpp"

#include <fstream>

#include <nlohmann/json.hpp>

#include "grader/base/system/durable_file.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SentBefore, grades, comments, whole, changedAt)

PushRecord::PushRecord(const std::filesystem::path& reports, std::string assignmentAddress)
    : file_(privateFolderOf(reports) / "pushed.json"), address_(std::move(assignmentAddress)) {
  try {
    nlohmann::json::parse(std::ifstream(file_)).get_to(sent_);
  } catch (const nlohmann::json::exception&) {
    sent_.clear();
  }
}

std::string PushRecord::keyOf(std::int64_t user) const {
  return address_ + "&userid=" + std::to_string(user);
}

SentBefore PushRecord::of(std::int64_t user) const {
  const auto found = sent_.find(keyOf(user));
  return found != sent_.end() ? found->second : SentBefore();
}

void PushRecord::set(std::int64_t user, SentBefore sent) {
  sent_[keyOf(user)] = std::move(sent);
}

void PushRecord::save() const {
  writeFileDurably(
      file_, nlohmann::json(sent_).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace grader
