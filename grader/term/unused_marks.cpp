#include "grader/term/unused_marks.hpp"

#include <filesystem>
#include <set>

#include "grader/app/current_marks.hpp"
#include "grader/app/grading_note.hpp"
#include "grader/store/results_json.hpp"

namespace grader::term {
namespace {

/// Of the answers in `results` that have no mark, those that have one in the folder.
std::size_t countMarksOnlyIn(const std::filesystem::path& folder, const Assignment& assignment,
                             const Results& results) try {
  std::error_code absent;
  const auto graded =
      exists(folder / "results.json", absent) ? asLastGraded({.out = folder}) : std::nullopt;
  if (!graded ||
      !std::filesystem::equivalent(graded->submissions, assignment.submissions.text, absent)) {
    return 0;
  }
  std::vector<Diagnostic> ignored;
  auto marks = currentMarks(loadStoredResults(folder), folder, ignored);
  std::size_t count = 0;
  for (const auto& student : results.students) {
    for (const auto& [problem, grade] : student.problems) {
      count += !grade.mark && !marks[student.id][problem].empty() ? 1 : 0;
    }
  }
  return count;
} catch (const InputError&) {
  return 0;  // That folder is no part of the term, and so must not stop it.
}

}  // namespace

std::vector<Diagnostic> warnOfUnusedMarks(const CourseFile& course, const Assignment& assignment,
                                          const Results& results) {
  const auto home = weakly_canonical(absolute(course.path).parent_path());
  std::vector<Diagnostic> warnings;
  for (const auto& parent : std::set{home, std::filesystem::current_path()}) {
    std::error_code unreadable;
    for (const auto& folder : std::filesystem::directory_iterator(parent, unreadable)) {
      if (const auto count = countMarksOnlyIn(folder, assignment, results); count > 0) {
        warnings.push_back(
            {Message("{} leaves out marks that you made in {}, {} in all; to count them, give it "
                     "`adjustments: {}`",
                     assignment.id, proximate(folder).string(), count,
                     proximate(adjustmentsFileOf(folder), home).string()),
             assignment.submissions.place});
      }
    }
  }
  return warnings;
}

}  // namespace grader::term
