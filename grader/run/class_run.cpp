#include "grader/run/class_run.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "grader/base/system/parallel.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/model/evidence.hpp"
#include "grader/model/result.hpp"
#include "grader/run/examples.hpp"
#include "grader/run/hardest_cases.hpp"

namespace grader {
namespace {

/// A wrong solution of the teacher's, run like a student's.
struct KnownMistake {
  std::string fingerprint;
  std::string hint;
};

/// Whether a hint could be trusted: crashing on everything, say, shows nothing of the cause.
bool isTelling(const Evidence& evidence) {
  return !evidence.fingerprint.empty() && evidence.notRun == 0 &&
         (evidence.passed > 0 || evidence.failures.at(0).verdict == Verdict::WrongAnswer);
}

/// The hint of the known mistakes that fail in exactly this way, if they agree; else nothing.
std::string hintFor(const Evidence& evidence, const std::vector<KnownMistake>& known) {
  std::set<std::string> hints;
  for (const auto& mistake : known) {
    if (isTelling(evidence) && mistake.fingerprint == evidence.fingerprint) {
      hints.insert(mistake.hint);
    }
  }
  return hints.size() == 1 ? *hints.begin() : "";
}

struct Task {
  const CheckedSuite* suite;
  const Solution* solution;
  Evidence* evidence;
  Solution* spent =
      nullptr;  ///< To be freed afterwards: the evidence has its own copy of the source.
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
      *task.evidence = tester_.test(*task.suite, *task.solution, feedback);
      if (task.spent != nullptr) {
        task.evidence->examples = examplesInOwnFormat(*task.suite, task.solution->options);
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
void addTask(Submission& submission, const CheckedSuite& suite, StudentResult& student,
             std::vector<Task>& tasks) {
  auto& evidence = student.problems[suite.problem().id].evidence;
  evidence.total = suite.caseCount();
  const auto entry = submission.entries.find(suite.problem().id);
  if (entry == submission.entries.end()) {
    evidence.stage = Stage::NotHandedIn;
    if (submission.absences.contains(suite.problem().id)) {
      evidence.error = submission.absences.at(suite.problem().id);
    }
  } else if (auto* solution = std::get_if<Solution>(&entry->second)) {
    tasks.push_back({&suite, solution, &evidence, solution});
  } else {
    evidence.error = std::get<Diagnostic>(entry->second);
  }
}

/// Wrong solutions are run only for the problems that someone failed.
void addHints(const CheckedSuites& suites, std::vector<StudentResult>& students,
              Scheduler& scheduler) {
  std::map<const Sample*, Evidence> ofSamples;
  std::vector<Task> tasks;
  for (const auto& suite : suites) {
    const auto& id = suite->problem().id;
    const bool needed = std::ranges::any_of(students, [&](const StudentResult& student) {
      return isTelling(student.problems.at(id).evidence);
    });
    for (const auto& sample : suite->samples().wrong) {
      if (needed && !sample.hint.empty()) {
        tasks.push_back({suite.get(), &sample.solution, &ofSamples[&sample]});
      }
    }
  }
  scheduler.run(std::move(tasks), Feedback::ScoreOnly);

  for (const auto& suite : suites) {
    std::vector<KnownMistake> known;
    for (const auto& sample : suite->samples().wrong) {
      known.push_back({ofSamples[&sample].fingerprint, sample.hint});
    }
    for (auto& student : students) {
      auto& evidence = student.problems.at(suite->problem().id).evidence;
      evidence.hint = hintFor(evidence, known);
    }
  }
}

}  // namespace

ProblemSummary summaryOf(const CheckedSuite& suite) {
  const auto& problem = suite.problem();
  ProblemSummary summary{.id = problem.id,
                         .title = problem.title,
                         .kind = std::string(problem.kind->name()),
                         .points = problem.points,
                         .rankByBytes = problem.rankByBytes,
                         .stepLimit = problem.kind->format() != nullptr ? problem.limits.steps : 0,
                         .texts = problem.texts,
                         .ownTestsPoints = problem.ownTestsPoints.value_or(0),
                         .examples = examplesOf(suite, problem.completeOptions({})),
                         .rubric = problem.rubric};
  for (const auto& group : suite.groups()) {
    const auto points = suite.pointsOf(group);
    summary.groups.push_back(
        {group.name, group.visible, rounded(points), group.cases.size(), points});
  }
  return summary;
}

Results runClass(const CheckedSuites& suites, ClassWork classWork, const Tester& tester,
                 unsigned jobs, const Progress& progress, const std::optional<Shard>& shard) {
  std::ranges::sort(classWork.submissions, {}, &Submission::id);
  Results results{.shard = shard,
                  .warnings = std::move(classWork.warnings),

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
                                .warnings = submission.warnings,
                                .nameIsTyped = submission.nameIsTyped,
                                .hasNamesake = submission.hasNamesake,
                                .receipt = submission.receipt});
    for (const auto& suite : suites) {
      addTask(submission, *suite, results.students.back(), tasks);
    }
  }

  Scheduler scheduler(tester, jobs, progress);
  scheduler.run(std::move(tasks), Feedback::Full);
  addHints(suites, results.students, scheduler);
  for (auto& student : results.students) {
    for (const auto& [id, grade] : student.problems) {
      for (const auto& name : grade.evidence.spareUsed) {
        std::erase(student.unmatched, name);
      }
    }
  }

  for (const auto& suite : suites) {
    auto& summary = results.problems.emplace_back(summaryOf(*suite));
    summary.hardestCases = countFailures(*suite, results.students);
    if (!shard) {
      keepHardest(summary.hardestCases);
    }
  }
  return results;
}

}  // namespace grader
