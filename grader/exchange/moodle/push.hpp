#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "grader/exchange/moodle/grade_change.hpp"
#include "grader/run/class_run.hpp"

// These throw InputError or ConnectionError.
namespace grader {

struct Push {
  MoodleAssignment assignment;
  std::vector<std::string> problems;  ///< The ids of those that make up a grade.
  std::vector<GradeChange> changes;   ///< One for each participant.
  std::vector<Diagnostic> warnings;

  std::size_t count(GradeChange::State state) const;
};

/// The address that the class was pulled from; empty if it came another way.
std::string originOf(const Results& results);

/// Only reads. Each change is to send, unchanged or held.
Push planPush(const WebService& service, const AssignmentAddress& address, const Results& results,
              const std::function<std::string(const StudentResult&)>& pageOf,
              const PushRecord& record, const PushOptions& options);

/// Sends what is to send and reads it back, after which each of those is confirmed or failed.
/// The record is saved before anything that it tells of is sent.
void carryOut(const WebService& service, Push& push, PushRecord& record, const Progress& progress);

}  // namespace grader
