#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/result.hpp"

namespace grader::serve::marking {

struct AnswerId {
  std::string student;
  std::string problem;

  auto operator<=>(const AnswerId&) const = default;
};

/// One student's answer to one problem. It points into the results.
struct Answer {
  const StudentResult& student;
  const ProblemSummary& problem;
  const Grade& grade;

  AnswerId id() const { return {student.id, problem.id}; }
};

/// Throws InputError if there is none.
Answer answerIn(const Results& results, const AnswerId& id);

/// All that the teacher has said of one answer.
struct MarkEntry {
  std::vector<std::string> files;
  Mark mark;
  /// The `runOf` a grade that was looked at and left as it is. Only the history keeps this.
  std::string leftAsIs;

  bool operator==(const MarkEntry&) const = default;
};

using Entries = std::map<AnswerId, MarkEntry>;

/// Blank if there is none.
MarkEntry entryAmong(const Entries& entries, const AnswerId& id);

struct EntryChange {
  AnswerId id;
  MarkEntry before;
  MarkEntry after;
};

/// A digest of the work and of how it did.
std::string runOf(const Grade& grade);

/// A digest of what a marker has in front of them. An action on an older one is refused.
std::string sightOf(const Grade& grade, const MarkEntry& entry);

/// Without a reason or a digest that no longer belongs to anything.
MarkEntry tidied(MarkEntry entry);

/// `now` without that change, and with any later one. None if a later one altered the same thing.
std::optional<MarkEntry> without(const EntryChange& change, MarkEntry now);

/// These two take the bytes of `adjustments.yaml`, and throw InputError.
Entries entriesIn(std::string_view bytes, const std::string& fileName, const Results& results);
std::string withEntries(std::string bytes, const std::string& fileName,
                        const std::vector<EntryChange>& changes);

}  // namespace grader::serve::marking
