#include "grader/term/report/notices.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/term/report/working.hpp"

namespace grader::term {
namespace {

/// Students of whom the same is said share a notice.
void addNotice(std::vector<Notice>& notices, Notice notice, const GradebookRow& row) {
  auto same = std::ranges::find_if(notices, [&](const Notice& other) {
    return other.assignment == notice.assignment && other.message == notice.message;
  });
  (same != notices.end() ? *same : notices.emplace_back(std::move(notice)))
      .students.push_back(&row);
}

bool hasGrade(const Entry& entry, bool (Grade::*is)() const) {
  return entry.result != nullptr &&
         std::ranges::any_of(entry.result->problems, [&](auto& one) { return (one.second.*is)(); });
}

Message whyWaiting(const Entry& entry) {
  if (!entry.question.empty()) {
    return entry.question;
  }
  if (entry.result == nullptr || entry.result->score) {
    return Message("no mark until it is settled whose the hand-ins are");
  }
  return hasGrade(entry, &Grade::awaitsRubric) ? Message("the rubric is still to be marked")
                                               : Message("not graded; its own report says why");
}

void addEntryNotices(std::vector<Notice>& notices, const Gradebook& book,
                     const Assignment& assignment, const Entry& entry, const GradebookRow& row) {
  const auto add = [&](Message message, bool holdsTotals = false) {
    addNotice(notices, {&assignment, std::move(message), holdsTotals}, row);
  };
  if (entry.state == Entry::State::Waiting) {
    add(whyWaiting(entry), true);
  } else if (entry.state == Entry::State::Upcoming) {
    add(Message("there is time until {} to hand it in", timeText(book.course, entry.due)), true);
  } else if (entry.state == Entry::State::Missing && entry.due >= book.now) {
    add(Message("0 for now, though there is time until {}", timeText(book.course, entry.due)));
  } else if (entry.state == Entry::State::Missing && entry.isExtended) {
    add(Message("0 after an extension; was the work downloaded since it ended?"));
  }
  if (entry.state != Entry::State::Marked) {
    return;
  }
  if (hasGrade(entry, &Grade::isMarkedOnOtherWork)) {
    add(Message("the work has changed since you marked it"));
  }
  if (assignment.late && assignment.late->refuses(entry.daysLate)) {
    add(Message("0, since the work is too late to count"));
  }
  if (assignment.late && !(entry.handedIn && entry.due) && entry.result->receipt.isLate) {
    add(
        Message("the platform says that it is late, which costs nothing until there is a `due` "
                "and a time under `times`"));
  }
}

bool isFromMoodle(const StudentResult& work) {
  return work.platformId.starts_with("moodle:");
}

void addAssignmentNotices(std::vector<Notice>& notices, const Gradebook& book, std::size_t index) {
  const auto& assignment = book.course.assignments[index];
  const auto& results = book.results[index];
  if (!results) {
    const auto& path = assignment.submissions.text;
    notices.push_back({&assignment,
                       path.empty() ? Message("still to come: it has no `submissions`")
                                    : Message("still to come: nothing is in {} yet", path),
                       true});
    return;
  }
  bool hasTimes = false;
  bool hasDue = false;
  for (const auto& row : book.rows) {
    const auto& entry = row.entries[index];
    addEntryNotices(notices, book, assignment, entry, row);
    hasTimes = hasTimes || entry.handedIn;
    hasDue = hasDue || entry.due;
  }
  if (assignment.late && !hasDue) {
    notices.push_back({&assignment, Message("nobody is late, since it has no `due`")});
  } else if (assignment.late && !hasTimes) {
    notices.push_back(
        {&assignment,
         std::ranges::any_of(results->students, isFromMoodle)
             ? Message("nobody is late, since no hand-in has a time; Moodle's are "
                       "in the assignment's `worksheet`")
             : Message("nobody is late, since no hand-in has a time; give any under `times`")});
  }
  if (!results->unmatched.empty()) {
    notices.push_back({&assignment, Message("these files belong to no student: {}",
                                            excerpt(joined(results->unmatched), 300))});
  }
}

bool asksAbout(const Gradebook& book, bool (*is)(const StudentResult&)) {
  return std::ranges::any_of(book.questions, [&](const Question& question) {
    const auto& students = book.results[question.assignment]->students;
    const auto work = std::ranges::find(students, question.work, &StudentResult::id);
    return work != students.end() && is(*work);
  });
}

std::string choicesFor(const Question& question, bool hasRoster, const Wording& say) {
  constexpr std::size_t mostListed = 6;
  auto ids = question.candidates;
  if (ids.size() > mostListed) {
    ids.resize(mostListed);
    ids.emplace_back("…");
  }
  return hasRoster ? say("perhaps {}", joined(ids))
                   : say("perhaps {}; if it is someone new, {}", joined(ids), question.work);
}

}  // namespace

std::vector<Notice> noticesOf(const Gradebook& book) {
  std::vector<Notice> notices;
  for (std::size_t i = 0; i < book.results.size(); ++i) {
    addAssignmentNotices(notices, book, i);
  }
  for (const auto& row : book.rows) {
    if (book.course.roster && !row.isOnRoster) {
      addNotice(notices, {.message = Message("not on the roster")}, row);
    }
  }
  return notices;
}

std::string pairingAdvice(const Gradebook& book, const Wording& say) {
  auto advice = say(
      "Whose are these hand-ins? Add the lines to {}, and after each colon write the student's id, "
      "a list of ids for a group, or `nobody`.",
      book.course.path.filename().string());
  if (book.course.roster) {
    advice += " " + say("A new student goes on the roster instead.");
  }
  if (asksAbout(book, [](const StudentResult& work) { return isBlindName(work.name); })) {
    advice +=
        " " + say("For blind marking, reveal the names in Moodle and download the work again.");
  } else if (asksAbout(book, [](const StudentResult& work) {
               return isFromMoodle(work) && work.receipt.email.empty();
             })) {
    advice += " " + say("Moodle's `worksheet` for the assignment may settle them all.");
  }
  return advice;
}

std::string pairingsToFillIn(const Gradebook& book, const Wording& say) {
  std::string text;
  const Assignment* last = nullptr;
  for (const auto& question : book.questions) {
    const auto* assignment = &book.course.assignments[question.assignment];
    if (std::exchange(last, assignment) != assignment) {
      text += fmt::format("  {}:\n", yaml::scalarText(assignment->id));
    }
    text += fmt::format("    {}:    # {}\n", yaml::scalarText(question.work),
                        printable(choicesFor(question, book.course.roster.has_value(), say)));
  }
  return text.empty() ? "" : "pairings:\n" + text;
}

}  // namespace grader::term
