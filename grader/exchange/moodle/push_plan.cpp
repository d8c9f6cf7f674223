#include <algorithm>
#include <map>

#include "grader/base/system/parallel.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"
#include "grader/exchange/moodle/push.hpp"

namespace grader {
namespace {

void requireGradesInPoints(const MoodleAssignment& assignment) {
  if (assignment.maximum <= 0) {
    throw InputError(Message("is not graded in points; set its grade's type to Point in Moodle"),
                     {assignment.address});
  }
  if (assignment.hasGradingForm) {
    throw InputError(Message("is graded with Moodle's own rubric or marking guide, which takes no "
                             "plain grade; set its method to simple direct grading"),
                     {assignment.address});
  }
}

/// By person key. Warns of results that belong to nobody in the assignment.
std::map<std::string, const StudentResult*> resultsByPerson(const Results& results, Push& push) {
  std::map<std::string, const StudentResult*> found;
  const auto add = [&](const StudentResult& result, const std::string& key,
                       const std::string& name) {
    if (result.receipt.origin == push.assignment.address &&
        std::ranges::count(push.assignment.participants, key, &Participant::personKey) > 0) {
      found[key] = &result;
    } else {
      push.warnings.push_back({Message("{} is not in the assignment, and gets nothing", name)});
    }
  };
  for (const auto& result : results.students) {
    if (result.receipt.members.empty()) {
      add(result, result.receipt.personKey, result.id);
    }
    for (const auto& member : result.receipt.members) {
      add(result, member.personKey, member.name);
    }
  }
  return found;
}

void warnOfSettings(Push& push) {
  const auto warn = [&](const Message& message) { push.warnings.push_back({message}); };
  if (!push.assignment.takesComments) {
    warn(Message("no comments are sent, since the assignment has \"Feedback comments\" off"));
  }
  if (!push.assignment.takesFeedbackFiles) {
    warn(Message("no pages are sent, since the assignment has \"Feedback files\" off"));
  }
  if (push.assignment.hasWorkflow) {
    warn(Message("students see nothing until you release it in Moodle's marking workflow"));
  }
}

MoodleStanding readStanding(const WebService& service, const MoodleAssignment& assignment,
                            const Participant& participant, const MoodleGrade& listed) {
  const auto history = readHistory(service, assignment, participant);
  return {listed.changedAt == 0 ? history.gradeOf(participant) : listed, history.feedback,
          isFixedInGradebook(service, assignment, participant),
          participant.work.isSubmitted ? 0 : readDueTime(service, assignment, participant)};
}

}  // namespace

std::size_t Push::count(GradeChange::State state) const {
  return static_cast<std::size_t>(std::ranges::count(changes, state, &GradeChange::state));
}

std::string originOf(const Results& results) {
  const auto found = std::ranges::find_if(
      results.students, [](const StudentResult& one) { return !one.receipt.origin.empty(); });
  return found != results.students.end() ? found->receipt.origin : "";
}

Push planPush(const WebService& service, const AssignmentAddress& address, const Results& results,
              const std::function<std::string(const StudentResult&)>& pageOf,
              const PushRecord& record, const PushOptions& options) {
  Push push{readAssignment(service, address)};
  const auto& assignment = push.assignment;
  requireGradesInPoints(assignment);
  warnOfSettings(push);
  std::ranges::transform(results.problems, std::back_inserter(push.problems), &ProblemSummary::id);
  const auto byPerson = resultsByPerson(results, push);
  const auto grades = readGrades(service, assignment);

  const auto changeFor = [&](const Participant& who) -> GradeChange {
    const auto grade = grades.contains(who.user) ? grades.at(who.user) : MoodleGrade();
    if (!byPerson.contains(who.personKey())) {
      return {who,
              grade.points,
              {},
              GradeChange::State::Held,
              Message("is not in the results; pull and grade again")};
    }
    const auto& result = *byPerson.at(who.personKey());
    if (auto reason = reasonNotToSend(result, who); !reason.empty()) {
      return {who, grade.points, {}, GradeChange::State::Held, std::move(reason)};
    }
    return decideChange(result, who,
                        {gradeText(results, result.score.value(), assignment.maximum),
                         assignment.takesComments ? moodleComment(results, result) : "",
                         assignment.takesFeedbackFiles ? pageOf(result) : ""},
                        readStanding(service, assignment, who, grade), record.of(who.user),
                        options);
  };
  push.changes.resize(assignment.participants.size());
  inParallel(push.changes.size(), moodleRequestsAtOnce, [&](std::size_t index) {
    push.changes[index] = changeFor(assignment.participants[index]);
  });
  return push;
}

}  // namespace grader
