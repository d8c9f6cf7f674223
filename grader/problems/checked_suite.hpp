#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/problem.hpp"
#include "grader/model/reference.hpp"
#include "grader/model/submission.hpp"
#include "grader/model/suite.hpp"

namespace grader {

/// A case whose input is not valid, or whose `expect` is not right.
class UnsoundCase : public InputError {
 public:
  UnsoundCase(Message message, Place place) : InputError(std::move(message), std::move(place)) {}
};

DiagnosticError referenceFailure(const Problem& problem, std::string_view input,
                                 const Fault& fault);

/// A problem with a checked suite in which every case has its expected answer. Threads may share
/// one.
class CheckedSuite {
 public:
  /// Throws InputError if the groups are unsound, or disagree with the reference, which may be
  /// null.
  CheckedSuite(const Problem& problem, std::vector<Group> groups, const Reference* reference,
               Samples samples = {}, Judges judges = {});

  /// A problem that cannot be graded today.
  CheckedSuite(const Problem& problem, Diagnostic trouble);

  const Problem& problem() const { return problem_; }
  const std::vector<Group>& groups() const { return groups_; }
  const Reference* reference() const { return reference_; }
  const Samples& samples() const { return samples_; }
  const std::optional<Diagnostic>& trouble() const { return trouble_; }

  std::size_t caseCount() const;
  double pointsOf(const Group& group) const;

  /// Whether `answer`, in the suite's notation, is right.
  Assessment assess(const Case& test, std::string_view answer) const;
  Assessment assess(const Case& test, const Check& check, std::string_view text) const;
  bool accepts(const Case& test, std::string_view answer) const {
    return assess(test, answer).accepted;
  }

  /// The reference's answers to inputs from outside the suite.
  std::vector<Case> casesFor(std::vector<std::string> inputs) const;

  /// The reference's small inputs, shortest first.
  const std::vector<std::string>& smallInputs() const;
  /// The first of them with their answers, which the reference is asked for only now.
  std::span<const Case> firstSmallCases(std::size_t count) const;
  const std::vector<Case>& smallCases() const;

 private:
  void checkGroups() const;
  void checkInputs(const Group& group) const;
  void checkAgainstReference(Group& group) const;
  void checkAgainstReferenceRun();
  void checkAgainstAttempt(Case& test, Attempt& attempt, const Place& place) const;
  void checkAnswer(const Case& test, const Place& place) const;

  const Problem& problem_;
  std::vector<Group> groups_;
  const Reference* reference_ = nullptr;
  Samples samples_;
  Judges judges_;
  std::optional<Diagnostic> trouble_;
  mutable std::once_flag smallInputsMade_;
  mutable std::vector<std::string> smallInputs_;
  mutable std::mutex answering_;
  mutable std::vector<Case> smallCases_;  ///< Has room for all, so that none ever moves.
};

}  // namespace grader
