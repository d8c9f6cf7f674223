#pragma once

#include <map>
#include <set>
#include <vector>

#include "grader/collect/matching/choice.hpp"
#include "grader/collect/matching/matcher.hpp"

// Matching goes from the surest evidence to the weakest: the teacher's decisions, then source files
// that point to a problem, then leftovers. A leftover is never graded, but if it could be work for
// a problem that has no answer, that problem goes to the teacher instead of counting as missing.
namespace grader {

/// The matching of one student. The public steps run in this order.
class StudentMatch {
 public:
  StudentMatch(const KnownProblems& known, const HandIn& handIn);

  void applyDecisions(const StudentDecisions& decisions);
  void gatherClaims();
  void claimEverythingFor(const Problem& problem);
  void chooseAmongClaims(Author author);
  void questionLeftovers(bool allAreMeant);
  Submission finish();

 private:
  const Problem* loneProblem() const { return known_.loneProblem(); }

  /// With one problem, a student's only file may be `es1` because it is the homework's first.
  const Contender* loneNumberedFile() const;
  void settle(const Problem& problem, Choice choice);
  void addClaim(const Problem& problem, ClaimedFile claimed);

  /// Whether the file defines a function that only this problem asks for.
  bool definesOwnFunctionOf(const Problem& problem, const Contender& file) const;

  /// Files that name no one problem: for the only problem, as the `main` of a named part, or as
  /// the home of several problems' functions.
  void admitUnclaimed(const Problem& problem, ClaimedFiles& rivals) const;

  /// What a source file without one clear claim might answer.
  std::set<const Problem*> possibleProblems(const Contender& file) const;

  /// The files that define an open problem's function or have its models' names, though they are
  /// named for another.
  std::map<const Problem*, Candidates> answersFoundElsewhere() const;

  /// Files that other problems claim, if there is one for each of this problem's models.
  Candidates expectedButTaken(const Problem& problem) const;

  /// The leftovers that could be work, and that point to no problem which is still open.
  Candidates strayWork() const;
  /// Whether it only tries out an answer that the teacher's code calls, and so is none to
  /// `problem`.
  bool onlyTriesAnAnswer(const Contender& file, const Problem& problem) const;
  Candidates strayWorkFor(const Problem& problem, const Candidates& strays) const;
  void question(const Problem& problem, Candidates suspects, const ClaimedFiles& labelled,
                const Candidates& strays);

  const KnownProblems& known_;
  const HandIn& handIn_;
  std::vector<Contender> files_;
  Candidates all_;
  std::map<const Problem*, ClaimedFiles> claims_;
  Candidates unclaimed_;
  std::set<const Contender*> claimed_;
  std::set<const Contender*> used_;
  Candidates answers_;  ///< The files of the solutions.
  std::map<const Problem*, Entry> entries_;
  std::map<const Problem*, Diagnostic> absences_;
  std::set<const Contender*> changedInVain_;
};

}  // namespace grader
