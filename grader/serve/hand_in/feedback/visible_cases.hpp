#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/run/course.hpp"
#include "grader/run/job_limit.hpp"
#include "grader/store/evidence_cache.hpp"

namespace grader::serve::hand_in {

/// Tries solutions on a copy of the problems like that of `grader export students`. That copy has
/// no hidden case, reference, hint or wrong solution, so no feedback can give one away, and nor can
/// a solution that prints whatever it finds in its box. Threads may share one.
class VisibleCases {
 public:
  /// Throws InputError if a problem cannot be graded.
  VisibleCases(Course& whole, CourseSettings settings, const std::filesystem::path& cacheFile,
               JobLimit& jobs);

  /// Of feedback that students will lack.
  const std::vector<Diagnostic>& warnings() const { return warnings_; }

  /// Null if it has no visible case.
  const ProblemSummary* summary(const std::string& problem) const;

  /// The student's grade for that problem alone. Its score means nothing.
  Grade tryOut(const std::string& problem, Submission submission);

 private:
  JobLimit& jobs_;
  std::vector<Diagnostic> warnings_;
  std::optional<Course> course_;
  std::map<std::string, CheckedSuites> suites_;  ///< One each, by problem.
  std::map<std::string, ProblemSummary> summaries_;
  std::optional<EvidenceCache> cache_;
};

}  // namespace grader::serve::hand_in
