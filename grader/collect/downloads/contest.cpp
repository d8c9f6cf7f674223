#include "grader/collect/downloads/contest.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <map>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

using SavesByTeam = std::map<std::string, std::map<std::string, HandedFile>>;

SavesByTeam latestSaves(const std::string& database, const std::string& shownName) try {
  const SQLite::Database connection(database, SQLite::OPEN_READWRITE);
  SQLite::Statement row(connection,
                        "SELECT username, id, code, timestamp FROM userdata ORDER BY rowid");
  SavesByTeam teams;
  while (row.executeStep()) {
    const auto problem = excerpt(row.getColumn(1).getString());
    const auto time = row.getColumn(3).getInt64();
    auto& save = teams[excerpt(row.getColumn(0).getString())][problem];
    if (save.savedAt <= time) {
      save = {.path = "progs/" + problem + ".t",
              .bytes = row.getColumn(2).getString(),
              .savedAt = time};
    }
  }
  return teams;
} catch (const SQLite::Exception& error) {
  throw InputError(Message("cannot be read as the contest server's database: {}", error.what()),
                   {shownName});
}

}  // namespace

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
