#pragma once

#include <optional>
#include <set>

#include "grader/collect/matching/choice.hpp"
#include "grader/collect/matching/known_problems.hpp"
#include "grader/collect/matching/parts.hpp"
#include "grader/collect/matching/teachers_files.hpp"

namespace grader {

/// One student's files as one problem sees them: without what the teacher gave out for it.
class OwnWork {
 public:
  /// `rivals` are those of `all` that point to the problem.
  OwnWork(const TeachersFiles& teachers, ClaimedFiles rivals, const Candidates& all);

  /// Nothing if no rival is the student's own work.
  std::optional<Choice> choose(Author author);

  /// The solution that the teacher named in `adjustments.yaml`.
  Choice impose(const Candidates& files) const;

  /// The files that need no other explanation, such as copies of the teacher's.
  const Candidates& accountedFor() const { return accountedFor_; }

  /// Those among them that the student changed to no effect.
  const Candidates& changedInVain() const { return changedInVain_; }

  /// Why there is no answer, if something was handed in for the problem.
  std::optional<Diagnostic> whyAbsent() const;

 private:
  void setTeachersAside();
  void rescueMisplacedWork();
  bool isReplaced(const Contender& file) const;
  bool isUntouched(const Contender* file) const { return untouched_.contains(file); }
  bool isAllUntouched(const Candidates& program) const;
  bool isRival(const Contender* file) const;
  void drop(const Contender* file);
  std::optional<Choice> chooseAmongOwn(Author author);
  std::optional<Choice> chooseProgram(Author author);
  Choice solutionFrom(const Parts& parts) const;

  const TeachersFiles& teachers_;
  const Candidates& handed_;
  ClaimedFiles rivals_;
  Candidates files_;
  std::set<const Contender*> untouched_;  ///< Copies of the starter's files.
  Candidates accountedFor_;
  Candidates changedInVain_;
  Candidates formerRivals_;
  const Contender* rescued_ = nullptr;    ///< A provided file that the solution was written in.
  const Contender* misplaced_ = nullptr;  ///< The same, if it cannot be graded.
};

/// What a student is told of a file that was changed in vain.
Diagnostic replacementNote(const Contender& file);

}  // namespace grader
