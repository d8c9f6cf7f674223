#include "grader/term/gradebook.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/term/people/doubts.hpp"
#include "grader/term/people/identity.hpp"
#include "grader/term/people/names.hpp"

namespace grader::term {
namespace {

/// By person, then by assignment.
using CircumstancesTable = std::vector<std::vector<Circumstances>>;

void noteTimes(const std::vector<WrittenTime>& times, const std::vector<Person>& people,
               const auto& slotOf) {
  for (const auto& [student, time] : times) {
    const auto person = personNamed(people, student);
    if (std::exchange(slotOf(person), time).value_or(time) != time) {
      throw InputError(Message("this is {} again, with another time", people[person].id),
                       student.place);
    }
  }
}

CircumstancesTable circumstancesOf(const CourseFile& course, const std::vector<Person>& people,
                                   const std::vector<Doubt>& doubts) {
  CircumstancesTable table(people.size(), std::vector<Circumstances>(course.assignments.size()));
  // A name must not fit both a student on the roster and the doubtful work that may be theirs.
  auto named = people;
  for (const auto& doubt : doubts) {
    if (course.roster) {
      named[doubt.person] = {.id = people[doubt.person].id};
    }
  }
  for (std::size_t i = 0; i < course.assignments.size(); ++i) {
    const auto& assignment = course.assignments[i];
    noteTimes(assignment.extensions, named,
              [&](std::size_t person) -> auto& { return table[person][i].extension; });
    noteTimes(assignment.times, named,
              [&](std::size_t person) -> auto& { return table[person][i].time; });
    for (const auto& student : assignment.excused) {
      table[personNamed(named, student)][i].isExcused = true;
    }
    for (const auto& [person, others, namesakes] : doubts) {
      for (const auto other : namesakes) {
        table[other][i].mayHaveOtherVersion |= people[person].handedIn(i);
      }
      for (const auto other : others) {
        table[other][i].mayHaveOtherWork |= people[person].handedIn(i);
        table[person][i].mayHaveOtherWork |= people[other].handedIn(i);
      }
    }
  }
  return table;
}

std::vector<Question> questionsOf(const std::vector<Person>& people,
                                  const std::vector<Doubt>& doubts, bool hasRoster) {
  std::vector<Question> questions;
  for (const auto& [person, others, namesakes] : doubts) {
    for (const auto& work : people[person].works) {
      if (work.isEmpty && hasRoster) {
        continue;
      }
      auto& question = questions.emplace_back(Question{work.assignment, work.student.id});
      for (const auto other : others) {
        question.candidates.push_back(people[other].id);
      }
    }
  }
  std::ranges::stable_sort(questions, {}, &Question::assignment);
  return questions;
}

/// Holds back the mark of someone with several hand-ins for one assignment.
void askAboutRivals(Entry& entry, const Person& person, std::size_t assignment) {
  std::set<std::string> ids;
  for (const auto& work : person.works) {
    if (work.assignment == assignment && !work.isEmpty) {
      ids.insert(work.student.id);
    }
  }
  if (ids.size() > 1 && entry.state != Entry::State::Excused) {
    entry = {.state = Entry::State::Waiting,
             .due = entry.due,
             .question = Message("there are several hand-ins: {}; under `pairings`, give all but "
                                 "one to `nobody`",
                                 joined({ids.begin(), ids.end()}))};
  }
}

void addUp(GradebookRow& row, const CourseFile& course) {
  std::vector<WeightedMark> marks;
  marks.reserve(row.entries.size());
  for (std::size_t i = 0; i < row.entries.size(); ++i) {
    const auto& assignment = course.assignments[i];
    const auto& mark = row.entries[i].mark;
    marks.push_back({mark.value_or(0), mark ? assignment.weight : 0, assignment.alwaysCounts});
  }
  const auto has = [&](Entry::State state) {
    return std::ranges::count(row.entries, state, &Entry::state) > 0;
  };
  if (has(Entry::State::Waiting)) {
    return;
  }
  row.isComplete = !has(Entry::State::Upcoming);
  const auto mean = weightedMean(marks, course.dropLowest);
  row.soFar = mean.value;
  for (std::size_t i = 0; i < row.entries.size(); ++i) {
    row.entries[i].isDropped = mean.isDropped[i];
  }
}

/// With a roster, other names get a row only for work that is nobody else's.
bool getsRow(const Person& person, bool isInDoubt, bool hasRoster) {
  return !hasRoster || person.isOnRoster ||
         (!isInDoubt && !std::ranges::all_of(person.works, &Work::isEmpty));
}

}  // namespace

bool Gradebook::isComplete() const {
  return questions.empty() && std::ranges::all_of(rows, &GradebookRow::isComplete);
}

bool Gradebook::isUnderWay() const {
  return std::ranges::any_of(rows, [](auto& row) { return row.soFar && !row.isComplete; });
}

Gradebook gradebookOf(CourseFile course, TermResults results, Instant now) {
  const bool hasRoster = course.roster.has_value();
  const auto people = peopleOf(course, results);
  const auto doubts = doubtsAbout(people, hasRoster);
  const auto circumstances = circumstancesOf(course, people, doubts);
  Gradebook book{.course = std::move(course), .results = std::move(results), .now = now};
  book.questions = questionsOf(people, doubts, hasRoster);

  std::vector<EntryMaker> makers;
  makers.reserve(book.results.size());
  for (std::size_t i = 0; i < book.results.size(); ++i) {
    makers.emplace_back(book.course, book.course.assignments[i], book.results[i].get(), now);
  }
  std::map<std::string, int> timesNamed;
  for (std::size_t index = 0; index < people.size(); ++index) {
    const auto& person = people[index];
    if (!getsRow(person, std::ranges::binary_search(doubts, index, {}, &Doubt::person),
                 hasRoster)) {
      continue;
    }
    GradebookRow row{.id = person.id, .name = person.name, .isOnRoster = person.isOnRoster};
    for (std::size_t i = 0; i < makers.size(); ++i) {
      row.entries.push_back(makers[i].entryFor(person.workIn(i), circumstances[index][i]));
      askAboutRivals(row.entries.back(), person, i);
    }
    addUp(row, book.course);
    ++timesNamed[spellingOf(row.name)];
    book.rows.push_back(std::move(row));
  }
  for (auto& row : book.rows) {
    row.hasNamesake = timesNamed[spellingOf(row.name)] > 1;
  }
  std::ranges::sort(book.rows, {}, &GradebookRow::id);
  return book;
}

}  // namespace grader::term
