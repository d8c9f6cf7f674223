#include "grader/collect/rosters/pairing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "grader/base/text/edit_distance.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/rosters/sheet_ids.hpp"

namespace grader {
namespace {

using Clues = std::set<std::string>;

enum class ClueKind { Platform, Account, LooseAccount, FullName, Surname };

std::string mailboxOf(const std::string& email) {
  return email.substr(0, email.find('@'));
}

bool differBySlip(std::string_view one, std::string_view other) {
  constexpr std::size_t shortestWithTwoSlips = 6;
  constexpr std::size_t longestCompared = 100;
  const auto size = std::min(one.size(), other.size());
  return size > 2 && std::max(one.size(), other.size()) <= longestCompared &&
         editDistance(one, other) <= (size < shortestWithTwoSlips ? 1 : 2);
}

Clues cluesTo(const Student& student, ClueKind kind) {
  switch (kind) {
    case ClueKind::Platform:
      return {student.platformId};
    case ClueKind::Account:
      return {upperCased(student.id), upperCased(student.receipt.email)};
    case ClueKind::LooseAccount:
      return {looseId(student.id), looseId(student.typedId),
              looseId(mailboxOf(student.receipt.email))};
    case ClueKind::FullName: {
      auto clues = spellingsOf(student.name);
      clues.merge(spellingsOf(student.isFromForm ? mailboxOf(student.id) : student.id));
      return clues;
    }
    case ClueKind::Surname:
      break;
  }
  // Someone known by a full name is not another person with the same surname.
  const bool hasOneName = student.name == student.id && !spellingsOf(student.id).empty();
  return {hasOneName ? joined(nameWords(student.id), "") : ""};
}

Clues cluesTo(const ListedStudent& listed, ClueKind kind) {
  const auto& id = listed.student.id;
  const auto& name = listed.student.name;
  switch (kind) {
    case ClueKind::Platform:
      return {listed.student.platformId};
    case ClueKind::Account:
      return {upperCased(id), upperCased(listed.login), upperCased(listed.email),
              upperCased(mailboxOf(listed.email))};
    case ClueKind::LooseAccount:
      return {looseId(id), looseId(listed.login)};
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

/// Moodle numbers groups and participants apart, so one number can mean two things.
bool couldBeOnePerson(const ListedStudent& row, const Student& student) {
  const auto& listed = row.student;
  if (listed.platformId.empty() || student.platformId.empty()) {
    return true;
  }
  if (listed.platformId != student.platformId) {
    const auto kindOf = [](const std::string& id) { return id.substr(0, id.find(':')); };
    return kindOf(listed.platformId) != kindOf(student.platformId);
  }
  if (!listed.platformId.starts_with("moodle:")) {
    return true;
  }
  if (!row.group.empty()) {
    return asMoodleSpells(listed.name) == asMoodleSpells(student.name) ||
           isMembersCopy(row, student.name);
  }
  const auto words = nameWords(listed.name);
  return isBlindName(listed.name) || isBlindName(student.name) ||
         asMoodleSpells(listed.name) == asMoodleSpells(student.name) ||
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

/// Moodle's spelling is known. Canvas and people drop more.
std::string groupSpelling(std::string_view name, bool byMoodle) {
  return byMoodle ? asMoodleSpells(name) : joined(nameWords(name), "");
}

void pairGroups(const std::vector<ListedStudent>& listed, const std::vector<Student>& students,
                bool byMoodle, Pairs& pairs) {
  std::map<std::string, std::set<std::string>> groups;
  for (const auto& row : listed) {
    if (!row.group.empty() && !row.student.platformId.empty()) {
      groups[groupSpelling(row.group, byMoodle)].insert(row.group);
    }
  }
  std::multimap<std::string, std::size_t> work;
  for (std::size_t i = 0; !groups.empty() && i < students.size(); ++i) {
    if (students[i].platformId.starts_with("moodle:") == byMoodle) {
      work.emplace(groupSpelling(students[i].name, byMoodle), i);
    }
  }
  for (std::size_t row = 0; row < listed.size(); ++row) {
    const auto spelling = groupSpelling(listed[row].group, byMoodle);
    if (!pairs[row] && !spelling.empty() && groups[spelling].size() == 1 &&
        work.count(spelling) == 1) {
      pairs[row] = work.find(spelling)->second;
    }
  }
}

}  // namespace

std::set<std::string> spellingsOf(std::string_view name) {
  // 1-23 is neither 12-3 nor 23-1.
  if (name.find_first_not_of("0123456789-/.,:_ ") == std::string_view::npos) {
    return {};
  }
  auto words = nameWords(name);
  words.resize(std::min<std::size_t>(words.size(), 10));
  Clues spellings;
  for (std::size_t turn = 0; turn < words.size(); ++turn) {
    spellings.insert(joined(words, ""));
    std::ranges::rotate(words, words.begin() + 1);
  }
  return spellings;
}

bool mayBeOneName(std::string_view one, std::string_view other) {
  auto fewer = nameWords(one);
  auto more = nameWords(other);
  if (fewer.size() > more.size()) {
    fewer.swap(more);
  }
  const auto isInOther = [&](const std::string& word) {
    return std::ranges::any_of(more, [&](const std::string& longer) {
      return longer.starts_with(word) || word.starts_with(longer) || differBySlip(word, longer);
    });
  };
  return !fewer.empty() && (std::ranges::all_of(fewer, isInOther) ||
                            spellingsOf(one).contains(joined(nameWords(other), "")) ||
                            spellingsOf(other).contains(joined(nameWords(one), "")));
}

Pairs pairUp(const std::vector<ListedStudent>& listed, const std::vector<Student>& students) {
  Pairs pairs(listed.size());
  pairGroups(listed, students, true, pairs);
  pairGroups(listed, students, false, pairs);
  std::set taken(pairs.begin(), pairs.end());
  for (const auto kind : {ClueKind::Platform, ClueKind::Account, ClueKind::LooseAccount,
                          ClueKind::FullName, ClueKind::Surname}) {
    for (const auto& [row, index] : pairsBy(kind, listed, students)) {
      if (!pairs[row] && couldBeOnePerson(listed[row], students[index]) &&
          taken.insert(index).second) {
        pairs[row] = index;
      }
    }
  }
  return pairs;
}

bool isGroupsWork(const ListedStudent& listed, const Student& student) {
  const bool byMoodle = student.platformId.starts_with("moodle:");
  return !listed.group.empty() && !listed.student.platformId.empty() &&
         groupSpelling(listed.group, byMoodle) == groupSpelling(student.name, byMoodle);
}

bool isMembersCopy(const ListedStudent& listed, std::string_view name) {
  return asMoodleSpells(name) == asMoodleSpells(listed.group + "-" + listed.student.name);
}

bool isCanvasGroupsWork(const ListedStudent& listed, const Student& student) {
  if (!student.platformId.starts_with("canvas:") ||
      student.platformId != listed.student.platformId ||
      !student.id.ends_with("_" + platformNumber(student.platformId))) {
    return false;
  }
  const auto spelling = joined(nameWords(student.id), "");
  return !std::ranges::all_of(nameWords(listed.student.name),
                              [&](const std::string& word) { return contains(spelling, word); });
}

}  // namespace grader
