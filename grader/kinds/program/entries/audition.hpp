#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grader/kinds/program/entries/ways.hpp"
#include "grader/model/solution.hpp"

namespace grader::entries {

/// Tries ways on one list of all the rolls, and keeps the one that sorts it best.
class Audition {
 public:
  Audition(const Problem& problem, const Solution& solution, sandbox::Sandbox& sandbox);

  const RollText& text() const { return text_; }

  Attempt attempt(const Way& way);
  /// Of equally good ways, the first stays.
  void consider(const Way& way, const Attempt& attempt);

  const std::optional<Way>& best() const { return best_; }
  bool isWon() const { return bestMerit_ == perfect; }
  /// Also once too many attempts have run out of time.
  bool isOver() const { return isWon() || timeOuts_ >= mostTimeOuts; }

 private:
  static constexpr int perfect = 1000;
  static constexpr int mostTimeOuts = 12;

  int meritOf(std::string_view answer) const;

  sandbox::Sandbox& sandbox_;
  RollText text_;
  std::string rolls_;
  std::string sorted_;
  std::optional<Way> best_;
  int bestMerit_ = -1;
  int timeOuts_ = 0;
  bool retries_;  ///< Not in a copy that is run to explain a failure, whose limit is far longer.
};

}  // namespace grader::entries
