#pragma once

#include "grader/model/result.hpp"
#include "grader/model/runner.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

enum class Feedback { ScoreOnly, Full };

/// Grades from earlier runs. Threads may share one.
class GradeMemory {
 public:
  virtual ~GradeMemory() = default;

  /// Stands for all that decides the grade; `mode` is the examiner's part of that.
  virtual std::string keyOf(const CheckedSuite& suite, const Solution& solution,
                            std::string_view mode) = 0;
  virtual std::optional<Grade> recall(const std::string& key) = 0;
  virtual void remember(const std::string& key, const Grade& grade) = 0;
};

/// Grades one solution at a time. Threads may share one.
struct Tester {
  RunnerFactory runners;
  Scoring scoring = Scoring::Groups;
  GradeMemory* memory = nullptr;

  /// Never throws: a fault of ours gives `not-graded`.
  Grade grade(const CheckedSuite& suite, const Solution& solution, Feedback feedback) const;
};

Grade missing(const CheckedSuite& suite);
Grade notGraded(const CheckedSuite& suite, Diagnostic reason);

}  // namespace grader
