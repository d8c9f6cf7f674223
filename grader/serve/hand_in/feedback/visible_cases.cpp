#include "grader/serve/hand_in/feedback/visible_cases.hpp"

#include <functional>
#include <utility>

#include "grader/base/system/file.hpp"
#include "grader/exchange/students_edition.hpp"
#include "grader/explain/explainer.hpp"
#include "grader/mark/mark.hpp"
#include "grader/serve/hand_in/feedback/hurried_runners.hpp"
#include "reference/builtin.hpp"

namespace grader::serve::hand_in {

VisibleCases::VisibleCases(Course& whole, CourseSettings settings,
                           const std::filesystem::path& cacheFile, JobLimit& jobs)
    : jobs_(jobs) {
  auto made = feedbackEdition(whole);
  const auto& edition = made.files;
  warnings_ = std::move(made.warnings);
  settings.only.clear();
  for (const auto& problem : whole.problems()) {
    if (edition.contains(problem.id + "/problem.yaml")) {
      settings.only.push_back(problem.id);
    }
  }
  if (settings.only.empty()) {
    return;
  }
  // All of it is read, and its checkers are built, before this returns.
  const TemporaryFolder copy;
  settings.folder = copy.path() / "problems";
  settings.sandbox.secrets.push_back(whole.problems().front().folder.parent_path());
  writeNewFolder(settings.folder, edition);
  auto& course = course_.emplace(std::move(settings), reference::builtins());
  auto suites = soundSuites(course);
  cache_.emplace(cacheFile, course, suites, false);
  for (auto& suite : suites) {
    const auto& id = suite->problem().id;
    summaries_[id] = summaryOf(*suite);
    suites_[id].push_back(std::move(suite));
  }
}

const ProblemSummary* VisibleCases::summary(const std::string& problem) const {
  const auto found = summaries_.find(problem);
  return found != summaries_.end() ? &found->second : nullptr;
}

Grade VisibleCases::tryOut(const std::string& problem, Submission submission) {
  auto& course = course_.value();
  HurriedRunners hurried(course.runners());
  const RunnerFactory runners = std::ref(hurried);
  const FailureExplainer explainer(Depth::Quick, runners, course.toolchain());
  const Tester tester{.runners = runners,
                      .memory = &cache_.value(),
                      .explainer = &explainer,
                      .jobLimit = &jobs_,
                      .isHurried = true};
  auto results = runClass(suites_.at(problem), {{std::move(submission)}}, tester, 1);
  auto& student = results.students.front();
  auto evidence = std::move(student.problems.at(problem).evidence);
  evidence.warnings.insert(evidence.warnings.end(), student.warnings.begin(),
                           student.warnings.end());
  return gradeOf(std::move(evidence), summaries_.at(problem), Scoring::Groups);
}

}  // namespace grader::serve::hand_in
