#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grader/explain/output/mismatch.hpp"

namespace grader {

/// What the suite's expected answers show of how a right solution words things. Numbers are all
/// alike to it, and so is whatever the problem's `compare` overlooks.
class RightWording {
 public:
  RightWording(const Subject& subject, const Failure& failure, const Mismatch& mismatch);

  /// Whether these words stand together in some right answer.
  bool has(std::string_view text) const;
  bool hasLine(std::string_view line) const;
  bool hasSpaceAtEndOfLine() const { return hasSpaceAtEndOfLine_; }
  bool mayStartWithBlank() const { return mayStartWithBlank_; }
  /// Whether there are several right answers, which differ only in their numbers.
  bool isAlwaysWordedAlike() const { return shapes_.size() > 1 && wordings_.size() == 1; }
  /// Whether each word and number of `text` is likelier spelt out than worked out or read.
  bool isFixed(std::string_view text) const;

  /// Whether each word and sign of `text` is in several right answers.
  bool recurs(std::string_view text) const;
  /// Equal for texts that are worded alike.
  std::string shapeOf(std::string_view text) const;

 private:
  void learn(std::string_view answer);

  const Answers& answers_;
  std::string_view input_;
  std::vector<std::string> shapes_;
  std::set<std::string> lines_;
  std::set<std::string> wordings_;                 ///< Without the blanks at their ends.
  std::multiset<std::string, std::less<>> words_;  ///< Once for each answer that has it.
  bool hasSpaceAtEndOfLine_ = false;
  bool mayStartWithBlank_ = false;
};

}  // namespace grader
