#include "grader/exchange/moodle/pull.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_tree.hpp"
#include "grader/base/system/parallel.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/exchange/moodle/hand_ins.hpp"
#include "grader/exchange/moodle/local_names.hpp"

namespace grader {
namespace {

Message notFetched(const Message& cause) {
  return Message("the work was not fetched from Moodle ({}); pull again", cause);
}

/// The folder of a pulled class, and what the last pull left in it.
class PulledFolder {
 public:
  PulledFolder(std::filesystem::path path, const std::string& origin) : path_(std::move(path)) {
    for (const auto& recorded : readClassRecord(path_)) {
      if (recorded.student.receipt.origin != origin) {
        throw InputError(Message("holds the work for another assignment; choose a new folder"),
                         {path_});
      }
      earlier_[recorded.student.receipt.personKey] = recorded;
      takenNames_.insert(upperCased(recorded.student.id));
    }
    if (!exists(classRecordFolder(path_))) {
      requireEmptyFolder(path_);
      return;
    }
    for (const auto& entry : listFolder(path_)) {
      takenNames_.insert(upperCased(entry.path().filename().native()));
    }
  }

  /// Records a hand-in. Returns whether its work has to be fetched.
  bool admit(MoodleHandIn& handIn) {
    auto& student = handIn.record.student;
    const auto before = earlier_.extract(student.receipt.personKey);
    // Marks are filed under the id, so it outlasts a change of name.
    student.id = before.empty() ? freeName(student.id) : before.mapped().student.id;
    const bool isSame =
        !before.empty() && before.mapped().student.receipt.revision == student.receipt.revision;
    const bool isNeeded = !handIn.work.empty() && (!isSame || !before.mapped().doubts.empty() ||
                                                   !exists(path_ / student.id));
    // Nothing may pass for the new work until that is here.
    if (isNeeded || (!isSame && exists(path_ / student.id))) {
      auto unfinished = handIn.record;
      unfinished.student.receipt.revision.clear();
      recordFailure(unfinished, Message("the pull did not finish"));
      setAside(student.id);
    }
    if (!isNeeded) {
      recordStudent(path_, handIn.record);
    }
    return isNeeded;
  }

  /// Takes out everyone who was not admitted.
  void dropTheRest(std::vector<Diagnostic>& warnings) const {
    for (const auto& [key, recorded] : earlier_) {
      const auto& id = recorded.student.id;
      forgetStudent(path_, id);
      setAside(id);
      warnings.push_back({Message("{} is no longer in the assignment, and is left out", id)});
    }
  }

  void fetch(const WebService& service, const MoodleHandIn& handIn) const {
    auto files = handIn.work.files;
    Bytes size;
    for (const auto& file : files) {
      size.count += std::min<std::uint64_t>(file.size, maxHandInSize.count + 1);
    }
    if (files.size() > maxHandInFiles || size > maxHandInSize) {
      throw InputError(
          Message("holds more than {} files or {}", maxHandInFiles, toText(maxHandInSize)));
    }
    if (!handIn.work.text.empty()) {
      files.push_back({"/", "onlinetext.txt"});
    }
    const TemporaryFolder staging(classRecordFolder(path_));
    const auto paths = localPaths(files);
    for (std::size_t i = 0; i < files.size(); ++i) {
      writeFile(staging.path() / "work" / paths[i],
                i < handIn.work.files.size() ? service.download(files[i]) : handIn.work.text);
    }
    move(staging.path() / "work", path_ / handIn.record.student.id);
    recordStudent(path_, handIn.record);
  }

  void recordFailure(RecordedStudent record, const Message& cause) const {
    record.doubts = {notFetched(cause)};
    recordStudent(path_, record);
  }

 private:
  std::string freeName(const std::string& wanted) {
    auto name = wanted;
    for (int copy = 2; !takenNames_.insert(upperCased(name)).second; ++copy) {
      name = wanted + "_" + std::to_string(copy);
    }
    return name;
  }

  /// Moodle does not keep work that is replaced, and the teacher may have changed this copy.
  void setAside(const std::string& id) const {
    if (exists(path_ / id)) {
      const auto versions = classRecordFolder(path_) / "earlier" / id;
      int version = 1;
      while (exists(versions / std::to_string(version))) {
        ++version;
      }
      move(path_ / id, versions / std::to_string(version));
    }
  }

  static void move(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    create_directories(to.parent_path(), error);
    rename(from, to, error);
    throwIfUnwritten(error, to);
  }

  std::filesystem::path path_;
  std::map<std::string, RecordedStudent> earlier_;  ///< By person key, until admitted.
  std::set<std::string> takenNames_;
};

/// Returns the cause beside each hand-in that failed.
std::vector<Message> fetchAll(const WebService& service, const PulledFolder& folder,
                              const std::vector<const MoodleHandIn*>& handIns,
                              const Progress& progress) {
  std::vector<Message> failures(handIns.size(), Message("the pull did not finish"));
  std::atomic<int> connectionErrors = 0;
  std::mutex counting;
  std::size_t done = 0;
  inParallel(handIns.size(), moodleRequestsAtOnce, [&](std::size_t index) {
    if (connectionErrors >= mostConnectionErrors) {
      return;
    }
    try {
      folder.fetch(service, *handIns[index]);
      failures[index] = {};
    } catch (const DiagnosticError& error) {
      connectionErrors += dynamic_cast<const ConnectionError*>(&error) != nullptr ? 1 : 0;
      failures[index] = error.diagnostic().message;
      folder.recordFailure(handIns[index]->record, failures[index]);
    }
    if (const std::lock_guard lock(counting); progress) {
      progress(++done, handIns.size());
    }
  });
  return failures;
}

}  // namespace

std::size_t Pulled::count(State state) const {
  return static_cast<std::size_t>(std::ranges::count(entries, state, &Entry::state));
}

Pulled pullAssignment(const WebService& service, const AssignmentAddress& address,
                      const std::filesystem::path& folder, const Progress& progress) {
  PulledFolder pulledFolder(folder, address.text());
  const auto assignment = readAssignment(service, address);
  if (!assignment.takesWork) {
    throw InputError(Message("takes neither files nor online text"), {assignment.address});
  }
  auto handIns = readHandIns(service, assignment);

  Pulled pulled{assignment.title};
  std::vector<const MoodleHandIn*> needed;
  for (auto& handIn : handIns) {
    if (pulledFolder.admit(handIn)) {
      needed.push_back(&handIn);
    } else {
      pulled.entries.push_back({handIn.record.student, handIn.work.empty()
                                                           ? Pulled::State::Empty
                                                           : Pulled::State::Unchanged});
    }
    for (const auto& doubt : handIn.record.doubts) {
      pulled.warnings.push_back({doubt, {handIn.record.student.id}});
    }
  }
  pulledFolder.dropTheRest(pulled.warnings);

  const auto failures = fetchAll(service, pulledFolder, needed, progress);
  for (std::size_t i = 0; i < needed.size(); ++i) {
    const auto& student = needed[i]->record.student;
    pulled.entries.push_back(
        {student, failures[i].empty() ? Pulled::State::Fetched : Pulled::State::Failed});
    if (!failures[i].empty()) {
      pulled.warnings.push_back({notFetched(failures[i]), {student.id}});
    }
  }
  std::ranges::sort(pulled.entries, {}, [](const auto& entry) { return entry.student.id; });
  return pulled;
}

}  // namespace grader
