#include "grader/kinds/program/exit_code.hpp"

#include <utility>

namespace grader {

Check exitCheck(std::string expected) {
  const bool expectsSuccess = expected.starts_with('0');
  return {exitCodeCheck, std::move(expected),
          expectsSuccess ? Verdict::RuntimeError : Verdict::WrongAnswer,
          expectsSuccess ? "exited with code {}" : "exited with code {}, and the case expects {}",
          Match::Equal};
}

Output exitOutput(int code, bool isChance) {
  Output output{exitCodeCheck, std::to_string(code), {anyExit}};
  if (code == 0 || isChance) {
    output.synonyms.insert(output.synonyms.end(), {"0", zeroOrWaiting, zeroAfterPause});
  }
  if (code != 0) {
    output.synonyms.emplace_back(nonzeroExit);
  }
  return output;
}

Output stillWaitingOutput(bool isPause) {
  return {exitCodeCheck,
          stillWaiting,
          {anyExit, zeroOrWaiting, isPause ? zeroAfterPause : anyExit},
          Fault{Verdict::WrongAnswer,
                Message("was still waiting for input when it should have ended")}};
}

}  // namespace grader
