#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/app/grade.hpp"
#include "grader/base/system/once.hpp"
#include "grader/collect/downloads/hand_in.hpp"

namespace grader {

/// Runs single answers of a class that has been graded. It writes nothing, and changes no file of
/// a student's. Threads may share one. All of it throws InputError.
class SecondLook {
 public:
  explicit SecondLook(GradeRequest request);

  /// All that the student handed in.
  std::vector<HandedFile> filesOf(const std::string& student) const;

  /// What `--explain deep` would have found.
  std::optional<Repair> repairOf(const std::string& student, const ProblemSummary& problem,
                                 const Evidence& graded);

  /// What the solution earns with these texts in place of its files of the same names.
  Grade gradeOfCopy(const std::string& student, const ProblemSummary& problem,
                    const Evidence& graded, const std::vector<SourceText>& texts);

 private:
  /// These refuse what is no longer as it was graded.
  const CheckedSuite& suiteOf(const ProblemSummary& problem);
  Solution solutionOf(const std::string& student, const std::string& problem,
                      const Evidence& graded) const;

  Evidence test(const CheckedSuite& suite, const Solution& solution, Depth depth);

  GradeRequest request_;
  Course course_;
  MadeOnce suites_;
};

}  // namespace grader
