#include "grader/serve/marking/history.hpp"

#include <fstream>
#include <string>
#include <system_error>

#include <nlohmann/json.hpp>

#include "grader/base/system/durable_file.hpp"
#include "grader/base/system/file.hpp"

namespace grader::serve::marking {
namespace {

using nlohmann::json;

json jsonOf(const MarkEntry& entry) {
  const auto& mark = entry.mark;
  json stored{{"files", entry.files}, {"reason", mark.reason},  {"rubric", mark.rubric},
              {"work", mark.work},    {"left", entry.leftAsIs}, {"comments", json::array()}};
  if (mark.score) {
    stored["score"] = *mark.score;
  }
  if (mark.change) {
    stored["change"] = *mark.change;
  }
  for (const auto& [file, line, text] : mark.comments) {
    stored["comments"].push_back({{"file", file}, {"line", line}, {"text", text}});
  }
  return stored;
}

MarkEntry entryFrom(const json& stored) {
  MarkEntry entry;
  auto& mark = entry.mark;
  stored.at("files").get_to(entry.files);
  stored.at("left").get_to(entry.leftAsIs);
  stored.at("reason").get_to(mark.reason);
  stored.at("rubric").get_to(mark.rubric);
  stored.at("work").get_to(mark.work);
  if (stored.contains("score")) {
    mark.score = stored.at("score").get<double>();
  }
  if (stored.contains("change")) {
    mark.change = stored.at("change").get<double>();
  }
  for (const auto& comment : stored.at("comments")) {
    mark.comments.push_back({comment.at("file"), comment.at("line"), comment.at("text")});
  }
  return entry;
}

Action actionFrom(const json& stored) {
  Action action{.undoes = stored.at("undoes"), .time = stored.at("time")};
  stored.at("title").get_to(action.title.pattern);
  stored.at("values").get_to(action.title.values);
  for (const auto& change : stored.at("changes")) {
    action.changes.push_back({{change.at("student"), change.at("problem")},
                              entryFrom(change.at("before")),
                              entryFrom(change.at("after"))});
  }
  return action;
}

}  // namespace

const std::vector<Action>& History::actions() {
  std::error_code absent;
  const auto size = file_size(file_, absent);
  if (absent || size < bytesRead_) {
    actions_.clear();
    bytesRead_ = 0;
  }
  if (absent || size == bytesRead_) {
    return actions_;
  }
  std::ifstream file(file_, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(bytesRead_));
  for (std::string line; std::getline(file, line) && !file.eof();) {
    bytesRead_ += line.size() + 1;
    try {
      actions_.push_back(actionFrom(json::parse(line)));
    } catch (const json::exception&) {
      continue;
    }
  }
  return actions_;
}

void History::add(const Action& action) {
  json stored{{"title", action.title.pattern},
              {"values", action.title.values},
              {"undoes", action.undoes},
              {"time", action.time},
              {"changes", json::array()}};
  for (const auto& [id, before, after] : action.changes) {
    stored["changes"].push_back({{"student", id.student},
                                 {"problem", id.problem},
                                 {"before", jsonOf(before)},
                                 {"after", jsonOf(after)}});
  }
  actions();
  std::error_code absent;
  const bool endsWithCutLine = file_size(file_, absent) > bytesRead_ && !absent;
  std::ofstream file(file_, std::ios::binary | std::ios::app);
  file << (endsWithCutLine ? "\n" : "")
       << stored.dump(-1, ' ', false, json::error_handler_t::replace) << '\n';
  file.close();
  if (!file) {
    throwIfUnwritten(lastSystemError(), file_);
  }
  syncToDisk(file_);
}

}  // namespace grader::serve::marking
