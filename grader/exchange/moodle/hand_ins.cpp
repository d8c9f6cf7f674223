#include "grader/exchange/moodle/hand_ins.hpp"

#include <algorithm>
#include <map>

#include "grader/base/system/parallel.hpp"
#include "grader/exchange/moodle/local_names.hpp"

namespace grader {
namespace {

/// A participant, with what it takes a request of its own to learn.
struct Author {
  Participant participant;
  std::int64_t due = 0;
  MoodleWork work;
  bool hasUnseenAttempts = false;
};

std::optional<ClockTime> moodleTime(std::int64_t seconds) {
  return seconds > 0 ? std::optional(inUtc(Instant(std::chrono::seconds(seconds)))) : std::nullopt;
}

GroupMember memberFor(const Author& author) {
  const auto& who = author.participant;
  // Only under blind marking does Moodle tell the number that its worksheets use.
  const auto number = who.blindNumber > 0 ? "moodle:" + std::to_string(who.blindNumber) : "";
  return {who.name,
          number,
          who.personKey(),
          who.email,
          moodleTime(author.due),
          moodleTime(who.extension)};
}

Student studentFor(const Author& author, bool isBlind) {
  const auto person = memberFor(author);
  // A user's number leads to their profile.
  const auto number = isBlind ? "" : "_" + std::to_string(author.participant.user);
  return {.id = localFolderName(person.name) + number,
          .name = person.name,
          .platformId = person.platformId,
          .receipt = {.personKey = person.personKey,
                      .email = person.email,
                      .due = person.due,
                      .extension = person.extension}};
}

Student groupFor(const std::vector<Author>& authors) {
  const auto& first = authors.front().participant;
  const auto name = first.groupName.empty() ? "Default group" : first.groupName;
  Student group{localFolderName(name) + "_" + std::to_string(first.group), name};
  group.receipt.personKey = "moodle-group:" + std::to_string(first.group);
  group.receipt.group = name;
  for (const auto& author : authors) {
    group.receipt.members.push_back(memberFor(author));
  }
  group.receipt.due = moodleTime(std::ranges::min(authors, {}, &Author::due).due);
  return group;
}

void noteWork(const std::vector<Author>& authors, RecordedStudent& record) {
  const auto& work = authors.front().work;
  auto& receipt = record.student.receipt;
  receipt.revision = work.revision();
  if (work.empty()) {
    if (work.isSubmitted || authors.front().hasUnseenAttempts) {
      record.doubts.push_back(
          Message("Moodle has a hand-in, but shows no file or text of it; set a score in "
                  "adjustments.yaml"));
    }
    return;
  }
  receipt.time = moodleTime(work.changedAt);
  receipt.isDraft = !work.isSubmitted;
  receipt.isLate = std::ranges::any_of(authors, [&](const Author& author) {
    return author.due > 0 && work.changedAt > std::max(author.due, author.participant.extension);
  });
  if (receipt.isDraft) {
    record.warnings.push_back(Message("this is a draft, which was never submitted in Moodle"));
  }
  if (authors.front().participant.work.isReopened()) {
    record.warnings.push_back(
        Message("Moodle has opened a new attempt, which is empty; this is the one before it"));
  }
}

MoodleHandIn handInOf(const MoodleAssignment& assignment, const std::vector<Author>& authors,
                      bool isGroup) {
  const auto& first = authors.front();
  RecordedStudent record{isGroup ? groupFor(authors) : studentFor(first, assignment.isBlind)};
  record.student.receipt.origin = assignment.address;
  noteWork(authors, record);
  if (assignment.isByGroups && first.participant.group == 0) {
    record.warnings.push_back(
        isGroup ? Message("Moodle gives this work to everyone who is in no group, or in several")
                : Message("is in no group, or in several, so Moodle gives them no group's work"));
  }
  return {record, first.work};
}

}  // namespace

std::vector<MoodleHandIn> readHandIns(const WebService& service,
                                      const MoodleAssignment& assignment) {
  std::vector<Author> authors(assignment.participants.size());
  inParallel(authors.size(), moodleRequestsAtOnce, [&](std::size_t index) {
    const auto& who = assignment.participants[index];
    const auto earlier =
        who.work.isReopened() ? readHistory(service, assignment, who).earlierWork : std::nullopt;
    authors[index] = {who, readDueTime(service, assignment, who), earlier.value_or(who.work),
                      who.work.isReopened() && !earlier};
  });
  std::ranges::sort(authors, {}, [](const Author& author) { return author.participant.user; });

  std::vector<MoodleHandIn> handIns;
  std::map<std::int64_t, std::vector<Author>> groups;
  for (const auto& author : authors) {
    if (assignment.isByGroups && (author.participant.group != 0 || !author.work.empty())) {
      groups[author.participant.group].push_back(author);
    } else {
      handIns.push_back(handInOf(assignment, {author}, false));
    }
  }
  for (const auto& [number, members] : groups) {
    handIns.push_back(handInOf(assignment, members, true));
  }
  return handIns;
}

}  // namespace grader
