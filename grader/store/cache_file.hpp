#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

namespace grader {

/// Bytes by key, in SQLite. It never fails and never lies: what is damaged is forgotten, and what
/// cannot be written is just not kept. One process uses it at a time; its threads may share it.
class CacheFile {
 public:
  explicit CacheFile(std::filesystem::path path);
  ~CacheFile();

  std::optional<std::string> find(const std::string& key);

  /// Once this returns, the bytes survive the process being killed.
  void keep(const std::string& key, const std::string& bytes);

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  int open();
  void close();
  void rebuildIfDamaged(int status);

  std::filesystem::path path_;
  std::mutex lock_;
  sqlite3* database_ = nullptr;
  Statement select_;
  Statement insert_;
  bool rebuilt_ = false;
};

}  // namespace grader
