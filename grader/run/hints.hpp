#pragma once

#include <string>
#include <vector>

#include "grader/model/result.hpp"

namespace grader {

/// A wrong solution of the teacher's, graded like a student's.
struct KnownMistake {
  std::string fingerprint;
  std::string hint;
};

/// Whether a hint could be trusted: crashing on everything, say, shows nothing of the cause.
bool isTelling(const Grade& grade);

/// The hint of the known mistakes that fail exactly as `grade` does, if they agree; else nothing.
std::string hintFor(const Grade& grade, const std::vector<KnownMistake>& known);

/// The students who fail a problem alike, most common first.
std::vector<Mistake> groupMistakes(const std::vector<StudentResult>& students,
                                   const std::string& problemId);

}  // namespace grader
