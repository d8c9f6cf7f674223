#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/time/clock_time.hpp"

namespace grader {

/// One of the people behind a group's hand-in. The fields are as in Receipt.
struct GroupMember {
  std::string name;
  std::string platformId;
  std::string personKey;
  std::string email;
  std::optional<ClockTime> due;
  std::optional<ClockTime> extension;

  bool operator==(const GroupMember&) const = default;
};

/// What the platform, the form or `grader serve` says of a hand-in. No time here is a file's date,
/// or something that a student wrote. A time with no offset is in the course's time zone.
struct Receipt {
  std::string origin;     ///< The assignment's address, if the work was fetched from it.
  std::string revision;   ///< Changes there whenever the work does.
  std::string personKey;  ///< The same in each assignment, such as `moodle-user:12`.
  std::string email;
  std::optional<ClockTime> time;                  ///< Of the last thing handed in.
  std::map<std::string, ClockTime> problemTimes;  ///< By problem id, where each has its own.
  std::string unreadTime;                         ///< As written, if it could not be read.
  std::optional<ClockTime> due;                   ///< The student's own, before any extension.
  std::optional<ClockTime> extension;
  bool isLate = false;  ///< By the platform's own deadline. Canvas gives no more than this.
  bool isDraft = false;
  std::string group;
  std::vector<GroupMember> members;

  bool operator==(const Receipt&) const = default;
  bool empty() const { return *this == Receipt(); }
};

}  // namespace grader
