#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "grader/exchange/moodle/assignment.hpp"
#include "grader/exchange/moodle/push_record.hpp"
#include "grader/model/result.hpp"

// What a push does for one student. Nothing here reads or sends anything.
namespace grader {

/// What the results give a student.
struct GradeOffer {
  std::string grade;    ///< Empty if there is no score.
  std::string comment;  ///< This and the page are empty if the assignment does not take them.
  std::string page;

  std::string digest() const;
  bool isGrade(std::optional<double> points) const;
};

/// What Moodle has for them.
struct MoodleStanding {
  MoodleGrade grade;
  std::optional<MoodleFeedback> feedback;  ///< None if Moodle does not show it.
  bool isFixedInGradebook = false;
  std::int64_t due = 0;  ///< With any override. It matters only while nothing is submitted.
};

struct GradeChange {
  enum class State { ToSend, Unchanged, Held, Confirmed, Failed };

  Participant participant;
  std::optional<double> before;
  GradeOffer offer;
  State state = State::Held;
  Message remark;       ///< Why it is held or failed, or what is kept or replaced.
  MoodleFeedback kept;  ///< The teacher's, which has to be sent along, or Moodle would delete it.
  bool isTeachersGrade = false;  ///< It agrees with ours, and stays theirs.
  MoodleFeedback feedbackBefore;

  /// Whether Moodle now has a grade or feedback that it did not have when this was decided.
  bool wouldReplaceNew(std::optional<double> points, const MoodleFeedback& feedback) const;
};

struct PushOptions {
  bool overwrite = false;  ///< Replace the teacher's marks and comments, and ignore deadlines.
  std::int64_t now = 0;
};

constexpr const char* feedbackPageName = "feedback.html";

/// Why the result can never go to this student; empty if it can.
Message reasonNotToSend(const StudentResult& result, const Participant& participant);

GradeChange decideChange(const StudentResult& result, const Participant& participant,
                         GradeOffer offer, const MoodleStanding& standing, const SentBefore& sent,
                         const PushOptions& options);

std::string digestOfComment(const std::string& comment);

/// As `gradeText` spells it.
std::string pointsText(double points);

}  // namespace grader
