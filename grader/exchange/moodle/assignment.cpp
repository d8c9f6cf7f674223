#include "grader/exchange/moodle/assignment.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/exchange/moodle/replies.hpp"

namespace grader {
namespace moodle {
namespace {

using nlohmann::json;

/// Otherwise Moodle cleans up the HTML, and puts its own addresses in it.
FormFields withTextsAsStored(FormFields arguments) {
  arguments.insert(arguments.end(), {{"moodlewssettingraw", "1"}, {"moodlewssettingfileurl", "0"}});
  return arguments;
}

FormFields naming(const MoodleAssignment& assignment) {
  return {{"assignmentids[0]", std::to_string(assignment.id)}};
}

FormFields naming(const MoodleAssignment& assignment, const Participant& participant) {
  return {{"assignid", std::to_string(assignment.id)},
          {"userid", std::to_string(participant.user)}};
}

[[noreturn]] void refuseAssignment(const MoodleAssignment& assignment) {
  throw InputError(Message("is not an assignment that you may grade"), {assignment.address});
}

/// An empty list comes with a warning, and so does a refusal, which must not pass for one.
json listIn(const json& reply, const MoodleAssignment& assignment, const char* key) {
  const auto& found = partAt(reply, "assignments");
  const auto isRefusal = [](const json& warning) { return wholeAt(warning, "warningcode") == 1; };
  if (!found.is_array() || std::ranges::any_of(partAt(reply, "warnings"), isRefusal)) {
    refuseAssignment(assignment);
  }
  return found.empty() ? json::array() : partAt(found.front(), key);
}

bool hasFeedbackType(const json& settings, const std::string& type) {
  return std::ranges::any_of(partAt(settings, "configs"), [&](const json& config) {
    return textAt(config, "subtype") == "assignfeedback" && textAt(config, "plugin") == type &&
           textAt(config, "name") == "enabled" && flagAt(config, "value");
  });
}

void readSettings(const WebService& service, MoodleAssignment& assignment) {
  const auto reply = service.read(
      "mod_assign_get_assignments",
      {{"courseids[0]", std::to_string(assignment.course)}, {"includenotenrolledcourses", "1"}});
  for (const auto& course : partAt(reply, "courses")) {
    for (const auto& settings : partAt(course, "assignments")) {
      if (wholeAt(settings, "id") == assignment.id) {
        assignment.title = titleAt(settings, "name");
        assignment.due = wholeAt(settings, "duedate");
        assignment.maximum = numberAt(settings, "grade");
        assignment.takesWork = !flagAt(settings, "nosubmissions");
        assignment.isByGroups = flagAt(settings, "teamsubmission");
        assignment.isBlind =
            flagAt(settings, "blindmarking") && !flagAt(settings, "revealidentities");
        assignment.hasWorkflow = flagAt(settings, "markingworkflow");
        assignment.takesComments = hasFeedbackType(settings, "comments");
        assignment.takesFeedbackFiles = hasFeedbackType(settings, "file");
        return;
      }
    }
  }
  refuseAssignment(assignment);
}

void readParticipants(const WebService& service, MoodleAssignment& assignment) {
  const auto reply =
      service.read("mod_assign_list_participants", {{"assignid", std::to_string(assignment.id)},
                                                    {"groupid", "0"},
                                                    {"filter", ""},
                                                    {"includeenrolments", "0"}});
  if (!reply.is_array() || reply.empty()) {
    throw InputError(Message("shows you no students; with separate groups, you need the right to "
                             "access all groups"),
                     {assignment.address});
  }
  for (const auto& one : reply) {
    assignment.participants.push_back(
        {.user = wholeAt(one, "id"),
         .name = excerpt(textAt(one, "fullname")),
         .email = excerpt(textAt(one, "email")),
         .blindNumber = std::max<std::int64_t>(wholeAt(one, "recordid"), 0),
         .group = wholeAt(one, "groupid"),
         .groupName = titleAt(one, "groupname"),
         // It stands only if their work is then not shown, which must not earn a zero.
         .work = {.isSubmitted = !assignment.isByGroups && flagAt(one, "submitted")}});
  }
}

void readFlags(const WebService& service, MoodleAssignment& assignment) {
  const auto reply = service.read("mod_assign_get_user_flags", naming(assignment));
  for (const auto& flags : listIn(reply, assignment, "userflags")) {
    const auto owner =
        std::ranges::find(assignment.participants, wholeAt(flags, "userid"), &Participant::user);
    if (owner != assignment.participants.end()) {
      owner->extension = wholeAt(flags, "extensionduedate");
      owner->workflowState = textAt(flags, "workflowstate");
    }
  }
}

void readWork(const WebService& service, MoodleAssignment& assignment) {
  const auto reply =
      service.read("mod_assign_get_submissions", withTextsAsStored(naming(assignment)));
  for (const auto& submission : listIn(reply, assignment, "submissions")) {
    const auto user = wholeAt(submission, "userid");
    const auto group = wholeAt(submission, "groupid");
    const auto work = workIn(submission);
    for (auto& participant : assignment.participants) {
      if (assignment.isByGroups ? user == 0 && group == participant.group
                                : user == participant.user) {
        participant.work = work;
      }
    }
  }
}

/// Null if Moodle refuses. Not every service has these functions, nor every teacher the right.
json readIfAllowed(const WebService& service, const std::string& function, FormFields arguments) {
  try {
    return service.read(function, std::move(arguments));
  } catch (const MoodleRefusal&) {
    return nullptr;
  }
}

}  // namespace
}  // namespace moodle

std::string MoodleWork::revision() const {
  constexpr std::size_t enough = 16;
  if (empty() && !isSubmitted) {
    return "none";
  }
  Digest digest;
  digest.add(fmt::format("{} {} {}", attempt, isSubmitted, changedAt)).add(text);
  for (const auto& file : files) {
    digest.add(file.folder + file.name).add(fmt::format("{} {}", file.size, file.changedAt));
  }
  return digest.hex().substr(0, enough);
}

MoodleGrade MoodleHistory::gradeOf(const Participant& participant) const {
  const auto found = std::ranges::find(grades, participant.work.attempt, &MoodleGrade::attempt);
  return found != grades.end() ? *found : MoodleGrade();
}

MoodleAssignment readAssignment(const WebService& service, const AssignmentAddress& address) {
  using namespace moodle;
  const auto reply =
      service.read("core_course_get_course_module", {{"cmid", std::to_string(address.number)}});
  const auto& activity = partAt(reply, "cm");
  MoodleAssignment assignment{address.text(), wholeAt(activity, "instance"), address.number,
                              wholeAt(activity, "course")};
  if (textAt(activity, "modname") != "assign") {
    refuseAssignment(assignment);
  }
  assignment.hasGradingForm =
      std::ranges::any_of(partAt(activity, "advancedgrading"),
                          [](const auto& area) { return !textAt(area, "method").empty(); });
  readSettings(service, assignment);
  readParticipants(service, assignment);
  readFlags(service, assignment);
  readWork(service, assignment);
  return assignment;
}

std::int64_t readDueTime(const WebService& service, const MoodleAssignment& assignment,
                         const Participant& participant) {
  using namespace moodle;
  const auto reply = service.read("mod_assign_get_participant", naming(assignment, participant));
  return reply.contains("duedate") ? wholeAt(reply, "duedate") : assignment.due;
}

std::map<std::int64_t, MoodleGrade> readGrades(const WebService& service,
                                               const MoodleAssignment& assignment) {
  using namespace moodle;
  std::map<std::int64_t, MoodleGrade> grades;
  const auto reply = service.read("mod_assign_get_grades", naming(assignment));
  for (const auto& grade : listIn(reply, assignment, "grades")) {
    grades[wholeAt(grade, "userid")] = gradeIn(grade);
  }
  return grades;
}

MoodleHistory readHistory(const WebService& service, const MoodleAssignment& assignment,
                          const Participant& participant) {
  using namespace moodle;
  const auto reply = readIfAllowed(service, "mod_assign_get_submission_status",
                                   withTextsAsStored(naming(assignment, participant)));
  MoodleHistory history;
  const auto& feedback = partAt(reply, "feedback");
  const bool isWithheld = assignment.hasWorkflow && participant.workflowState != "released";
  if (feedback.contains("plugins") || (reply.is_object() && !isWithheld)) {
    history.feedback = feedbackIn(feedback);
  }
  if (feedback.contains("grade")) {
    history.grades.push_back(gradeIn(feedback["grade"]));
  }
  for (const auto& attempt : partAt(reply, "previousattempts")) {
    if (attempt.contains("grade")) {
      history.grades.push_back(gradeIn(attempt["grade"]));
    }
    const auto rank = [](const MoodleWork& one) { return std::pair(!one.empty(), one.attempt); };
    if (auto work = workIn(partAt(attempt, "submission"));
        !history.earlierWork || rank(work) > rank(*history.earlierWork)) {
      history.earlierWork = std::move(work);
    }
  }
  return history;
}

bool isFixedInGradebook(const WebService& service, const MoodleAssignment& assignment,
                        const Participant& participant) {
  using namespace moodle;
  const auto reply = readIfAllowed(service, "gradereport_user_get_grade_items",
                                   {{"courseid", std::to_string(assignment.course)},
                                    {"userid", std::to_string(participant.user)}});
  const auto isFixed = [&](const auto& item) {
    return wholeAt(item, "cmid") == assignment.number && wholeAt(item, "itemnumber") == 0 &&
           (flagAt(item, "gradeislocked") || flagAt(item, "gradeisoverridden"));
  };
  return std::ranges::any_of(partAt(reply, "usergrades"), [&](const auto& report) {
    return std::ranges::any_of(partAt(report, "gradeitems"), isFixed);
  });
}

}  // namespace grader
