#include "grader/report/summary/ungraded.hpp"

#include <map>

namespace grader {

std::vector<Ungraded> ungraded(const Results& results) {
  std::vector<Ungraded> entries;
  for (const auto& problem : results.problems) {
    std::map<std::string, std::size_t> byReason;
    for (const auto& student : results.students) {
      const auto& grade = student.problems.at(problem.id);
      if (grade.score) {
        continue;
      }
      const auto* reason = grade.evidence.error ? &*grade.evidence.error : nullptr;
      const auto [entry, isNew] =
          byReason.emplace(reason != nullptr ? describe(*reason) : "", entries.size());
      if (isNew) {
        entries.push_back({&problem, reason});
      }
      entries[entry->second].students.push_back(&student);
    }
  }
  return entries;
}

}  // namespace grader
