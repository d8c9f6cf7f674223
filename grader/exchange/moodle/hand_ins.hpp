#pragma once

#include <vector>

#include "grader/collect/class_record.hpp"
#include "grader/exchange/moodle/assignment.hpp"

namespace grader {

/// What a student or a group is graded on.
struct MoodleHandIn {
  RecordedStudent record;  ///< Its id is only a proposal, and may be another's too.
  MoodleWork work;
};

/// One for everybody, even with no work. Throws InputError or ConnectionError.
std::vector<MoodleHandIn> readHandIns(const WebService& service,
                                      const MoodleAssignment& assignment);

}  // namespace grader
