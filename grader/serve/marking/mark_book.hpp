#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "grader/serve/marking/entry.hpp"
#include "grader/serve/marking/history.hpp"

namespace grader::serve::marking {

/// Somebody else got there first. Nothing has been changed.
class Conflict : public DiagnosticError {
  using DiagnosticError::DiagnosticError;
};

/// The marks of a folder of reports: `adjustments.yaml`, which others may change at any time, and
/// the history of what was done to it here. Threads and servers may share a folder. What cannot be
/// read or written throws InputError.
class MarkBook {
 public:
  struct Done {
    std::size_t number = 0;
    Message title;
    std::vector<AnswerId> answers;
    std::int64_t time = 0;
    bool isUndone = false;
    bool choosesFiles = false;
  };

  explicit MarkBook(const std::filesystem::path& folder);

  Entries entries(const Results& results);

  /// Saves what `decide` makes of the entries as they are now, and returns once it is on disk.
  Done act(const Results& results, const std::function<Action(const Entries&)>& decide);

  /// Throws Conflict if the same thing has been changed again since.
  Done undo(const Results& results, std::size_t number);

  /// The newest first, without the undoings.
  std::vector<Done> latest(std::size_t most);
  std::size_t actionCount();

  /// Of the newest action with that title; none if one with the `ending` title has come since.
  std::vector<EntryChange> changesOfLast(const Message& title, const Message& ending);

  /// From what was last saved here to what the file says instead, as after a stale editor's save.
  std::vector<EntryChange> overwritten(const Results& results);

 private:
  /// How to get back the very bytes that an action replaced.
  struct Reversal {
    std::string digestAfter;
    std::size_t offset = 0;
    std::size_t size = 0;
    std::string bytes;
  };

  // These need `lock_`.
  const Entries& entriesOf(const std::string& bytes, const Results& results);
  Entries currentEntries(const std::string& bytes, const Results& results);
  void adoptStoredMarks(const Results& results);
  Done save(const Results& results, const std::string& bytes, Action action);
  std::filesystem::path file() const;
  std::string read() const;
  void write(const std::string& before, const std::string& after) const;

  std::filesystem::path folder_;
  std::recursive_mutex lock_;
  History history_;
  std::map<std::size_t, Reversal> reversals_;
  std::string parsedKey_;
  Entries parsed_;
};

}  // namespace grader::serve::marking
