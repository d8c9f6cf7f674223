#pragma once

#include "grader/kinds/kind.hpp"

namespace grader {

/// A kind whose inputs are text, and whose answer is what the solution prints.
class PrintedKind : public Kind {
 public:
  void readKeys(const yaml::Node& root, Problem& problem) override;

  std::string normalInput(std::string_view input) const override;
  std::string normalAnswer(std::string_view input, std::string_view answer) const override;
  std::string normalPiece(std::string_view piece, bool isSymbol, bool& inString) const override;

  bool sameAnswer(const Comparison& how, const Case& test, std::string_view answer) const override;
  std::string answerIn(std::string_view output) const override;
  std::string tidied(std::string_view answer) const override;
  std::string comparableText(const std::string& answer) const override;

 protected:
  bool keepsEveryByte() const { return keepsEveryByte_; }

 private:
  bool keepsEveryByte_ = false;
};

}  // namespace grader
