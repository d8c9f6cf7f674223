#include "grader/run/hints.hpp"

#include <set>

namespace grader {

bool isTelling(const Evidence& evidence) {
  return !evidence.fingerprint.empty() && evidence.notRun == 0 &&
         (evidence.passed > 0 || evidence.failures.at(0).verdict == Verdict::WrongAnswer);
}

std::string hintFor(const Evidence& evidence, const std::vector<KnownMistake>& known) {
  std::set<std::string> hints;
  for (const auto& mistake : known) {
    if (isTelling(evidence) && mistake.fingerprint == evidence.fingerprint) {
      hints.insert(mistake.hint);
    }
  }
  return hints.size() == 1 ? *hints.begin() : "";
}

}  // namespace grader
