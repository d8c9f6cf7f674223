#include "grader/run/hints.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace grader {

bool isTelling(const Grade& grade) {
  return !grade.fingerprint.empty() && grade.notRun == 0 &&
         (grade.passed > 0 || grade.verdict == Verdict::WrongAnswer);
}

std::string hintFor(const Grade& grade, const std::vector<KnownMistake>& known) {
  std::set<std::string> hints;
  for (const auto& mistake : known) {
    if (isTelling(grade) && mistake.fingerprint == grade.fingerprint) {
      hints.insert(mistake.hint);
    }
  }
  return hints.size() == 1 ? *hints.begin() : "";
}

std::vector<Mistake> groupMistakes(const std::vector<StudentResult>& students,
                                   const std::string& problemId) {
  std::vector<Mistake> mistakes;
  std::map<std::string, std::size_t> byFingerprint;
  for (const auto& student : students) {
    const auto& grade = student.problems.at(problemId);
    if (grade.fingerprint.empty()) {
      continue;
    }
    const auto [entry, isNew] = byFingerprint.emplace(grade.fingerprint, mistakes.size());
    if (isNew) {
      mistakes.push_back({grade.hint, grade.counterexample});
    }
    mistakes[entry->second].students.push_back(student.id);
  }
  std::ranges::stable_sort(mistakes, std::greater(),
                           [](const Mistake& mistake) { return mistake.students.size(); });
  return mistakes;
}

}  // namespace grader
