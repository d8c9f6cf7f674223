#pragma once

// The keys of a receipt, for writing and for reading. A class record and `results.json` share them.
namespace grader {

/// Of a `Receipt` or a `GroupMember`.
void personFields(auto& person, auto& io) {
  io("person_key", person.personKey);
  io("email", person.email);
  io("due", person.due);
  io("extension", person.extension);
}

void receiptFields(auto& receipt, auto& io) {
  io("origin", receipt.origin);
  io("revision", receipt.revision);
  personFields(receipt, io);
  io("time", receipt.time);
  io("problem_times", receipt.problemTimes);
  io("unread_time", receipt.unreadTime);
  io("late", receipt.isLate);
  io("draft", receipt.isDraft);
  io("group", receipt.group);
  io("members", receipt.members);
}

}  // namespace grader
