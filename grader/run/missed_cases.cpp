#include "grader/run/missed_cases.hpp"

#include <algorithm>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "grader/base/system/parallel.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/case_file.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/problems/other_inputs.hpp"

namespace grader {
namespace {

constexpr std::uint64_t seedOfSearch = 2718;
constexpr Duration searchTimeOfReference{5000};
constexpr Duration searchTimeOfSolution{3000};
constexpr std::size_t fewestCasesSearched = 60;

/// The cases that one problem's solutions are tried on, answered when the first needs them.
class SearchedCases {
 public:
  explicit SearchedCases(const CheckedSuite& suite) : suite_(suite) {}

  const CheckedSuite& suite() const { return suite_; }
  /// Why the reference gave none.
  const std::optional<Diagnostic>& trouble() const { return trouble_; }

  const std::vector<Case>& all() {
    std::call_once(made_, [&] {
      try {
        cases_ = suite_.casesFor(
            otherInputs(suite_, seedOfSearch, searchTimeOfReference, plainInputsOf(suite_)));
      } catch (const std::exception& error) {
        trouble_ = diagnosticOf(error);
      }
    });
    return cases_;
  }

 private:
  const CheckedSuite& suite_;
  std::once_flag made_;
  std::vector<Case> cases_;
  std::optional<Diagnostic> trouble_;
};

std::optional<Case> smallestFailedCase(SearchedCases& searched, const Solution& solution,
                                       const RunnerFactory& runners) {
  const auto& suite = searched.suite();
  const auto& all = searched.all();
  if (all.empty()) {
    return std::nullopt;
  }
  const auto runner = runners(suite.problem(), solution);
  const std::size_t affordable =
      searchTimeOfSolution / std::max(runner->costOfInput(), std::chrono::microseconds(1));
  std::vector<const Case*> cases;
  for (const auto& test :
       std::span(all).first(std::min(all.size(), std::max(affordable, fewestCasesSearched)))) {
    cases.push_back(&test);
  }
  std::ranges::stable_sort(cases, {}, [](const Case* test) { return test->input.size(); });

  CaseRunner caseRunner(suite, *runner, solution.options);
  const Group outside;
  std::optional<SuiteFailure> failure;
  caseRunner.run(cases, [&](std::size_t index, Judgement&& judgement) {
    if (!judgement.passed()) {
      failure = {cases[index], &outside, std::move(judgement)};
    }
    return !failure;
  });
  if (!failure) {
    return std::nullopt;
  }
  auto found = findCounterexample(caseRunner, *failure);
  // A case that is failed only by chance is no case to add.
  if (!found.repeatable || !found.shown.group.empty()) {
    return std::nullopt;
  }
  return std::move(found.whole.test);
}

/// Its counterexample, if it has one, is the case to add, with the YAML to `paste`.
Evidence searchAfresh(SearchedCases& searched, Solution solution, const RunnerFactory& runners) {
  auto missed = smallestFailedCase(searched, solution, runners);
  // As in grading, a solution that is right without its own data files is right.
  if (missed && !solution.data.empty()) {
    solution.data.clear();
    missed = smallestFailedCase(searched, solution, runners) ? missed : std::nullopt;
  }
  if (!missed) {
    return {};
  }
  CaseWriter writer;
  const auto members = searched.suite().problem().kind->writeCase(*missed, writer);
  return {.counterexample = FailedCase{.input = excerpt(missed->input),
                                       .expected = excerpt(missed->expected()),
                                       .paste = "- {" + joined(members) + "}"}};
}

/// One accepted solution, and what came of it.
struct SearchTask {
  SearchedCases* searched;
  const Submission* submission;
  ProblemSummary* problem;
  Evidence found;
};

Evidence recallOrSearch(const SearchTask& task, const Tester& tester) {
  const auto& solution = std::get<Solution>(task.submission->entries.at(task.problem->id));
  auto* memory = tester.memory;
  try {
    const auto key =
        memory != nullptr ? memory->keyOf(task.searched->suite(), solution) + " search" : "";
    if (auto known = memory != nullptr ? memory->recall(key) : std::nullopt) {
      return std::move(*known);
    }
    auto found = searchAfresh(*task.searched, solution, tester.runners);
    if (memory != nullptr && !task.searched->trouble()) {
      memory->remember(key, found);
    }
    return found;
  } catch (const std::exception& error) {
    return {.error = diagnosticOf(error)};
  }
}

bool passesEverything(const Evidence& evidence) {
  return evidence.stage == Stage::Run && evidence.passed == evidence.total &&
         evidence.brokenRules.empty();
}

void recordSearch(const SearchTask& task, std::vector<Diagnostic>& warnings) {
  const auto& student = task.submission->id;
  if (const auto& missed = task.found.counterexample) {
    addCaseToAdd(task.problem->casesToAdd,
                 {missed->input, missed->expected, missed->paste, {student}});
  }
  if (task.found.error) {
    warnings.push_back(causedBy(Message("{}: --search broke off for {}", task.problem->id, student),
                                {}, *task.found.error));
  }
}

}  // namespace

void searchForMissedCases(const CheckedSuites& suites, std::span<const Submission> submissions,
                          const Tester& tester, unsigned jobs, const Progress& progress,
                          Results& results) {
  std::deque<SearchedCases> problems;
  std::vector<SearchTask> tasks;
  for (std::size_t i = 0; i < suites.size(); ++i) {
    auto& problem = results.problems.at(i);
    if (!hasOtherInputs(*suites[i])) {
      if (!suites[i]->trouble()) {
        results.warnings.push_back(
            {Message("{}: --search tried nothing: it needs `inputs` and a `reference` in "
                     "problem.yaml",
                     problem.id)});
      }
      continue;
    }
    auto& searched = problems.emplace_back(*suites[i]);
    for (const auto& submission : submissions) {
      const auto student =
          std::ranges::lower_bound(results.students, submission.id, {}, &StudentResult::id);
      if (passesEverything(student->problems.at(problem.id).evidence)) {
        tasks.push_back({&searched, &submission, &problem});
      }
    }
  }

  std::mutex reporting;
  std::size_t done = 0;
  inParallel(tasks.size(), jobs, [&](std::size_t index) {
    tasks[index].found = recallOrSearch(tasks[index], tester);
    const std::lock_guard lock(reporting);
    if (progress) {
      progress(++done, tasks.size());
    }
  });

  for (const auto& searched : problems) {
    if (const auto& trouble = searched.trouble()) {
      results.warnings.push_back(
          causedBy(Message("{}: --search broke off", searched.suite().problem().id), {}, *trouble));
    }
  }
  for (const auto& task : tasks) {
    recordSearch(task, results.warnings);
  }
}

void addCaseToAdd(std::vector<CaseToAdd>& cases, const CaseToAdd& found) {
  auto known = std::ranges::find(cases, found.yaml, &CaseToAdd::yaml);
  if (known == cases.end()) {
    known = cases.insert(known, {found.input, found.expected, found.yaml});
  }
  known->students.insert(known->students.end(), found.students.begin(), found.students.end());
  std::ranges::sort(known->students);
  std::ranges::sort(cases, {}, [](const CaseToAdd& one) {
    return std::tuple(~one.students.size(), one.input.size(), std::string_view(one.yaml));
  });
}

}  // namespace grader
