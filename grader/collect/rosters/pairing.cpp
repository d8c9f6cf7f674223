#include "grader/collect/rosters/pairing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/matching/name_index.hpp"

namespace grader {
namespace {

using Clues = std::set<std::string>;

enum class ClueKind { Platform, Account, FullName, Surname };

/// `Rossi, Mario`, `mario.rossi` and `rossimario` have a spelling in common.
Clues spellingsOf(std::string_view name) {
  auto words = nameWords(name);
  words.resize(std::min<std::size_t>(words.size(), 10));
  Clues spellings;
  for (std::size_t turn = 0; turn < words.size(); ++turn) {
    spellings.insert(joined(words, ""));
    std::ranges::rotate(words, words.begin() + 1);
  }
  return spellings;
}

Clues cluesTo(const Student& student, ClueKind kind) {
  switch (kind) {
    case ClueKind::Platform:
      return {student.platformId};
    case ClueKind::Account:
      return {upperCased(student.id)};
    case ClueKind::FullName: {
      auto clues = spellingsOf(student.name);
      clues.merge(spellingsOf(student.id));
      return clues;
    }
    case ClueKind::Surname:
      break;
  }
  // Someone known by a full name is not another person with the same surname.
  const bool hasOneName = student.name == student.id;
  return {hasOneName ? joined(nameWords(student.id), "") : ""};
}

Clues cluesTo(const ListedStudent& listed, ClueKind kind) {
  const auto& [id, name, platformId, notes] = listed.student;
  switch (kind) {
    case ClueKind::Platform:
      return {platformId};
    case ClueKind::Account:
      return {upperCased(id), upperCased(listed.login), upperCased(listed.email),
              upperCased(listed.email.substr(0, listed.email.find('@')))};
    case ClueKind::FullName:
      return spellingsOf(name);
    case ClueKind::Surname:
      break;
  }
  const auto words = nameWords(name);
  Clues clues(words.begin(), words.end());
  for (std::size_t i = 1; i < words.size(); ++i) {
    clues.insert(words[i - 1] + words[i]);
  }
  return clues;
}

bool isAnonymous(const Student& student) {
  return student.name == "Participant" || student.name == "Partecipante";
}

/// Moodle numbers groups and participants apart, so one number can mean two things.
bool couldBeOnePerson(const Student& listed, const Student& student) {
  if (listed.platformId.empty() || student.platformId.empty()) {
    return true;
  }
  if (listed.platformId != student.platformId) {
    return listed.platformId.front() != student.platformId.front();
  }
  const auto words = nameWords(listed.name);
  return !listed.platformId.starts_with("moodle:") || isAnonymous(listed) || isAnonymous(student) ||
         std::ranges::find_first_of(words, nameWords(student.name)) != words.end();
}

template <typename Person>
std::map<std::string, std::set<std::size_t>> indexByClue(const std::vector<Person>& people,
                                                         ClueKind kind) {
  std::map<std::string, std::set<std::size_t>> index;
  for (std::size_t i = 0; i < people.size(); ++i) {
    for (const auto& clue : cluesTo(people[i], kind)) {
      index[clue].insert(i);
    }
  }
  index.erase("");
  return index;
}

using Pairs = std::vector<std::optional<std::size_t>>;

/// The pairs in which each side fits the other and nobody else.
std::map<std::size_t, std::size_t> pairsBy(ClueKind kind, const std::vector<ListedStudent>& listed,
                                           const std::vector<Student>& students) {
  std::map<std::size_t, std::set<std::size_t>> fitsOfListed;
  std::map<std::size_t, std::set<std::size_t>> fitsOfStudent;
  const auto studentsByClue = indexByClue(students, kind);
  for (const auto& [clue, rows] : indexByClue(listed, kind)) {
    if (const auto found = studentsByClue.find(clue); found != studentsByClue.end()) {
      // The first and the last are enough to tell one from several.
      const auto& others = found->second;
      for (const auto row : rows) {
        fitsOfListed[row].insert({*others.begin(), *others.rbegin()});
      }
      for (const auto other : others) {
        fitsOfStudent[other].insert({*rows.begin(), *rows.rbegin()});
      }
    }
  }
  std::map<std::size_t, std::size_t> pairs;
  for (const auto& [row, fits] : fitsOfListed) {
    if (fits.size() == 1 && fitsOfStudent[*fits.begin()].size() == 1) {
      pairs[row] = *fits.begin();
    }
  }
  return pairs;
}

void pairGroups(const std::vector<ListedStudent>& listed, const std::vector<Student>& students,
                Pairs& pairs, std::set<std::size_t>& taken) {
  std::multimap<std::string, std::size_t> byName;
  for (std::size_t i = 0; i < students.size(); ++i) {
    byName.emplace(joined(nameWords(students[i].name)), i);
  }
  for (std::size_t row = 0; row < listed.size(); ++row) {
    const auto group = joined(nameWords(listed[row].group));
    if (!group.empty() && listed[row].student.platformId.starts_with("moodle:") &&
        byName.count(group) == 1) {
      pairs[row] = byName.find(group)->second;
      taken.insert(pairs[row].value());
    }
  }
}

}  // namespace

Pairs pairUp(const std::vector<ListedStudent>& listed, const std::vector<Student>& students) {
  Pairs pairs(listed.size());
  std::set<std::size_t> taken;
  pairGroups(listed, students, pairs, taken);
  for (const auto kind :
       {ClueKind::Platform, ClueKind::Account, ClueKind::FullName, ClueKind::Surname}) {
    for (const auto& [row, index] : pairsBy(kind, listed, students)) {
      if (!pairs[row] && couldBeOnePerson(listed[row].student, students[index]) &&
          taken.insert(index).second) {
        pairs[row] = index;
      }
    }
  }
  return pairs;
}

}  // namespace grader
