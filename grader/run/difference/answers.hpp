#pragma once

#include <optional>
#include <string>

#include "grader/problems/checked_suite.hpp"

namespace grader {

/// A wrong answer beside the right one, as the student would write both.
struct Answers {
  enum class Form {
    Printed,
    String,  ///< That a function returned, without its quotes.
    Value,   ///< Any other result, in which brackets and commas part the words.
  };

  std::string expected;
  std::string got;
  Comparison how;
  Form form = Form::Printed;

  bool spacingCounts() const {
    return how.mode == Comparison::Mode::Exact || how.mode == Comparison::Mode::ByteForByte;
  }
  /// Whether two words are the same, as far as `how` cares.
  bool sameWord(std::string_view wanted, std::string_view given) const;
};

/// Nothing unless the case failed because two texts differ. Where the last line ends do not count,
/// `expected` has those of `got`.
std::optional<Answers> answersOf(const CheckedSuite& suite, const Options& options,
                                 const Case& test, const Judgement& judgement);

/// The text of a JSON string; anything else stays as it is.
std::string unquoted(const std::string& value);

}  // namespace grader
