#pragma once

#include <string>

#include "grader/model/result.hpp"
#include "grader/store/term_notes.hpp"

// Each page is one file that needs nothing else. Its markup is in ../web/.
namespace grader {

/// `hasSimilarWork` says that `similar.html` lies beside it.
std::string classPage(const Results& results, bool hasSimilarWork = false);
std::string problemPage(const Results& results, const ProblemSummary& problem);

/// Fit to send to that student: it holds nothing of the others. `ending` is more HTML for it.
std::string studentPage(const Results& results, const StudentResult& student,
                        const TermNote& inTerm = {}, const std::string& ending = "");

/// A section for another page, which also needs student.css and student.js.
struct PageSection {
  std::string html;
  std::string style;
  std::string script;
};

/// What the student's page says of one problem, for a grade that is of the visible cases alone.
PageSection feedbackWithoutScores(const ProblemSummary& problem, const Grade& grade,
                                  ReportLanguage language);

}  // namespace grader
