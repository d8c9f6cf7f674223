#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grader/app/grade.hpp"
#include "grader/term/gradebook.hpp"

namespace grader::term {

struct TermRequest {
  std::string courseFile;
  GradeRequest grading;    ///< What all the assignments share; `out` is the term's folder.
  bool isOffline = false;  ///< Work on Moodle is graded as it was last fetched.
};

struct TermListener {
  Progress progress;
  std::function<void()> onWaiting;
  std::function<void(const Assignment&, const Published&)> onGraded;
};

struct GradedTerm {
  Gradebook book;
  std::vector<Diagnostic> warnings;
};

/// Grades each assignment that has work into a folder of its own, whose cache spares what has not
/// changed, and then writes the gradebook. Throws InputError.
GradedTerm gradeTerm(const TermRequest& request, const TermListener& listener = {});

/// False while an assignment's submissions are not named or, before it is due, not there. Throws
/// InputError if they are not there later.
bool hasSubmissions(const Assignment& assignment, Instant now);

}  // namespace grader::term
