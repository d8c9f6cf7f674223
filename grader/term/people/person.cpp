#include "grader/term/people/person.hpp"

#include <algorithm>
#include <functional>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/term/people/names.hpp"

namespace grader::term {
namespace {

std::string_view kindOfKey(std::string_view key) {
  return key.substr(0, key.find(':'));
}

bool hasAccount(const Person& person, const std::string& account) {
  const auto isTheirEmail = [&](const std::string& key) {
    return key == emailKey(account) || key.starts_with(emailKey(account + "@"));
  };
  return upperCased(person.id) == upperCased(account) ||
         upperCased(person.login) == upperCased(account) ||
         std::ranges::any_of(person.keys, isTheirEmail) ||
         std::ranges::any_of(person.works, [&](auto& work) { return work.student.id == account; });
}

/// `rossi` and `de luca`, for `Mario Rossi` and `Ada De Luca`.
bool hasInName(const Person& person, const std::string& part) {
  const auto wanted = joined(nameWords(part), "");
  const auto words = nameWords(person.name);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == wanted || (i > 0 && words[i - 1] + words[i] == wanted)) {
      return true;
    }
  }
  return false;
}

}  // namespace

const Work* Person::workIn(std::size_t assignment) const {
  const Work* found = nullptr;
  for (const auto& work : works) {
    if (work.assignment == assignment && (found == nullptr || found->isEmpty)) {
      found = &work;
    }
  }
  return found;
}

bool Person::handedIn(std::size_t assignment) const {
  const auto* work = workIn(assignment);
  return work != nullptr && !work->isEmpty;
}

bool Person::hasOtherKeysThan(const std::set<std::string>& others) const {
  return std::ranges::find_first_of(keys, others) == keys.end() &&
         std::ranges::find_first_of(keys, others, {}, kindOfKey, kindOfKey) != keys.end();
}

Person personOn(const ListedStudent& row) {
  const auto& [id, name] = std::pair(row.student.id, row.student.name);
  Person person{
      .id = id,
      .name = name,
      .login = row.login,
      .keys = {row.student.platformId, emailKey(row.email), emailKey(contains(id, "@") ? id : "")},
      .isOnRoster = true,
      .isConfirmed = true};
  person.keys.erase("");
  return person;
}

std::optional<std::size_t> findPerson(const std::vector<Person>& people, const Written& name) {
  const auto spelling = spellingOf(name.text);
  const std::vector<std::function<bool(const Person&)>> surestFirst{
      [&](const Person& one) { return one.id == name.text; },
      [&](const Person& one) { return hasAccount(one, name.text); },
      [&](const Person& one) {
        return spellingOf(one.name) == spelling || spellingOf(one.id) == spelling;
      },
      [&](const Person& one) { return hasInName(one, name.text); }};
  for (const auto& fits : surestFirst) {
    std::vector<std::string> ids;
    std::size_t found = 0;
    for (std::size_t i = 0; i < people.size() && !name.text.empty(); ++i) {
      if (fits(people[i])) {
        ids.push_back(people[i].id);
        found = i;
      }
    }
    if (ids.size() > 1) {
      throw InputError(Message("'{}' fits several students; write one of: {}", name.text,
                               excerpt(joined(ids), 400)),
                       name.place);
    }
    if (!ids.empty()) {
      return found;
    }
  }
  return std::nullopt;
}

std::size_t personNamed(const std::vector<Person>& people, const Written& name) {
  constexpr std::size_t mostWorthListing = 400;
  if (const auto found = findPerson(people, name)) {
    return *found;
  }
  const auto message = unknownWord("student", name.text, people, &Person::id);
  throw InputError(message.text().size() <= mostWorthListing
                       ? message
                       : Message("unknown student '{}'; write an id, an email or a full name",
                                 excerpt(name.text, 80)),
                   name.place);
}

}  // namespace grader::term
