#include "grader/kinds/program/exit_code.hpp"

#include <utility>

namespace grader {

Check exitCheck(std::string expected) {
  const bool expectsSuccess = expected == "0" || expected == zeroOrWaiting;
  return {exitCodeCheck, std::move(expected),
          expectsSuccess ? Verdict::RuntimeError : Verdict::WrongAnswer,
          expectsSuccess ? "exited with code {}" : "exited with code {}, and the case expects {}",
          Match::Equal};
}

Output exitOutput(int code, bool isChance) {
  Output output{exitCodeCheck, std::to_string(code), {anyExit}};
  if (code == 0 || isChance) {
    output.synonyms.insert(output.synonyms.end(), {"0", zeroOrWaiting});
  }
  if (code != 0) {
    output.synonyms.emplace_back(nonzeroExit);
  }
  return output;
}

Output stillWaitingOutput() {
  return {exitCodeCheck,
          zeroOrWaiting,
          {anyExit},
          Fault{Verdict::WrongAnswer,
                Message("was still waiting for input when it should have ended")}};
}

}  // namespace grader
