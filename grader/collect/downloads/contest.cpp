#include "grader/collect/downloads/contest.hpp"

#include <sqlite3.h>

#include <map>

#include "grader/base/system/file.hpp"
#include "grader/base/system/temporary_folder.hpp"
#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

std::string columnText(sqlite3_stmt* row, int column) {
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
  return text != nullptr ? std::string(text, sqlite3_column_bytes(row, column)) : "";
}

using SavesByTeam = std::map<std::string, std::map<std::string, HandedFile>>;

SavesByTeam latestSaves(const std::string& database, const std::string& shownName) {
  sqlite3* connection = nullptr;
  sqlite3_open_v2(database.c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
  const std::unique_ptr<sqlite3, decltype(&sqlite3_close)> closer(connection, &sqlite3_close);
  sqlite3_stmt* row = nullptr;
  auto status = sqlite3_prepare_v2(
      connection, "SELECT username, id, code, timestamp FROM userdata ORDER BY rowid", -1, &row,
      nullptr);
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> finisher(row, &sqlite3_finalize);

  SavesByTeam teams;
  while (row != nullptr && (status = sqlite3_step(row)) == SQLITE_ROW) {
    const auto problem = excerpt(columnText(row, 1));
    const std::int64_t time = sqlite3_column_int64(row, 3);
    auto& save = teams[excerpt(columnText(row, 0))][problem];
    if (save.savedAt <= time) {
      save = {.path = "progs/" + problem + ".t", .bytes = columnText(row, 2), .savedAt = time};
    }
  }
  if (status != SQLITE_DONE) {
    throw InputError(
        Message("cannot be read as the contest server's database: {}", sqlite3_errmsg(connection)),
        {shownName});
  }
  return teams;
}

}  // namespace

bool isDatabase(std::string_view bytes) {
  return bytes.starts_with("SQLite format 3");
}

std::vector<HandIn> readContest(const Tree& tree, const std::string& file) {
  // SQLite may write even to read, when a journal is left over. So it only ever sees a copy.
  const TemporaryFolder folder;
  const std::string copy = folder.path() / "database";
  writeFile(copy, tree.read(file));
  for (const auto& node : tree.list(std::string(folderOf(file)))) {
    if (node.path == file + "-wal" || node.path == file + "-journal") {
      writeFile(copy + node.path.substr(file.size()), tree.read(node.path));
    }
  }
  std::vector<HandIn> handIns;
  for (auto& [team, saves] : latestSaves(copy, file)) {
    auto& handIn = handIns.emplace_back(HandIn{{team, team}});
    for (auto& [problem, save] : saves) {
      handIn.files.push_back(std::move(save));
    }
  }
  return handIns;
}

bool isContestProgram(std::string_view path) {
  return fileNameOf(folderOf(path)) == "progs" && path.ends_with(".t");
}

}  // namespace grader
