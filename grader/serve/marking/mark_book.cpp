#include "grader/serve/marking/mark_book.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <chrono>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "grader/app/current_marks.hpp"
#include "grader/base/system/digest.hpp"
#include "grader/base/system/durable_file.hpp"
#include "grader/base/system/file.hpp"
#include "grader/base/text/common_ends.hpp"
#include "grader/mark/mark.hpp"
#include "grader/sandbox/descriptor.hpp"
#include "grader/store/output_folder.hpp"

namespace grader::serve::marking {
namespace {

namespace fs = std::filesystem;

/// Against another server. It is not the folder's lock, which a grading holds for long.
sandbox::Descriptor lockMarks(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(privateFolderOf(folder), error);
  sandbox::Descriptor lock(
      open((privateFolderOf(folder) / "marks-lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock.isOpen()) {
    throwIfUnwritten(lastSystemError(), folder);
  }
  flock(lock.get(), LOCK_EX);
  return lock;
}

MarkBook::Done summaryOf(const Action& action, std::size_t number) {
  MarkBook::Done done{number, action.title, {}, action.time};
  for (const auto& [id, before, after] : action.changes) {
    done.answers.push_back(id);
    done.choosesFiles = done.choosesFiles || before.files != after.files;
  }
  return done;
}

}  // namespace

MarkBook::MarkBook(const fs::path& folder)
    : folder_(folder), history_(privateFolderOf(folder) / "marking-history.jsonl") {}

fs::path MarkBook::file() const {
  return adjustmentsFileOf(folder_);
}

std::string MarkBook::read() const {
  return exists(file()) ? readFile(file()) : "";
}

void MarkBook::write(const std::string& before, const std::string& after) const {
  const auto target = weakly_canonical(absolute(file()));
  const auto draft = target.parent_path() / ("." + target.filename().string() + ".new");
  std::error_code error;
  writeFile(draft, after);
  if (exists(target)) {
    permissions(draft, status(target).permissions(), error);
  }
  syncToDisk(draft);
  // An editor takes no lock, so the last look comes after all that is slow.
  if (read() != before) {
    remove(draft, error);
    throw Conflict(Message("was saved by another program just now; try again"), {file()});
  }
  rename(draft, target, error);
  throwIfUnwritten(error, file());
  syncToDisk(target.parent_path());
}

const Entries& MarkBook::entriesOf(const std::string& bytes, const Results& results) {
  auto key = bytes;
  for (const auto& problem : results.problems) {
    key += fmt::format("\n{} {} {}", problem.id, problem.points, problem.automaticPoints());
  }
  if (key != parsedKey_) {
    parsed_ = entriesIn(bytes, file(), results);
    parsedKey_ = std::move(key);
  }
  return parsed_;
}

Entries MarkBook::currentEntries(const std::string& bytes, const Results& results) {
  auto entries = entriesOf(bytes, results);
  if (!hasWholeSay(folder_)) {
    for (const auto& [student, marks] : marksIn(results)) {
      for (const auto& [problem, stored] : marks) {
        auto& mark = entries[{student, problem}].mark;
        mark = mark.empty() ? stored : mark;
      }
    }
  }
  for (const auto& action : history_.actions()) {
    for (const auto& [id, before, after] : action.changes) {
      if (before.leftAsIs != after.leftAsIs) {
        entries[id].leftAsIs = after.leftAsIs;
      }
    }
  }
  return entries;
}

Entries MarkBook::entries(const Results& results) {
  const std::lock_guard lock(lock_);
  return currentEntries(read(), results);
}

/// Marks that only `results.json` has, such as those of shards, could otherwise not be taken away.
void MarkBook::adoptStoredMarks(const Results& results) {
  if (hasWholeSay(folder_)) {
    return;
  }
  const auto bytes = read();
  std::vector<EntryChange> changes;
  for (const auto& [id, entry] : currentEntries(bytes, results)) {
    changes.push_back({id, entryAmong(entriesOf(bytes, results), id), entry});
  }
  write(bytes, withEntries(bytes, file(), changes));
  if (!hasWholeSay(folder_)) {
    noteAdjustmentsFile(folder_, "");
  }
}

MarkBook::Done MarkBook::act(const Results& results,
                             const std::function<Action(const Entries&)>& decide) {
  const std::lock_guard lock(lock_);
  const auto held = lockMarks(folder_);
  adoptStoredMarks(results);
  const auto bytes = read();
  return save(results, bytes, decide(currentEntries(bytes, results)));
}

MarkBook::Done MarkBook::undo(const Results& results, std::size_t number) {
  return act(results, [&](const Entries& entries) {
    const auto& actions = history_.actions();
    if (number == 0 || number > actions.size() || actions[number - 1].undoes != 0 ||
        std::ranges::count(actions, number, &Action::undoes) > 0) {
      throw Conflict(Message("that has already been undone"));
    }
    Action undoing{.title = actions[number - 1].title, .undoes = number};
    for (const auto& change : actions[number - 1].changes) {
      const auto now = entryAmong(entries, change.id);
      const auto earlier = without(change, now);
      if (!earlier) {
        throw Conflict(Message("the mark of {} has been changed again since, so nothing was undone",
                               change.id.student));
      }
      undoing.changes.push_back({change.id, now, *earlier});
    }
    return undoing;
  });
}

MarkBook::Done MarkBook::save(const Results& results, const std::string& bytes, Action action) {
  const auto reversal = reversals_.find(action.undoes);
  auto edited = bytes;
  if (reversal != reversals_.end() && reversal->second.digestAfter == Digest().add(bytes).hex()) {
    edited.replace(reversal->second.offset, reversal->second.size, reversal->second.bytes);
  }
  const auto isSaid = [&, said = entriesOf(edited, results)](const EntryChange& change) {
    const auto entry = entryAmong(said, change.id);
    return entry.files == change.after.files && entry.mark == change.after.mark;
  };
  if (!std::ranges::all_of(action.changes, isSaid)) {
    // An action may record a change that the file already has.
    auto changes = action.changes;
    for (auto& change : changes) {
      change.before = entryAmong(entriesOf(bytes, results), change.id);
    }
    edited = withEntries(bytes, file(), changes);
  }
  // This throws if `grade` would refuse the file.
  entriesOf(edited, results);
  if (edited != bytes) {
    write(bytes, edited);
  }

  const auto now = std::chrono::system_clock::now().time_since_epoch();
  action.time = std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
  history_.add(action);
  const auto number = history_.actions().size();
  const auto [was, is] = differingParts(bytes, edited);
  reversals_[number] = {Digest().add(edited).hex(), commonStart(bytes, edited), is.size(),
                        std::string(was)};
  return summaryOf(action, number);
}

std::vector<MarkBook::Done> MarkBook::latest(std::size_t most) {
  const std::lock_guard lock(lock_);
  const auto& actions = history_.actions();
  std::set<std::size_t> undone;
  std::vector<Done> latest;
  for (auto number = actions.size(); number > 0 && latest.size() < most; --number) {
    if (const auto& action = actions[number - 1]; action.undoes != 0) {
      undone.insert(action.undoes);
    } else {
      latest.emplace_back(summaryOf(action, number)).isUndone = undone.contains(number);
    }
  }
  return latest;
}

std::size_t MarkBook::actionCount() {
  const std::lock_guard lock(lock_);
  return history_.actions().size();
}

std::vector<EntryChange> MarkBook::changesOfLast(const Message& title, const Message& ending) {
  const std::lock_guard lock(lock_);
  std::vector<EntryChange> changes;
  for (const auto& action : history_.actions()) {
    if (action.undoes == 0 && (action.title == title || action.title == ending)) {
      changes = action.title == title ? action.changes : std::vector<EntryChange>();
    }
  }
  return changes;
}

std::vector<EntryChange> MarkBook::overwritten(const Results& results) {
  const std::lock_guard lock(lock_);
  const auto inFile = entries(results);
  std::map<AnswerId, const MarkEntry*> saved;
  for (const auto& action : history_.actions()) {
    for (const auto& change : action.changes) {
      saved[change.id] = &change.after;
    }
  }
  std::vector<EntryChange> changes;
  for (const auto& [id, ours] : saved) {
    const auto now = entryAmong(inFile, id);
    // A teacher who removes a student who has left does not want the marks back.
    if (now != *ours && (!ours->mark.empty() || !ours->files.empty()) &&
        std::ranges::count(results.students, id.student, &StudentResult::id) > 0 &&
        std::ranges::count(results.problems, id.problem, &ProblemSummary::id) > 0) {
      changes.push_back({id, *ours, now});
    }
  }
  return changes;
}

}  // namespace grader::serve::marking
