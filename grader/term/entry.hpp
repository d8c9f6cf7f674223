#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "grader/term/course_file.hpp"
#include "grader/term/people/work.hpp"

namespace grader::term {

/// One student's cell for one assignment.
struct Entry {
  enum class State {
    Marked,
    Missing,  ///< Nothing was handed in, for a mark of 0.
    Excused,
    Upcoming,  ///< There is still time to hand it in, or nothing to grade yet.
    Waiting,   ///< For the teacher.
  };

  State state = State::Upcoming;
  const StudentResult* result = nullptr;
  std::string personKey;       ///< Tells them from the rest of a group.
  std::optional<double> mark;  ///< Out of the scale, after lateness.
  std::optional<Instant> due;  ///< The student's own.
  bool isExtended = false;
  std::optional<Instant> handedIn;
  std::size_t daysLate = 0;
  bool isDropped = false;
  Message question;  ///< What it is waiting for, if that is the term's business and not grading's.
};

/// What `course.yaml` and the other assignments say of one student in one assignment.
struct Circumstances {
  bool isExcused = false;
  bool mayHaveOtherWork = false;     ///< Which is not surely anyone's.
  bool mayHaveOtherVersion = false;  ///< Such work may be theirs even if they have some.
  std::optional<Instant> extension;
  std::optional<Instant> time;
};

/// Makes the cells of one assignment.
class EntryMaker {
 public:
  /// `results` may be null.
  EntryMaker(const CourseFile& course, const Assignment& assignment, const Results* results,
             Instant now);

  /// `work` may be null.
  Entry entryFor(const Work* work, const Circumstances& circumstances) const;

 private:
  void setDue(Entry& entry, const Receipt& receipt, const Circumstances& circumstances) const;
  void settleAbsence(Entry& entry, const Circumstances& circumstances) const;
  void setLateness(Entry& entry, const Receipt& receipt, const Circumstances& circumstances) const;

  const CourseFile& course_;
  const Assignment& assignment_;
  const Results* results_;
  Instant now_;
  std::optional<Instant> platformsDue_;  ///< The one that most students have.
  bool isFilling_;  ///< Work arrives in it by itself, so it is no final download.
};

}  // namespace grader::term
