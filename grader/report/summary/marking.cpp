#include "grader/report/summary/marking.hpp"

#include <algorithm>
#include <filesystem>
#include <string>

#include "grader/base/text/strings.hpp"
#include "grader/mark/mark.hpp"

namespace grader {
namespace {

/// By its path, or by its name alone if that is enough.
const SourceText* sourceNamed(const std::string& name, const std::vector<SourceText>& sources) {
  const auto exact =
      name.empty() ? sources.begin() : std::ranges::find(sources, name, &SourceText::name);
  if (exact != sources.end()) {
    return &*exact;
  }
  const auto isAlike = [&](const SourceText& source) {
    using std::filesystem::path;
    return asciiLowerCased(path(source.name).filename()) == asciiLowerCased(path(name).filename());
  };
  return std::ranges::count_if(sources, isAlike) == 1 ? &*std::ranges::find_if(sources, isAlike)
                                                      : nullptr;
}

Message otherWorkWarning(const Mark& mark, const std::string& student, const std::string& problem) {
  if (!mark.work.empty()) {
    return Message(
        "{}, {}: the work has changed since it was marked. The mark still counts; confirm it in "
        "`grader serve`, or delete its 'work' in adjustments.yaml",
        student, problem);
  }
  return mark.score ? Message(
                          "{}, {}: the work has changed since its score was set by hand. The score "
                          "still counts; change it or its reason to confirm it",
                          student, problem)
                    : Message(
                          "{}, {}: the work has changed since it was marked. The mark still "
                          "counts; change it or its reason to confirm it",
                          student, problem);
}

void addMarkWarnings(std::vector<Diagnostic>& warnings, const Grade& grade,
                     const std::string& student, const std::string& problem) {
  if (!grade.mark) {
    return;
  }
  if (grade.isMarkedOnOtherWork()) {
    warnings.push_back({otherWorkWarning(*grade.mark, student, problem)});
    return;
  }
  for (const auto& comment : grade.mark->comments) {
    if (comment.line > 0 && sourceOf(comment, grade) == nullptr) {
      warnings.push_back(
          {Message("{}, {}: the work has no such line, so its comment is shown apart", student,
                   problem),
           {comment.file, comment.line}});
    }
  }
}

}  // namespace

std::vector<RubricRow> rubricOf(const Grade& grade, const ProblemSummary& problem) {
  std::vector<RubricRow> rows;
  for (const auto& item : problem.rubric) {
    if (const auto given = pointsGiven(grade, item); given || grade.awaitsRubric()) {
      rows.push_back({&item, given});
    }
  }
  return rows;
}

const SourceText* sourceOf(const Comment& comment, const Grade& grade) {
  if (comment.line == 0 || grade.isMarkedOnOtherWork()) {
    return nullptr;
  }
  const auto* source = sourceNamed(comment.file, grade.evidence.sources);
  return source != nullptr && comment.line <= lines(source->text).size() ? source : nullptr;
}

std::vector<Diagnostic> markWarnings(const Results& results) {
  std::vector<Diagnostic> warnings;
  for (const auto& student : results.students) {
    for (const auto& [id, grade] : student.problems) {
      addMarkWarnings(warnings, grade, student.id, id);
    }
  }
  return warnings;
}

bool hasFullMarks(const Grade& grade, const ProblemSummary& problem) {
  // Where there are no points to give, only the verdict tells.
  return problem.points > 0 ? grade.score >= problem.points : grade.verdict == Verdict::Accepted;
}

bool isUnmarkedZero(const Grade& grade) {
  return grade.score == 0 && !grade.mark && grade.verdict != Verdict::Missing &&
         grade.verdict != Verdict::Accepted;
}

}  // namespace grader
