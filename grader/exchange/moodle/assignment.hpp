#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/exchange/moodle/web_service.hpp"

// An assignment as Moodle has it now. Times are seconds since 1970, and 0 is none.
namespace grader {

/// One attempt of a student or a group.
struct MoodleWork {
  std::int64_t attempt = 0;
  bool isSubmitted = false;
  std::int64_t changedAt = 0;
  std::vector<MoodleFile> files;
  std::string text;  ///< Online text, turned back into source.

  bool empty() const { return files.empty() && text.empty(); }

  /// Moodle has opened a further attempt, which is still empty.
  bool isReopened() const { return attempt > 0 && empty(); }

  /// The same for as long as the work is. Being looked at or graded does not change it.
  std::string revision() const;
};

struct Participant {
  std::int64_t user = 0;
  std::string name;
  std::string email;
  std::int64_t blindNumber = 0;
  std::int64_t group = 0;  ///< The one that they hand in with; 0 is also Moodle's default group.
  std::string groupName;
  std::int64_t extension = 0;
  std::string workflowState;
  MoodleWork work;  ///< The latest attempt; in a group assignment, their group's.

  std::string personKey() const { return "moodle-user:" + std::to_string(user); }
};

struct MoodleAssignment {
  std::string address;
  std::int64_t id = 0;
  std::int64_t number = 0;  ///< The one in its address.
  std::int64_t course = 0;
  std::string title;
  std::int64_t due = 0;
  double maximum = 0;  ///< Not positive unless it is graded in points.
  bool takesWork = true;
  bool isByGroups = false;
  bool isBlind = false;
  bool hasWorkflow = false;
  bool hasGradingForm = false;  ///< Moodle's own rubric or marking guide.
  bool takesComments = false;
  bool takesFeedbackFiles = false;
  std::vector<Participant> participants;
};

struct MoodleGrade {
  std::optional<double> points;
  std::int64_t attempt = 0;
  std::int64_t changedAt = 0;
  bool hasGrader = false;  ///< Moodle also keeps a blank for work that was only looked at.
};

struct MoodleFeedback {
  std::string comment;  ///< Exactly as it is stored.
  std::int64_t commentFormat = 1;
  std::vector<MoodleFile> files;

  bool operator==(const MoodleFeedback&) const = default;
};

/// What Moodle tells only of one student at a time.
struct MoodleHistory {
  std::vector<MoodleGrade> grades;         ///< Of any attempt.
  std::optional<MoodleFeedback> feedback;  ///< None if Moodle does not show it.
  std::optional<MoodleWork> earlierWork;   ///< The latest earlier attempt with work, or else any.

  /// Of the attempt that they were on; blank if there is none.
  MoodleGrade gradeOf(const Participant& participant) const;
};

MoodleAssignment readAssignment(const WebService& service, const AssignmentAddress& address);

/// With any override, and without any extension.
std::int64_t readDueTime(const WebService& service, const MoodleAssignment& assignment,
                         const Participant& participant);

/// Those of the latest attempts, by user. It lacks group members with no hand-in in their own name.
std::map<std::int64_t, MoodleGrade> readGrades(const WebService& service,
                                               const MoodleAssignment& assignment);

/// Empty if Moodle refuses.
MoodleHistory readHistory(const WebService& service, const MoodleAssignment& assignment,
                          const Participant& participant);

/// Whether the course's gradebook has the grade locked or overridden. False if Moodle refuses.
bool isFixedInGradebook(const WebService& service, const MoodleAssignment& assignment,
                        const Participant& participant);

}  // namespace grader
