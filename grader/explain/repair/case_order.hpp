#pragma once

#include <span>
#include <vector>

#include "grader/model/evidence.hpp"
#include "grader/problems/checked_suite.hpp"

namespace grader {

/// The suite's cases, those first that are likeliest to refute a candidate.
class CaseOrder {
 public:
  CaseOrder(const CheckedSuite& suite, const Evidence& evidence);

  std::span<const Case* const> all() const { return all_; }
  /// A few that the solution fails and a few that it does not, by which to tell progress.
  std::span<const Case* const> sample() const { return sample_; }
  /// How many of those, from the first, it fails.
  std::size_t failingInSample() const { return failingInSample_; }
  /// How many of the suite's cases it fails.
  std::size_t failingCount() const { return failingCount_; }

  /// `test` must outlive it too.
  void putFirst(const Case* test);

 private:
  std::vector<const Case*> all_;
  std::vector<const Case*> sample_;
  std::size_t failingInSample_ = 0;
  std::size_t failingCount_ = 0;
};

}  // namespace grader
