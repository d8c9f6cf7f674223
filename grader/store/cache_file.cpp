#include "grader/store/cache_file.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <utility>

#include "grader/base/system/digest.hpp"

namespace grader {
namespace {

// Exclusive, so that the write-ahead log needs no shared memory and works on a network disk.
// Unsynchronised, since a crash of the machine can only cost entries: each has its own checksum.
constexpr const char* setUp = R"(
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = OFF;
  CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, checksum TEXT, bytes BLOB);
)";

std::string checksumOf(const std::string& key, const std::string& bytes) {
  return Digest().add(key).add(bytes).hex();
}

SQLite::Database openDatabase(const std::string& path) {
  SQLite::Database database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  database.exec(setUp);
  return database;
}

}  // namespace

struct CacheFile::Connection {
  SQLite::Database database;
  SQLite::Statement select{database, "SELECT checksum, bytes FROM entries WHERE key = ?"};
  SQLite::Statement insert{database, "REPLACE INTO entries VALUES (?, ?, ?)"};
};

CacheFile::CacheFile(std::filesystem::path path) : path_(std::move(path)) {
  use([](Connection& /*opened*/) {});
}

CacheFile::~CacheFile() = default;

void CacheFile::use(const std::function<void(Connection&)>& work) {
  const std::lock_guard lock(lock_);
  try {
    if (!connection_) {
      connection_ = std::make_unique<Connection>(openDatabase(path_));
    }
    work(*connection_);
  } catch (const SQLite::Exception& error) {
    connection_.reset();
    const int code = error.getErrorCode();
    const bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR ||
                         code == SQLITE_READONLY;
    if (damaged && !std::exchange(rebuilt_, true)) {
      for (const auto* suffix : {"", "-wal", "-journal"}) {
        std::error_code ignored;
        std::filesystem::remove(path_.string() + suffix, ignored);
      }
    }
  }
}

std::optional<std::string> CacheFile::find(const std::string& key) {
  std::string checksum;
  std::string bytes;
  use([&](Connection& open) {
    open.select.bind(1, key);
    if (open.select.executeStep()) {
      checksum = open.select.getColumn(0).getString();
      bytes = open.select.getColumn(1).getString();
    }
    open.select.reset();
  });
  return checksum == checksumOf(key, bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

void CacheFile::keep(const std::string& key, const std::string& bytes) {
  const auto checksum = checksumOf(key, bytes);
  use([&](Connection& open) {
    open.insert.bind(1, key);
    open.insert.bind(2, checksum);
    open.insert.bindNoCopy(3, bytes.data(), static_cast<int>(bytes.size()));
    open.insert.exec();
    open.insert.reset();
  });
}

}  // namespace grader
