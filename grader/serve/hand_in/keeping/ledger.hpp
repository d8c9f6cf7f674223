#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/time/clock_time.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/model/reference.hpp"

// Who handed in what and when, as plain values.
namespace grader::serve::hand_in {

/// What the teacher has said of someone's hand-ins. The numbers are stored.
enum class Ruling { None = 0, OwnPerson = 1, SamePerson = 2, SetAside = 3 };

/// Whoever holds a private link.
struct Sender {
  std::string id;  ///< The name of their folder.
  std::string secret;
  std::string name;
  bool nameIsTyped = false;
  std::string platformId;
  std::string email;
  Ruling ruling = Ruling::None;
  std::string sameAs;  ///< Another's id, with `SamePerson`.

  /// Whether they are a student of the class.
  bool counts() const { return ruling == Ruling::None || ruling == Ruling::OwnPerson; }
  bool operator==(const Sender&) const = default;
};

/// One hand-in for one problem, less its files.
struct Version {
  std::int64_t number = 0;  ///< In order of arrival, through the whole class.
  std::string sender;
  std::string problem;
  Instant time;
  std::string notes;
  Options options;  ///< Those that are not the default.
  std::uint64_t bytes = 0;
};

/// All that counts as one student's.
struct Dossier {
  Sender student;
  std::vector<Version> versions;  ///< The oldest first.

  /// The one that counts for each problem, the newest first.
  std::vector<Version> lastVersions() const;
  const Version* find(std::int64_t number) const;

  /// For the student's folder.
  std::string submissionFile() const;
  /// For the class record.
  Student recorded(std::optional<Instant> due) const;
};

struct Ledger {
  std::map<std::string, Sender> senders;                 ///< By id.
  std::map<std::string, std::vector<Version>> versions;  ///< By sender, the oldest first.
  bool isReleased = false;

  /// The sender, or the one whom the teacher has said they are.
  const Sender& studentOf(const std::string& id) const;
  Dossier dossierOf(const std::string& id) const;

  /// Of everyone who is not somebody else.
  std::vector<Dossier> dossiers() const;

  /// Sets of students with one typed name that the teacher has yet to tell apart. Each starts with
  /// the first to hand in.
  std::vector<std::vector<Dossier>> namesakes() const;
};

inline bool isLate(Instant time, std::optional<Instant> due) {
  return due && time > *due;
}

/// The same for `Rossi Maria`, `maria rossi` and `Marìa Rossi`.
std::string nameKey(std::string_view name);

/// `de-luca-anna`. It is safe as a folder's name.
std::string idFromName(std::string_view name);

}  // namespace grader::serve::hand_in
