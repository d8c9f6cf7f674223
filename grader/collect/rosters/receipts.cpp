#include "grader/collect/rosters/receipts.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"

namespace grader {

DayOrder dayOrderIn(const ClassList& roster) {
  std::vector<std::string> dates;
  for (const auto& listed : roster.students) {
    if (!listed.handedInAt.empty()) {
      dates.push_back(listed.handedInAt);
    }
  }
  return dayOrderOf(dates);
}

void addToReceipt(const ListedStudent& listed, bool isGroupsWork, DayOrder order,
                  Receipt& receipt) {
  const auto& status = listed.status;
  const auto extension =
      status.extension.empty() ? std::nullopt : clockTimeIn(status.extension, order);
  if (!isGroupsWork) {
    receipt.email = receipt.email.empty() ? excerpt(listed.email) : receipt.email;
    receipt.extension = receipt.extension ? receipt.extension : extension;
  } else if (std::ranges::none_of(receipt.members, [](const GroupMember& member) {
               return !member.personKey.empty();
             })) {
    receipt.members.push_back({.name = listed.student.name,
                               .platformId = listed.student.platformId,
                               .email = excerpt(listed.email),
                               .extension = extension});
  }
  receipt.group = receipt.group.empty() ? excerpt(listed.group) : receipt.group;
  receipt.isLate |= status.isLate;
  receipt.isDraft |= status.isDraft;

  // Moodle also gives a time to a student who only opened the page.
  const bool hasTime = listed.handedInAt.size() > 1 &&
                       (status.work != MoodleStatus::Work::None || status.summary.empty());
  if (hasTime && !receipt.time) {
    receipt.time = clockTimeIn(listed.handedInAt, order);
    receipt.unreadTime = receipt.time ? "" : excerpt(listed.handedInAt, 100);
  }
  // Without the extension, the time would make the student seem late.
  if (!status.extension.empty() && !extension) {
    receipt.unreadTime = excerpt(status.extension, 100);
  }
}

}  // namespace grader
