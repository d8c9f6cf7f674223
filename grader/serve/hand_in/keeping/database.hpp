#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "grader/base/system/file_tree.hpp"
#include "grader/serve/hand_in/keeping/ledger.hpp"

namespace SQLite {
class Database;
}

namespace grader::serve::hand_in {

/// The ledger and every version's files, in SQLite. A change is on the disk, whole, when its call
/// returns; otherwise it throws InputError. Threads may share one, but processes may not.
///
/// It also knows whose folders may lag behind it, so that they are put right after a crash.
class Database {
 public:
  explicit Database(std::filesystem::path file);
  ~Database();

  Ledger ledger();
  FileTree filesOf(std::int64_t version);

  /// Gives the version its number. `sender` is added if new, and `student` now lags.
  void add(Version& version, const FileTree& files, const Sender& sender,
           const std::string& student);

  /// Adds or replaces the senders.
  void save(const std::vector<Sender>& senders, const std::set<std::string>& nowLagging);
  void setReleased(bool isReleased);

  std::set<std::string> lagging();
  void noteCaughtUp(const std::string& student);

 private:
  template <typename Work>
  auto use(const Work& work);
  void put(const Sender& sender);
  void noteLagging(const std::string& student);

  std::filesystem::path file_;
  std::mutex using_;
  std::unique_ptr<SQLite::Database> sqlite_;
};

}  // namespace grader::serve::hand_in
