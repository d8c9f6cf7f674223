#include "grader/store/cache_file.hpp"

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

void bindText(sqlite3_stmt* statement, int index, const std::string& text) {
  sqlite3_bind_text64(statement, index, text.data(), text.size(), nullptr, SQLITE_UTF8);
}

std::string columnText(sqlite3_stmt* statement, int index) {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, index));
  return bytes != nullptr ? std::string(bytes, sqlite3_column_bytes(statement, index)) : "";
}

}  // namespace

CacheFile::CacheFile(std::filesystem::path path)
    : path_(std::move(path)),
      select_(nullptr, sqlite3_finalize),
      insert_(nullptr, sqlite3_finalize) {
  rebuildIfDamaged(open());
}

CacheFile::~CacheFile() {
  close();
}

int CacheFile::open() {
  int status =
      sqlite3_open_v2(path_.c_str(), &database_,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  status = status == SQLITE_OK ? sqlite3_exec(database_, setUp, nullptr, nullptr, nullptr) : status;
  for (const auto& [statement, sql] :
       {std::pair(&select_, "SELECT checksum, bytes FROM entries WHERE key = ?"),
        std::pair(&insert_, "REPLACE INTO entries VALUES (?, ?, ?)")}) {
    sqlite3_stmt* prepared = nullptr;
    status =
        status == SQLITE_OK ? sqlite3_prepare_v2(database_, sql, -1, &prepared, nullptr) : status;
    statement->reset(prepared);
  }
  return status;
}

void CacheFile::close() {
  select_.reset();
  insert_.reset();
  sqlite3_close(std::exchange(database_, nullptr));
}

void CacheFile::rebuildIfDamaged(int status) {
  const bool damaged = status == SQLITE_CORRUPT || status == SQLITE_NOTADB ||
                       status == SQLITE_ERROR || status == SQLITE_READONLY;
  if (!damaged || std::exchange(rebuilt_, true)) {
    return;
  }
  close();
  for (const auto* suffix : {"", "-wal", "-journal"}) {
    std::error_code ignored;
    std::filesystem::remove(path_.string() + suffix, ignored);
  }
  open();
}

std::optional<std::string> CacheFile::find(const std::string& key) {
  std::string checksum;
  std::string bytes;
  if (const std::lock_guard lock(lock_); select_) {
    bindText(select_.get(), 1, key);
    const int status = sqlite3_step(select_.get());
    if (status == SQLITE_ROW) {
      checksum = columnText(select_.get(), 0);
      bytes = columnText(select_.get(), 1);
    }
    sqlite3_reset(select_.get());
    rebuildIfDamaged(status);
  }
  return checksum == checksumOf(key, bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

void CacheFile::keep(const std::string& key, const std::string& bytes) {
  const auto checksum = checksumOf(key, bytes);
  if (const std::lock_guard lock(lock_); insert_) {
    bindText(insert_.get(), 1, key);
    bindText(insert_.get(), 2, checksum);
    sqlite3_bind_blob64(insert_.get(), 3, bytes.data(), bytes.size(), nullptr);
    const int status = sqlite3_step(insert_.get());
    sqlite3_reset(insert_.get());
    rebuildIfDamaged(status);
  }
}

}  // namespace grader
