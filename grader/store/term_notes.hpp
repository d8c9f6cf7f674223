#pragma once

#include <filesystem>
#include <map>
#include <string>

// What a term makes of one assignment's scores. It is kept in that assignment's folder, so that a
// grade which is sent to a platform from there is the gradebook's. These throw InputError.
namespace grader {

struct TermNote {
  double shareLost = 0;  ///< To lateness.
  bool isOfFullMarks = false;
  bool hasNoMark = false;
  std::string reason;  ///< The student may read it.

  bool operator==(const TermNote&) const = default;
};

struct StudentsTermNotes {
  TermNote note;
  std::map<std::string, TermNote> byMember;  ///< By `personKey`, if a group's members differ.
};

/// By the id in the results; only those whose score does not stand as it is.
using TermNotes = std::map<std::string, StudentsTermNotes>;

void saveTermNotes(const std::filesystem::path& folder, const TermNotes& notes);

/// Empty for a folder that is no part of a term.
TermNotes loadTermNotes(const std::filesystem::path& folder);

}  // namespace grader
