#include "grader/term/people/identity.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/term/people/names.hpp"

// Work goes to a person by the teacher's `pairings`, then by a key that lasts, then by the roster,
// then by an id or a full name. A name that two people have anywhere in the term is no evidence.
namespace grader::term {
namespace {

using Works = std::vector<Work>;

/// A folder has only an id.
bool hasFullName(const Work& work) {
  return work.plainName() != work.student.id && !isBlindName(work.student.name);
}

/// A form gives namesakes `rossi-maria` and `rossi-maria-2` as they come, in another order each
/// week.
bool isNumberedNamesake(const Work& work) {
  const auto& result = *work.result;
  return result.nameIsTyped && result.hasNamesake && result.receipt.time &&
         isSameButForSuffix(nameWords(result.id), nameWords(result.name));
}

/// Grading found no work, and only the roster keeps it from calling that a zero.
bool isHeldBy(const ClassList& roster, const StudentResult& result) {
  const auto name = std::filesystem::path(roster.fileName).filename();
  return std::ranges::all_of(result.problems, [&](const auto& one) {
    const auto& error = one.second.evidence.error;
    return !one.second.mark && error && std::filesystem::path(error->place.file).filename() == name;
  });
}

class Identifier {
 public:
  Identifier(const CourseFile& course, const TermResults& results) : course_(course) {
    for (const auto& row : rows()) {
      add(personOn(row));
    }
    noteNamesakes(rows(), [](const ListedStudent& row) { return row.student.name; });
    for (std::size_t i = 0; i < results.size(); ++i) {
      auto& works = all_.emplace_back(results[i] ? worksIn(*results[i], i) : Works());
      // Grading lists those for whom it found nothing. That must not outbid work which is theirs.
      const auto absent =
          std::ranges::stable_partition(works, [&](const Work& work) { return !isAbsentee(work); });
      for (auto& work : absent) {
        work.isEmpty = true;
        people_[byId_.at(work.student.id)].works.push_back(work);
      }
      works.erase(absent.begin(), absent.end());
      noteNamesakes(works, [](const Work& work) { return work.plainName(); });
    }
  }

  std::vector<Person> people() && {
    // All that the roster settles comes first, so that a key learnt in any week serves the others.
    for (std::size_t i = 0; course_.roster && i < all_.size(); ++i) {
      applyPairings(i);
      applyGroups(i);
      applyKeys(i);
      applyRoster(i);
    }
    for (std::size_t i = 0; i < all_.size(); ++i) {
      if (!course_.roster) {
        applyPairings(i);
      }
      applyKeys(i);
      for (const auto& work : all_[i]) {
        if (!placed_.contains(&work)) {
          const auto known = personWithNameOf(work);
          give(work, known ? *known : add(personOf(work)));
        }
      }
    }
    return std::move(people_);
  }

 private:
  const std::vector<ListedStudent>& rows() const {
    static const std::vector<ListedStudent> none;
    return course_.roster ? course_.roster->students : none;
  }

  bool isAbsentee(const Work& work) const {
    return course_.roster && byId_.contains(work.student.id) &&
           (work.isEmpty || isHeldBy(*course_.roster, *work.result));
  }

  void noteNamesakes(const auto& list, const auto& nameOf) {
    std::set<std::string> seen;
    for (const auto& one : list) {
      const auto name = nameOf(one);
      if (!seen.insert(spellingOf(name)).second || isBlindName(name)) {
        sharedNames_.insert(spellingOf(name));
      }
    }
  }

  bool hasSharedName(const Work& work) const {
    return sharedNames_.contains(spellingOf(work.plainName()));
  }

  std::size_t add(Person person) {
    const auto index = people_.size();
    byId_.emplace(person.id, index);
    for (const auto& key : person.keys) {
      byKey_[key].insert(index);
    }
    byAccount_[upperCased(person.id)].insert(index);
    byAccount_[upperCased(person.login)].insert(index);
    bySpelling_[spellingOf(person.id)].insert(index);
    people_.push_back(std::move(person));
    return index;
  }

  void give(const Work& work, std::size_t index) {
    auto& person = people_[index];
    if (!person.isOnRoster && hasFullName(work) &&
        std::ranges::none_of(person.works, hasFullName)) {
      person.name = work.student.name;
    }
    placed_.insert(&work);
    person.works.push_back(work);
    for (const auto& key : work.keys()) {
      person.keys.insert(key);
      byKey_[key].insert(index);
    }
    bySpelling_[spellingOf(work.plainName())].insert(index);
  }

  Person personOf(const Work& work) const {
    const auto& student = work.student;
    auto id = student.id;
    if (work.isFromMoodle()) {
      const auto& email = student.receipt.email;
      id = email.empty() ? (hasSharedName(work) ? id : student.name) : email;
    }
    while (byId_.contains(id)) {
      id += " (" + course_.assignments[work.assignment].id + ")";
    }
    const bool isOwn = work.result->receipt.members.empty() && !work.result->name.empty();
    return {.id = id, .name = isOwn ? work.result->name : work.plainName()};
  }

