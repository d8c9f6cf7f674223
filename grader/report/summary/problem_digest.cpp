#include "grader/report/summary/problem_digest.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/marking.hpp"

namespace grader {
namespace {

std::optional<std::uint64_t> amountOf(const Grade& grade, Measure measure) {
  if (measure == Measure::Steps) {
    return grade.evidence.steps;
  }
  return measure == Measure::Bytes ? grade.evidence.bytes : grade.evidence.rules;
}

Ranking rankBy(Measure measure, const Results& results, const ProblemSummary& problem) {
  std::vector<RankedSolution> ranked;
  for (const auto& student : results.students) {
    const auto& grade = student.problems.at(problem.id);
    if (const auto amount = amountOf(grade, measure);
        amount && grade.verdict == Verdict::Accepted) {
      ranked.push_back({&student, *amount});
    }
  }
  std::ranges::stable_sort(ranked, {}, &RankedSolution::amount);
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    const bool level = i > 0 && ranked[i].amount == ranked[i - 1].amount;
    ranked[i].place = level ? ranked[i - 1].place : i + 1;
  }
  return {measure, std::move(ranked)};
}

}  // namespace

Students studentsAmong(const Results& results, const std::vector<std::string>& ids) {
  const std::set<std::string_view> wanted(ids.begin(), ids.end());
  Students students;
  for (const auto& student : results.students) {
    if (wanted.contains(student.id)) {
      students.push_back(&student);
    }
  }
  return students;
}

ProblemTally tally(const Results& results, const ProblemSummary& problem) {
  ProblemTally counts{.passedGroups = std::vector<std::size_t>(problem.groups.size())};
  for (const auto& student : results.students) {
    const auto& grade = student.problems.at(problem.id);
    if (grade.verdict == Verdict::Missing) {
      continue;
    }
    ++counts.handedIn;
    counts.accepted += grade.verdict == Verdict::Accepted ? 1 : 0;
    counts.tested += grade.evidence.groups.empty() ? 0 : 1;
    if (grade.score) {
      counts.scores.push_back(*grade.score);
    } else if (grade.awaitsRubric()) {
      counts.toMark.push_back(&student);
    } else {
      ++counts.notGraded;
    }
    if (isUnmarkedZero(grade)) {
      counts.zeros.push_back(&student);
    }
    for (std::size_t i = 0; i < grade.evidence.groups.size(); ++i) {
      counts.passedGroups.at(i) +=
          grade.evidence.groups[i].passed == grade.evidence.groups[i].total ? 1 : 0;
    }
  }
  return counts;
}

std::vector<SharedMistake> sharedMistakes(const Results& results, const ProblemSummary& problem) {
  std::unordered_map<std::string_view, const StudentResult*> byId;
  for (const auto& student : results.students) {
    byId.emplace(student.id, &student);
  }
  std::vector<SharedMistake> mistakes;
  for (const auto& mistake : problem.mistakes) {
    SharedMistake shared{mistake.hint, mistake.counterexample ? &*mistake.counterexample : nullptr};
    for (const auto& id : mistake.students) {
      shared.students.push_back(byId.at(id));
      const auto& own = shared.students.back()->problems.at(problem.id).evidence.counterexample;
      if (own &&
          (shared.smallest == nullptr || own->input.size() < shared.smallest->input.size())) {
        shared.smallest = &*own;
      }
    }
    if (mistake.repair && !shared.students.empty()) {
      shared.repaired = &shared.students.front()->problems.at(problem.id).evidence;
    }
    mistakes.push_back(std::move(shared));
  }
  return mistakes;
}

std::vector<SharedMistake> allMistakes(const Results& results, const ProblemSummary& problem) {
  auto mistakes = sharedMistakes(results, problem);
  std::set<const StudentResult*> listed;
  for (const auto& mistake : mistakes) {
    listed.insert(mistake.students.begin(), mistake.students.end());
  }
  std::map<std::string, std::size_t> byCause;
  for (const auto& student : results.students) {
    const auto& grade = student.problems.at(problem.id);
    if (grade.verdict != Verdict::CompileError || listed.contains(&student)) {
      continue;
    }
    // A cause that still has its log says no more than "does not compile".
    const auto cause = causeForTeacher(grade).value_or(Diagnostic());
    const auto [entry, isNew] = byCause.emplace(cause.message.text() + cause.log, mistakes.size());
    if (isNew) {
      mistakes.emplace_back();
    }
    mistakes[entry->second].students.push_back(&student);
  }
  // A compile error costs every point and is quick to judge, so it leads those that are as common.
  std::ranges::stable_sort(mistakes, std::greater(), [](const SharedMistake& mistake) {
    return std::pair(mistake.students.size(), mistake.smallest == nullptr);
  });
  return mistakes;
}

std::vector<Ranking> rankings(const Results& results, const ProblemSummary& problem) {
  std::vector<Ranking> all;
  if (problem.rankByBytes) {
    all.push_back(rankBy(Measure::Bytes, results, problem));
  }
  all.push_back(rankBy(Measure::Rules, results, problem));
  all.push_back(rankBy(Measure::Steps, results, problem));
  std::erase_if(all, [](const Ranking& ranking) { return ranking.solutions.empty(); });
  return all;
}

std::vector<Ungraded> ungraded(const Results& results) {
  std::vector<Ungraded> entries;
  for (const auto& problem : results.problems) {
    std::map<std::string, std::size_t> byReason;
    for (const auto& student : results.students) {
      const auto& grade = student.problems.at(problem.id);
      if (grade.score || grade.awaitsRubric()) {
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

std::vector<Diagnostic> classWarnings(const Results& results) {
  auto warnings = results.warnings;
  std::ranges::move(markWarnings(results), std::back_inserter(warnings));
  return warnings;
}

}  // namespace grader
