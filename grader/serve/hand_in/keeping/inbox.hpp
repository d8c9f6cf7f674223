#pragma once

#include <array>
#include <filesystem>
#include <mutex>
#include <optional>
#include <set>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <vector>

#include "grader/collect/rosters/class_list.hpp"
#include "grader/serve/hand_in/keeping/class_folder.hpp"
#include "grader/serve/hand_in/keeping/database.hpp"
#include "grader/serve/hand_in/keeping/ledger.hpp"

// How nothing is lost. A hand-in is first written as a draft, so that a full disk refuses it before
// anything has changed. The database then takes it, and notes that the student's folder lags. The
// draft goes into place, the disk is waited for, and the note is removed. Whatever stops us between
// those steps, `catchUp` writes the folder again from the database.
namespace grader::serve::hand_in {

/// Keeps what is handed in. Threads may share one. What cannot be written throws InputError.
class Inbox {
 public:
  Inbox(const std::filesystem::path& folder, std::optional<Instant> due);

  /// Gives a link to each student who has none. Returns their ids, in the roster's order.
  std::vector<std::string> enrol(const ClassList& roster);

  /// Someone with a typed name, an id and a link of their own. They are kept with their first work.
  Sender newSender(const std::string& name, const std::string& surnameFirst);
  std::optional<Sender> holderOf(std::string_view secret) const;

  /// Returns the version with its number, once it is safely on the disk. Throws Refusal too.
  Version take(const Sender& sender, Version version, const FileTree& files);

  // The teacher's decisions.
  /// With `SamePerson`, the first of `ids` gets the others' work.
  void rule(const std::vector<std::string>& ids, Ruling ruling);
  void renewLink(const std::string& id);
  /// Released results give the hidden cases away, so nothing more is taken.
  void setReleased(bool isReleased);

  /// Brings the class folder up to date. Returns what kept it from that.
  std::optional<Diagnostic> catchUp();

  Ledger ledger() const;
  Dossier dossierOf(const std::string& id) const;
  bool knows(const std::string& id) const;
  bool isReleased() const;
  bool hasWork() const;
  FileTree filesOf(const Version& version) { return database_.filesOf(version.number); }
  const std::filesystem::path& privateFolder() const { return folder_.privateFolder(); }
  std::optional<Instant> due() const { return due_; }

 private:
  std::mutex& lockOf(const std::string& student);
  void save(const std::vector<Sender>& senders, const std::set<std::string>& nowLagging);
  void writeFolderOf(const std::string& id);

  ClassFolder folder_;
  Database database_;
  std::optional<Instant> due_;

  // In the order in which they are taken. Only the last is never held while waiting for the disk.
  std::shared_mutex wholeClass_;
  std::array<std::mutex, 64> oneStudent_;
  mutable std::mutex reading_;
  Ledger ledger_;
  std::set<std::string> promisedIds_;
};

}  // namespace grader::serve::hand_in