  bool couldHave(std::size_t person, const Work& work) const {
    const auto& one = people_[person];
    return (one.id == work.student.id || !one.handedIn(work.assignment)) &&
           !one.hasOtherKeysThan(work.keys());
  }

  void applyPairings(std::size_t assignment) {
    const auto& works = all_[assignment];
    const auto idOf = [](const Work& work) -> auto& { return work.student.id; };
    for (const auto& [name, students] : course_.assignments[assignment].pairings) {
      const auto work = std::ranges::find(works, name.text, idOf);
      if (work == works.end()) {
        auto message = unknownWord("hand-in", name.text, works, idOf);
        message.values.back() = excerpt(message.values.back(), 400);
        throw InputError(std::move(message), name.place);
      }
      placed_.insert(&*work);
      for (const auto& student : students) {
        give(*work, personMeantBy(student, *work));
      }
    }
  }

  /// With no roster, a name that is not known yet is a new student.
  std::size_t personMeantBy(const Written& name, const Work& work) {
    if (course_.roster) {
      return personNamed(people_, name);
    }
    const bool isItself = name.text == work.student.id;
    if (const auto known = byId_.find(name.text); known != byId_.end()) {
      return known->second;
    }
    const auto known = isItself ? std::nullopt : findPerson(people_, name);
    return known ? *known : add({.id = name.text, .name = name.text, .isConfirmed = isItself});
  }

  void applyKeys(std::size_t assignment) {
    for (const auto& work : all_[assignment]) {
      std::set<std::size_t> owners;
      for (const auto& key : work.keys()) {
        owners.insert(byKey_[key].begin(), byKey_[key].end());
      }
      if (owners.size() == 1 && !placed_.contains(&work)) {
        give(work, *owners.begin());
      }
    }
  }

  /// The roster's student whose id or username is the part of the work's email before the @.
  std::optional<std::size_t> accountOf(const Work& work) {
    const auto& email = work.student.receipt.email;
    const auto& owners = byAccount_[upperCased(email.substr(0, email.find('@')))];
    return !email.empty() && owners.size() == 1 ? std::optional(*owners.begin()) : std::nullopt;
  }

  void applyRoster(std::size_t assignment) {
    const auto& works = all_[assignment];
    std::vector<Student> students;
    for (const auto& work : works) {
      students.push_back(work.student);
      if (const auto account = accountOf(work)) {
        students.back().id = people_[*account].id;
      } else if (work.isFromMoodle() && hasSharedName(work)) {
        students.back() = {};
      }
    }
    const auto pairs = pairUp(rows(), students);
    for (std::size_t row = 0; row < pairs.size(); ++row) {
      const auto pair = pairs[row];
      if (pair && !placed_.contains(&works[*pair]) && couldHave(row, works[*pair])) {
        give(works[*pair], row);
      }
    }
  }

  /// Work that is named after one of the roster's groups is each member's.
  void applyGroups(std::size_t assignment) {
    std::map<std::string, std::vector<const Work*>> byName;
    for (const auto& work : all_[assignment]) {
      if (!placed_.contains(&work)) {
        byName[spellingOf(asMoodleSpells(work.plainName()))].push_back(&work);
      }
    }
    for (std::size_t row = 0; row < rows().size(); ++row) {
      const auto& group = rows()[row].group;
      const auto& named = byName[spellingOf(asMoodleSpells(group))];
      if (!group.empty() && named.size() == 1) {
        placed_.insert(named.front());
        people_[row].works.push_back(*named.front());
      }
    }
  }

  /// Off the roster, which has had its turn.
  std::optional<std::size_t> personWithNameOf(const Work& work) {
    const auto isFree = [&](std::size_t person) {
      return !people_[person].isOnRoster && couldHave(person, work) && !isNumberedNamesake(work) &&
             std::ranges::none_of(people_[person].works, isNumberedNamesake);
    };
    const auto same = byId_.find(work.student.id);
    if (same != byId_.end() && !isParticipant(work.student) && isFree(same->second)) {
      return same->second;
    }
    const auto& named = bySpelling_[spellingOf(work.plainName())];
    const bool isSure = named.size() == 1 && !hasSharedName(work) && isFree(*named.begin());
    return isSure ? std::optional(*named.begin()) : std::nullopt;
  }

  using Index = std::map<std::string, std::set<std::size_t>>;

  const CourseFile& course_;
  std::vector<Works> all_;
  std::set<std::string> sharedNames_;
  std::set<const Work*> placed_;
  std::vector<Person> people_;
  std::map<std::string, std::size_t> byId_;
  Index byKey_;
  Index byAccount_;
  Index bySpelling_;
};

}  // namespace

std::vector<Person> peopleOf(const CourseFile& course, const TermResults& results) {
  return Identifier(course, results).people();
}

}  // namespace grader::term
