#include "grader/term/people/work.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"
#include "grader/term/people/names.hpp"

namespace grader::term {
namespace {

Student memberOf(const GroupMember& member, Receipt receipt) {
  receipt.personKey = member.personKey;
  receipt.email = member.email;
  receipt.due = member.due ? member.due : receipt.due;
  receipt.extension = member.extension;
  receipt.members.clear();
  const auto& account = member.platformId.empty() ? member.personKey : member.platformId;
  const auto number = account.empty() ? "" : "_" + platformNumber(account);
  return {.id = member.name + number,
          .name = member.name,
          .platformId = member.platformId,
          .receipt = std::move(receipt)};
}

}  // namespace

std::set<std::string> Work::keys() const {
  const auto& receipt = student.receipt;
  std::set keys{receipt.personKey, emailKey(receipt.email),
                emailKey(contains(student.id, "@") ? student.id : ""),
                student.platformId.starts_with("canvas:") ? student.platformId : ""};
  keys.erase("");
  return keys;
}

bool Work::isFromMoodle() const {
  return isParticipant(student) || student.receipt.personKey.starts_with("moodle");
}

const std::string& Work::plainName() const {
  return student.name.empty() ? student.id : student.name;
}

std::vector<Work> worksIn(const Results& results, std::size_t assignment) {
  std::vector<Work> works;
  for (const auto& result : results.students) {
    const bool isEmpty = handedInNothing(result);
    for (const auto& member : result.receipt.members) {
      works.push_back({assignment, &result, memberOf(member, result.receipt), isEmpty});
    }
    if (result.receipt.members.empty()) {
      works.push_back({assignment, &result, identityOf(result), isEmpty});
      works.back().student.receipt = result.receipt;
    }
  }
  return works;
}

std::string emailKey(const std::string& email) {
  return email.empty() ? "" : "email:" + upperCased(email);
}

}  // namespace grader::term
