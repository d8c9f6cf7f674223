#include "grader/run/class_run.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "grader/base/system/parallel.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/mark/mark.hpp"
#include "grader/model/points.hpp"
#include "grader/run/hardest_cases.hpp"
#include "grader/run/hints.hpp"

namespace grader {
namespace {

struct Task {
  const CheckedSuite* suite;
  const Solution* solution;
  Grade* grade;
  Solution* spent = nullptr;  ///< To be freed afterwards: the grade has its own copy of the source.
};

class Scheduler {
 public:
  Scheduler(const Tester& tester, unsigned jobs, const Progress& progress)
      : tester_(tester), jobs_(jobs), progress_(progress) {}

  void run(std::vector<Task> tasks, Feedback feedback) {
    // The quick ones last, so that no thread is left with a slow one at the end.
    std::ranges::stable_partition(
        tasks, [](const Task& task) { return task.suite->problem().kind->format() == nullptr; });
    total_ += tasks.size();
    inParallel(tasks.size(), jobs_, [&](std::size_t index) {
      const auto& task = tasks[index];
      *task.grade = tester_.grade(*task.suite, *task.solution, feedback);
      if (task.spent != nullptr) {
        *task.spent = {};
      }
      const std::lock_guard lock(reporting_);
      if (progress_) {
        progress_(++done_, total_);
      }
    });
  }

 private:
  const Tester& tester_;
  unsigned jobs_;
  const Progress& progress_;
  std::mutex reporting_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
};

/// Settles what needs no running, and adds a task for the rest.
void enrol(Submission& submission, const CheckedSuite& suite, StudentResult& student,
           std::vector<Task>& tasks) {
  auto& grade = student.problems[suite.problem().id];
  const auto entry = submission.entries.find(suite.problem().id);
  if (entry == submission.entries.end()) {
    grade = missing(suite);
  } else if (auto* solution = std::get_if<Solution>(&entry->second)) {
    tasks.push_back({&suite, solution, &grade, solution});
  } else {
    grade = notGraded(suite, std::get<Diagnostic>(entry->second));
  }
}

/// Wrong solutions are run only for the problems that someone failed.
void addHints(const CheckedSuites& suites, std::vector<StudentResult>& students,
              Scheduler& scheduler) {
  std::map<const Sample*, Grade> sampleGrades;
  std::vector<Task> tasks;
  for (const auto& suite : suites) {
    const auto& id = suite->problem().id;
    const bool needed = std::ranges::any_of(
        students, [&](const StudentResult& student) { return isTelling(student.problems.at(id)); });
    for (const auto& sample : suite->samples().wrong) {
      if (needed && !sample.hint.empty()) {
        tasks.push_back({suite.get(), &sample.solution, &sampleGrades[&sample]});
      }
    }
  }
  scheduler.run(std::move(tasks), Feedback::ScoreOnly);

  for (const auto& suite : suites) {
    std::vector<KnownMistake> known;
    for (const auto& sample : suite->samples().wrong) {
      known.push_back({sampleGrades[&sample].fingerprint, sample.hint});
    }
    for (auto& student : students) {
      auto& grade = student.problems.at(suite->problem().id);
      grade.hint = hintFor(grade, known);
    }
  }
}

ProblemSummary summarise(const CheckedSuite& suite, std::vector<StudentResult>& students) {
  const auto& problem = suite.problem();
  ProblemSummary summary{problem.id, problem.title, std::string(problem.kind->name()),
                         problem.points, problem.rankByBytes};
  for (const auto& group : suite.groups()) {
    summary.groups.push_back(
        {group.name, group.visible, rounded(suite.pointsOf(group)), group.cases.size()});
  }
  summary.mistakes = groupMistakes(students, problem.id);
  summary.hardestCases = countFailures(suite, students);
  summary.stepLimit = problem.kind->format() != nullptr ? problem.limits.steps : 0;
  summary.texts = problem.texts;
  return summary;
}

}  // namespace

Results gradeClass(const CheckedSuites& suites, ClassWork classWork, const Tester& tester,
                   unsigned jobs, const Progress& progress, const std::optional<Shard>& shard) {
  std::ranges::sort(classWork.submissions, {}, &Submission::id);
  Results results{.shard = shard,
                  .warnings = std::move(classWork.warnings),
                  .scoring = tester.scoring,
                  .unmatched = std::move(classWork.unmatched)};
  results.students.reserve(classWork.submissions.size());
  std::vector<Task> tasks;
  for (auto& submission : classWork.submissions) {
    results.students.push_back({.id = submission.id,
                                .name = submission.name,
                                .notes = submission.notes,
                                .platformId = submission.platformId,
                                .lastSave = submission.lastSave,
                                .unmatched = submission.unmatched,
                                .warnings = submission.warnings});
    for (const auto& suite : suites) {
      enrol(submission, *suite, results.students.back(), tasks);
    }
  }

  Scheduler scheduler(tester, jobs, progress);
  scheduler.run(std::move(tasks), Feedback::Full);
  addHints(suites, results.students, scheduler);

  for (std::size_t i = 0; i < results.students.size(); ++i) {
    auto& student = results.students[i];
    for (const auto& [id, manual] : classWork.submissions[i].manualScores) {
      if (const auto found = student.problems.find(id); found != student.problems.end()) {
        auto& grade = found->second;
        grade.adjustment = {manual.reason, std::exchange(grade.score, manual.score)};
      }
    }
    student.score = totalScore(student);
  }
  for (const auto& suite : suites) {
    results.problems.push_back(summarise(*suite, results.students));
    if (!shard) {
      keepHardest(results.problems.back().hardestCases);
    }
  }
  return results;
}

}  // namespace grader
