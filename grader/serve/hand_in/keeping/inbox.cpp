#include "grader/serve/hand_in/keeping/inbox.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/collect/class_record.hpp"
#include "grader/serve/hand_in/limits.hpp"
#include "grader/serve/http/secret.hpp"

namespace grader::serve::hand_in {
namespace {

/// A roster's id, if a folder can have it as its name.
std::string folderNameFor(const std::string& id) {
  const bool fits = id.size() <= maxFileNameBytes && printable(id) == id &&
                    id.find('/') == std::string::npos && !isClutterFolder(id);
  return fits ? id : idFromName(id);
}

void requireRoom(const Dossier& dossier) {
  Bytes size;
  for (const auto& version : dossier.versions) {
    size.count += version.bytes;
  }
  if (size > maxSizeOfAllVersions) {
    throw Refusal(Status::TooLarge,
                  Message("Your versions together would be over {}. Ask your teacher.",
                          toText(maxSizeOfAllVersions)));
  }
}

}  // namespace

Inbox::Inbox(const std::filesystem::path& folder, std::optional<Instant> due)
    : folder_(folder),
      database_(folder_.privateFolder() / "hand-ins.sqlite"),
      due_(due),
      ledger_(database_.ledger()) {
  folder_.removeDrafts();
  // The deadline may not be the last server's.
  for (const auto& earlier : readClassRecord(folder)) {
    if (const auto& id = earlier.student.id; ledger_.senders.contains(id)) {
      if (const auto now = dossierOf(id).recorded(due_);
          now.id == id && now.receipt.due != earlier.student.receipt.due) {
        recordStudent(folder, {now});
      }
    }
  }
}

std::vector<std::string> Inbox::enrol(const ClassList& roster) {
  const std::lock_guard alone(wholeClass_);
  std::vector<std::string> ids;
  std::vector<Sender> changed;
  for (const auto& listed : roster.students) {
    const auto id = folderNameFor(listed.student.id);
    if (std::ranges::count(ids, id) > 0) {
      throw InputError(Message("'{}' is listed twice; if they are two people, add an 'id' column",
                               listed.student.id),
                       roster.placeOf(listed));
    }
    ids.push_back(id);
    const auto was = ledger_.senders.contains(id) ? ledger_.senders.at(id)
                                                  : Sender{.id = id, .secret = newSecret()};
    if (was.nameIsTyped) {
      throw InputError(Message("'{}' is the id of someone who handed in before there was a roster; "
                               "give --hand-in a new folder",
                               id),
                       roster.placeOf(listed));
    }
    auto sender = was;
    sender.name = listed.student.name;
    sender.platformId = listed.student.platformId;
    sender.email = listed.email;
    if (sender != was) {
      changed.push_back(std::move(sender));
    }
  }
  save(changed, {});
  return ids;
}

Sender Inbox::newSender(const std::string& name, const std::string& surnameFirst) {
  const auto stem = idFromName(surnameFirst);
  const std::lock_guard lock(reading_);
  if (ledger_.senders.size() >= maxStudents) {
    throw Refusal(
        Status::Busy,
        Message("{} students have handed in, and there is room for no more.", maxStudents));
  }
  auto id = stem;
  for (int number = 2; ledger_.senders.contains(id) || exists(folder_.path() / id) ||
                       !promisedIds_.insert(id).second;
       ++number) {
    id = stem + "-" + std::to_string(number);
  }
  return {.id = id, .secret = newSecret(), .name = name, .nameIsTyped = true};
}

std::optional<Sender> Inbox::holderOf(std::string_view secret) const {
  const std::lock_guard lock(reading_);
  for (const auto& [id, sender] : ledger_.senders) {
    if (isSecret(secret, sender.secret)) {
      return sender;
    }
  }
  return std::nullopt;
}

Version Inbox::take(const Sender& sender, Version version, const FileTree& files) {
  const std::shared_lock amongOthers(wholeClass_);
  const auto known = holderOf(sender.secret);
  const auto student = known ? dossierOf(sender.id).student : sender;
  const std::lock_guard only(lockOf(student.id));
  auto dossier = known ? dossierOf(sender.id) : Dossier{sender};
  const bool hasOldLink = !known && knows(sender.id);
  if (isReleased() || !student.counts() || hasOldLink) {
    throw Refusal(Status::Conflict, Message("Your teacher has closed the hand-in."));
  }
  version.sender = sender.id;
  for (const auto& [name, bytes] : files) {
    version.bytes += bytes.size();
  }
  dossier.versions.push_back(version);
  requireRoom(dossier);

  FileTree part{{submissionFileName, dossier.submissionFile()}};
  addUnder(part, version.problem, files);
  const ClassFolder::Draft draft(folder_, part);
  const bool wasLagging = database_.lagging().contains(student.id);
  database_.add(version, files, known.value_or(sender), student.id);
  {
    const std::lock_guard lock(reading_);
    ledger_.senders.emplace(sender.id, sender);
    ledger_.versions[sender.id].push_back(version);
  }
  folder_.putInPlace(draft, student.id);
  try {
    folder_.sync(student.id, version.problem);
    recordStudent(folder_.path(), {dossier.recorded(due_)});
    if (!wasLagging) {
      database_.noteCaughtUp(student.id);
    }
  } catch (const InputError&) {
    return version;  // It is safe and in its place. `catchUp` does the rest.
  }
  return version;
}

void Inbox::rule(const std::vector<std::string>& ids, Ruling ruling) {
  const std::lock_guard alone(wholeClass_);
  const auto before = ledger();
  std::vector<Sender> changed;
  std::set<std::string> affected;
  for (const auto& id : ids) {
    auto sender = before.senders.at(id);
    // A page that was out of date must not make two people each other.
    if (ruling != Ruling::None && !sender.counts()) {
      return;
    }
    affected.insert({id, before.studentOf(id).id});
    if (ruling != Ruling::SamePerson || id != ids.front()) {
      sender.ruling = ruling;
      sender.sameAs = ruling == Ruling::SamePerson ? ids.front() : "";
      changed.push_back(std::move(sender));
    }
  }
  const bool movesWork = ruling != Ruling::OwnPerson;
  save(changed, movesWork ? affected : std::set<std::string>());
}

void Inbox::renewLink(const std::string& id) {
  const std::lock_guard alone(wholeClass_);
  auto sender = ledger().senders.at(id);
  sender.secret = newSecret();
  save({sender}, {});
}

void Inbox::setReleased(bool isReleased) {
  const std::lock_guard alone(wholeClass_);
  database_.setReleased(isReleased);
  const std::lock_guard lock(reading_);
  ledger_.isReleased = isReleased;
}

std::optional<Diagnostic> Inbox::catchUp() try {
  const std::shared_lock amongOthers(wholeClass_);
  for (const auto& id : database_.lagging()) {
    // It may only be a hand-in that is still on its way.
    if (const std::lock_guard only(lockOf(id)); database_.lagging().contains(id)) {
      writeFolderOf(id);
      database_.noteCaughtUp(id);
    }
  }
  return std::nullopt;
} catch (const std::exception& error) {
  return diagnosticOf(error);
}

Ledger Inbox::ledger() const {
  const std::lock_guard lock(reading_);
  return ledger_;
}

Dossier Inbox::dossierOf(const std::string& id) const {
  const std::lock_guard lock(reading_);
  return ledger_.dossierOf(id);
}

bool Inbox::isReleased() const {
  const std::lock_guard lock(reading_);
  return ledger_.isReleased;
}

bool Inbox::hasWork() const {
  const std::lock_guard lock(reading_);
  return !ledger_.versions.empty();
}

std::mutex& Inbox::lockOf(const std::string& student) {
  return oneStudent_[std::hash<std::string>()(student) % oneStudent_.size()];
}

bool Inbox::knows(const std::string& id) const {
  const std::lock_guard lock(reading_);
  return ledger_.senders.contains(id);
}

void Inbox::save(const std::vector<Sender>& senders, const std::set<std::string>& nowLagging) {
  database_.save(senders, nowLagging);
  const std::lock_guard lock(reading_);
  for (const auto& sender : senders) {
    ledger_.senders[sender.id] = sender;
  }
}

void Inbox::writeFolderOf(const std::string& id) {
  const auto dossier = dossierOf(id);
  if (dossier.student.id != id || !dossier.student.counts() || dossier.versions.empty()) {
    folder_.withdraw(id);
    forgetStudent(folder_.path(), id);
    return;
  }
  const auto last = dossier.lastVersions();
  FileTree changed{{submissionFileName, dossier.submissionFile()}};
  for (const auto& version : last) {
    const auto place = folder_.path() / id / version.problem;
    if (const auto files = filesOf(version); !is_directory(place) || readTree(place) != files) {
      addUnder(changed, version.problem, files);
    }
  }
  folder_.putInPlace(ClassFolder::Draft(folder_, changed), id);
  // What came with someone who has since been told apart.
  for (const auto& earlier : readClassRecord(folder_.path())) {
    for (const auto& [problem, time] : earlier.student.receipt.problemTimes) {
      if (earlier.student.id == id && std::ranges::count(last, problem, &Version::problem) == 0) {
        folder_.withdraw(std::filesystem::path(id) / problem);
      }
    }
  }
  for (const auto& version : last) {
    folder_.sync(id, version.problem);
  }
  recordStudent(folder_.path(), {dossier.recorded(due_)});
}

}  // namespace grader::serve::hand_in
