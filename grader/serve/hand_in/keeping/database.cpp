#include "grader/serve/hand_in/keeping/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include <map>
#include <utility>

#include "grader/base/text/diagnostic.hpp"

namespace grader::serve::hand_in {
namespace {

// Exclusive, which keeps a second server out, and needs no shared memory on a full or network disk.
constexpr const char* schema = R"(
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  BEGIN EXCLUSIVE;
  CREATE TABLE IF NOT EXISTS senders (id TEXT PRIMARY KEY, secret TEXT, name TEXT,
    name_is_typed INTEGER, platform_id TEXT, email TEXT, ruling INTEGER, same_as TEXT) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS versions (number INTEGER PRIMARY KEY, sender TEXT, problem TEXT,
    time INTEGER, notes TEXT, bytes INTEGER);
  CREATE TABLE IF NOT EXISTS options (version INTEGER, name TEXT, value TEXT);
  CREATE TABLE IF NOT EXISTS files (version INTEGER, name TEXT, bytes BLOB,
    PRIMARY KEY (version, name));
  CREATE TABLE IF NOT EXISTS lagging (student TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS released (yes INTEGER PRIMARY KEY);
  COMMIT;
)";

template <typename... Values>
void execute(const SQLite::Database& sqlite, const char* sql, const Values&... values) {
  SQLite::Statement statement(sqlite, sql);
  SQLite::bind(statement, values...);
  statement.exec();
}

/// A change that waits for the disk.
SQLite::Transaction durably(SQLite::Database& sqlite) {
  sqlite.exec("PRAGMA synchronous = FULL");
  return SQLite::Transaction(sqlite);
}

}  // namespace

template <typename Work>
auto Database::use(const Work& work) try {
  const std::lock_guard lock(using_);
  return work();
} catch (const SQLite::Exception& error) {
  throw InputError(error.getErrorCode() == SQLITE_BUSY
                       ? Message("is in use by another `grader serve`")
                       : Message("cannot be written: {}", error.what()),
                   {file_});
}

Database::Database(std::filesystem::path file) : file_(std::move(file)) {
  use([&] {
    sqlite_ = std::make_unique<SQLite::Database>(file_.string(),
                                                 SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    sqlite_->exec(schema);
  });
}

Database::~Database() = default;

Ledger Database::ledger() {
  return use([&] {
    Ledger ledger{.isReleased = sqlite_->execAndGet("SELECT count(*) FROM released").getInt() > 0};
    for (SQLite::Statement row(*sqlite_, "SELECT * FROM senders"); row.executeStep();) {
      const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
      ledger.senders[text("id")] = {.id = text("id"),
                                    .secret = text("secret"),
                                    .name = text("name"),
                                    .nameIsTyped = row.getColumn("name_is_typed").getInt() != 0,
                                    .platformId = text("platform_id"),
                                    .email = text("email"),
                                    .ruling = static_cast<Ruling>(row.getColumn("ruling").getInt()),
                                    .sameAs = text("same_as")};
    }
    std::map<std::int64_t, Options> options;
    for (SQLite::Statement row(*sqlite_, "SELECT * FROM options"); row.executeStep();) {
      options[row.getColumn("version").getInt64()].emplace(row.getColumn("name").getString(),
                                                           row.getColumn("value").getString());
    }
    for (SQLite::Statement row(*sqlite_, "SELECT * FROM versions ORDER BY number");
         row.executeStep();) {
      const auto number = row.getColumn("number").getInt64();
      const auto sender = row.getColumn("sender").getString();
      ledger.versions[sender].push_back(
          {.number = number,
           .sender = sender,
           .problem = row.getColumn("problem").getString(),
           .time = Instant(std::chrono::seconds(row.getColumn("time").getInt64())),
           .notes = row.getColumn("notes").getString(),
           .options = options[number],
           .bytes = row.getColumn("bytes").getUInt()});
    }
    return ledger;
  });
}

FileTree Database::filesOf(std::int64_t version) {
  return use([&] {
    SQLite::Statement row(*sqlite_, "SELECT name, bytes FROM files WHERE version = ?");
    row.bind(1, version);
    FileTree files;
    while (row.executeStep()) {
      files[row.getColumn(0).getString()] = row.getColumn(1).getString();
    }
    return files;
  });
}

void Database::add(Version& version, const FileTree& files, const Sender& sender,
                   const std::string& student) {
  use([&] {
    auto change = durably(*sqlite_);
    put(sender);
    execute(*sqlite_, "INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?)", version.sender,
            version.problem, std::int64_t{version.time.time_since_epoch().count()}, version.notes,
            static_cast<std::int64_t>(version.bytes));
    version.number = sqlite_->getLastInsertRowid();
    for (const auto& [name, value] : version.options) {
      execute(*sqlite_, "INSERT INTO options VALUES (?, ?, ?)", version.number, name, value);
    }
    for (const auto& [name, bytes] : files) {
      execute(*sqlite_, "INSERT INTO files VALUES (?, ?, CAST(? AS BLOB))", version.number, name,
              bytes);
    }
    noteLagging(student);
    change.commit();
  });
}

void Database::save(const std::vector<Sender>& senders, const std::set<std::string>& nowLagging) {
  use([&] {
    auto change = durably(*sqlite_);
    for (const auto& sender : senders) {
      put(sender);
    }
    for (const auto& student : nowLagging) {
      noteLagging(student);
    }
    change.commit();
  });
}

void Database::setReleased(bool isReleased) {
  use([&] {
    auto change = durably(*sqlite_);
    sqlite_->exec(isReleased ? "REPLACE INTO released VALUES (1)" : "DELETE FROM released");
    change.commit();
  });
}

std::set<std::string> Database::lagging() {
  return use([&] {
    std::set<std::string> students;
    for (SQLite::Statement row(*sqlite_, "SELECT student FROM lagging"); row.executeStep();) {
      students.insert(row.getColumn(0).getString());
    }
    return students;
  });
}

void Database::noteCaughtUp(const std::string& student) {
  use([&] {
    // If a power cut loses this, the folder is only checked once more.
    sqlite_->exec("PRAGMA synchronous = NORMAL");
    execute(*sqlite_, "DELETE FROM lagging WHERE student = ?", student);
  });
}

void Database::put(const Sender& sender) {
  execute(*sqlite_, "REPLACE INTO senders VALUES (?, ?, ?, ?, ?, ?, ?, ?)", sender.id,
          sender.secret, sender.name, sender.nameIsTyped ? 1 : 0, sender.platformId, sender.email,
          static_cast<int>(sender.ruling), sender.sameAs);
}

void Database::noteLagging(const std::string& student) {
  execute(*sqlite_, "REPLACE INTO lagging VALUES (?)", student);
}

}  // namespace grader::serve::hand_in
