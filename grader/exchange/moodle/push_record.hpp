#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace grader {

/// What pushes have sent to one student, which tells the grader's marks from the teacher's.
struct SentBefore {
  // A request that got no reply may have been carried out, so either of two may be there.
  std::set<std::string> grades;
  std::set<std::string> comments;  ///< Digests.

  std::string whole;           ///< A digest of grade, comment and page, once Moodle took them.
  std::int64_t changedAt = 0;  ///< Moodle's time for that, once it has been read back.
};

/// If it is lost or damaged, everything in Moodle is the teacher's.
class PushRecord {
 public:
  /// It is kept in the `.grader` of the folder of reports.
  PushRecord(const std::filesystem::path& reports, std::string assignmentAddress);

  SentBefore of(std::int64_t user) const;
  void set(std::int64_t user, SentBefore sent);

  /// Throws InputError.
  void save() const;

 private:
  std::string keyOf(std::int64_t user) const;

  std::filesystem::path file_;
  std::string address_;
  std::map<std::string, SentBefore> sent_;
};

}  // namespace grader
