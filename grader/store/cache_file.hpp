#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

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
  struct Connection;

  void use(const std::function<void(Connection&)>& work);

  std::filesystem::path path_;
  std::mutex lock_;
  std::unique_ptr<Connection> connection_;
  bool rebuilt_ = false;
};

}  // namespace grader
