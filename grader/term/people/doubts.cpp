#include "grader/term/people/doubts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "grader/collect/downloads/platform_names.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/term/people/names.hpp"

namespace grader::term {
namespace {

using NameForms = std::set<std::vector<std::string>>;

NameForms nameFormsOf(const Person& person) {
  const auto beforeAt = [](const std::string& name) { return name.substr(0, name.find('@')); };
  NameForms forms{nameWords(beforeAt(person.name))};
  if (person.isOnRoster) {
    forms.insert({nameWords(beforeAt(person.id)), nameWords(person.login)});
  }
  for (const auto& work : person.works) {
    forms.insert(nameWords(beforeAt(work.plainName())));
  }
  return forms;
}

bool shareALikeName(const NameForms& one, const NameForms& other) {
  return std::ranges::find_first_of(one, other, resemble) != one.end();
}

/// Both handed in the same assignment, or a platform tells them apart.
bool areSurelyTwo(const Person& one, const Person& other) {
  auto accounts = other.keys;
  std::erase_if(accounts, [](const std::string& key) { return key.starts_with("email:"); });
  return one.hasOtherKeysThan(accounts) || std::ranges::any_of(one.works, [&](const Work& work) {
           const auto* beside = other.workIn(work.assignment);
           return beside != nullptr && ((!work.isEmpty && !beside->isEmpty) ||
                                        (work.isFromPlatform() && beside->isFromPlatform()));
         });
}

/// Whether one has work for an assignment in which the other would get a zero.
bool fillsAGapOf(const Person& one, const Person& other) {
  return std::ranges::any_of(one.works, [&](const Work& work) {
    return !work.isEmpty && !other.handedIn(work.assignment);
  });
}

/// Those in which nobody is known from elsewhere, as when the names are of groups.
std::set<std::size_t> assignmentsOfStrangers(const std::vector<Person>& people, bool hasRoster) {
  const std::size_t fewest = hasRoster ? 2 : 3;
  std::map<std::size_t, std::size_t> strangers;
  std::set<std::size_t> withKnownPeople;
  for (const auto& person : people) {
    const bool isKnown = person.isConfirmed || (!hasRoster && person.works.size() > 1);
    for (const auto& work : person.works) {
      strangers[work.assignment] += isKnown || work.isEmpty ? 0 : 1;
      if (isKnown && !work.isEmpty) {
        withKnownPeople.insert(work.assignment);
      }
    }
  }
  std::set<std::size_t> assignments;
  for (const auto& [assignment, count] : strangers) {
    if (count >= fewest && !withKnownPeople.contains(assignment)) {
      assignments.insert(assignment);
    }
  }
  return assignments;
}

class Doubter {
 public:
  Doubter(const std::vector<Person>& people, bool hasRoster)
      : people_(people), hasRoster_(hasRoster) {
    const auto ofStrangers = assignmentsOfStrangers(people, hasRoster);
    for (const auto& person : people) {
      names_.push_back(nameFormsOf(person));
      const auto saysNothing = [&](const Work& work) {
        return isBlindName(work.student.name) || ofStrangers.contains(work.assignment);
      };
      isNameless_.push_back(!person.isConfirmed && std::ranges::any_of(person.works, saysNothing));
    }
  }

  Doubt about(std::size_t index) const {
    const auto& person = people_[index];
    // A student may call a folder anything; a platform gives the name that they are enrolled under.
    const bool isMisnamed = hasRoster_ && std::ranges::none_of(person.works, &Work::isFromPlatform);
    Doubt doubt{index};
    std::vector<std::size_t> unlike;
    for (std::size_t i = 0; i < index && !person.isConfirmed; ++i) {
      const auto& other = people_[i];
      if (!fillsAGapOf(person, other) && (hasRoster_ || !fillsAGapOf(other, person))) {
        continue;
      }
      const bool mayBeOne = !areSurelyTwo(person, other) && (other.isOnRoster || !hasRoster_);
      if (mayBeOne && shareALikeName(names_[index], names_[i])) {
        doubt.others.push_back(i);
      } else if (mayBeOne && (isMisnamed || isNameless_[index] || isNameless_[i])) {
        unlike.push_back(i);
      }
    }
    // With a like name to go by, everyone else's zero stands.
    if (doubt.others.empty()) {
      doubt.others = std::move(unlike);
    }
    if (isMisnamed && !person.isConfirmed) {
      doubt.namesakes = namesakesOnRoster(index);
    }
    std::erase_if(doubt.others, [&](std::size_t other) {
      return std::ranges::count(doubt.namesakes, other) > 0;
    });
    doubt.others.insert(doubt.others.begin(), doubt.namesakes.begin(), doubt.namesakes.end());
    return doubt;
  }

 private:
  /// Those who have handed in the same assignment under nearly the same name.
  std::vector<std::size_t> namesakesOnRoster(std::size_t index) const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < index && people_[i].isOnRoster; ++i) {
      const auto isBeside = [&](const Work& work) {
        return !work.isEmpty && people_[i].handedIn(work.assignment);
      };
      if (std::ranges::any_of(people_[index].works, isBeside) &&
          std::ranges::find_first_of(names_[index], names_[i], isSameButForSuffix) !=
              names_[index].end()) {
        found.push_back(i);
      }
    }
    return found;
  }

  const std::vector<Person>& people_;
  bool hasRoster_;
  std::vector<NameForms> names_;
  std::vector<bool> isNameless_;  ///< Their name says nothing of who they are.
};

}  // namespace

std::vector<Doubt> doubtsAbout(const std::vector<Person>& people, bool hasRoster) {
  const Doubter doubter(people, hasRoster);
  std::vector<Doubt> doubts;
  for (std::size_t i = 0; i < people.size(); ++i) {
    if (auto doubt = doubter.about(i); !doubt.others.empty()) {
      doubts.push_back(std::move(doubt));
    }
  }
  return doubts;
}

}  // namespace grader::term
