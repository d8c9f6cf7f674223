#pragma once

#include <filesystem>
#include <map>
#include <string>

// What a term makes of one assignment's scores. It is kept in that assignment's folder, so that a
// grade which is sent to a platform from there is the gradebook's, and the student's page says why.
// These throw InputError.
namespace grader {

struct TermNote {
  double shareLost = 0;  ///< To lateness.
  bool isOfFullMarks = false;
  bool hasNoMark = false;
  std::string reason;  ///< The student may read it.

  double scoreAfter(double score, double fullMarks) const;
  bool changesScore() const { return hasNoMark || shareLost > 0; }

  bool operator==(const TermNote&) const = default;
};

struct StudentsTermNotes {
  TermNote note;
  std::map<std::string, TermNote> byMember;  ///< By `personKey`, if a group's members differ.
};

/// By the id in the results; only those of whom there is something to say.
using TermNotes = std::map<std::string, StudentsTermNotes>;

/// Returns whether they differ from those that were there.
bool saveTermNotes(const std::filesystem::path& folder, const TermNotes& notes);

/// Empty for a folder that is no part of a term.
TermNotes loadTermNotes(const std::filesystem::path& folder);

/// As they are stored.
std::string termNotesText(const std::filesystem::path& folder);

}  // namespace grader
