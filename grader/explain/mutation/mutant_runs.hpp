#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/explain/repair/budget.hpp"
#include "grader/model/explanation.hpp"

namespace grader::mutation {

using Cases = std::span<const Case* const>;

/// The mutants of one solution, each known by its index, and the means to run them.
class MutantRuns {
 public:
  /// `subject` must outlive it.
  MutantRuns(const Subject& subject, std::unique_ptr<Editor> editor);

  std::size_t count() const { return mutants_.size(); }
  /// Of the whole line, unless that is long: a lone `0` says little.
  Edit editOf(std::size_t mutant) const;

  /// Says which are to be run next.
  void lookAhead(std::span<const std::size_t> mutants);

  struct Outcome {
    const Case* failed = nullptr;  ///< The first.
    std::size_t passed = 0;
  };

  /// In rehearsal, if it can be. It tries the first few cases, and more for as long as the budget
  /// lasts. Throws CompileError.
  Outcome rehearse(std::size_t mutant, Cases cases, Budget& budget);

  enum class Confirmed { KilledBySuite, FailsOnlyOther, PassesBoth };

  /// Built and run just as a student's solution would be. Throws CompileError.
  Confirmed confirm(std::size_t mutant, Cases suite, const Case& other, Budget& budget);

 private:
  Rehearsal built(std::size_t mutant, Budget& budget) const;

  const Subject& subject_;
  std::unique_ptr<Editor> editor_;
  std::vector<Candidate> mutants_;
};

}  // namespace grader::mutation
