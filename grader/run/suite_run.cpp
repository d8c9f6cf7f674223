#include "grader/run/suite_run.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

namespace grader {
namespace {

/// On time-outs and crashes, before the rest of a lost group is left.
constexpr Duration timeToWaste{6000};
constexpr std::size_t stepLimitsToWaste = 16;
constexpr std::size_t probesPerGroup = 5;
constexpr std::size_t keptFailures = 5;

/// The order to run a group in: a few cases from all over it, then the others.
std::vector<std::size_t> probesFirst(std::size_t size) {
  const auto stride = std::max<std::size_t>(1, (size - 1) / (probesPerGroup - 1));
  std::vector<std::size_t> order(size);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(
      order, [&](std::size_t i) { return i % stride == 0 && i / stride < probesPerGroup; });
  return order;
}

/// FNV-1a, which unlike std::hash is the same everywhere.
std::uint64_t hashOf(std::string_view text, std::uint64_t hash) {
  for (const unsigned char byte : text) {
    hash = (hash ^ byte) * 0x100000001b3U;
  }
  return hash;
}

/// Groups and their cases each lie in one array, so addresses give the suite's order.
auto suiteOrder(const SuiteFailure& failure) {
  return std::pair(failure.group, failure.test);
}

class SuiteRunner {
 public:
  SuiteRunner(CaseRunner& caseRunner, bool everyCaseCounts, bool isHurried)
      : caseRunner_(caseRunner),
        groups_(caseRunner.suite().groups()),
        everyCaseCounts_(everyCaseCounts),
        isHurried_(isHurried) {
    std::size_t count = 0;
    for (const auto& group : groups_) {
      firstIndexes_.push_back(std::exchange(count, count + group.cases.size()));
      run_.groups.push_back(
          {.name = group.name, .total = group.cases.size(), .notRun = group.cases.size()});
    }
  }

  SuiteRun run() {
    for (std::size_t first = 0; first < groups_.size();) {
      first = runFrom(first);
    }
    if (run_.shortestFailure) {
      run_.fingerprint = fmt::format("{:016x}", fingerprint_);
    }
    return std::move(run_);
  }

 private:
  /// Runs the groups from `first` in one go. Returns the group after the one it gave up on.
  std::size_t runFrom(std::size_t first) {
    std::vector<const Case*> cases;
    std::vector<std::size_t> groupOf;
    for (auto group = first; group < groups_.size(); ++group) {
      for (const auto index : probesFirst(groups_[group].cases.size())) {
        cases.push_back(&groups_[group].cases[index]);
        groupOf.push_back(group);
      }
    }
    auto resumeAt = groups_.size();
    caseRunner_.run(cases, [&](std::size_t index, Judgement&& judgement) {
      const auto group = groupOf[index];
      const bool wastedTooMuch = wastesTooMuch(judgement);
      const bool endsAll = isHurried_ && judgement.verdict == Verdict::TimeLimit;
      record(*cases[index], group, std::move(judgement));
      if (endsAll) {
        return false;
      }
      if (wastedTooMuch && isLost(run_.groups[group])) {
        resumeAt = group + 1;
        return false;
      }
      return true;
    });
    return resumeAt;
  }

  /// Whether this is a costly failure, and there have been too many.
  bool wastesTooMuch(const Judgement& judgement) {
    // Step limits are cheap enough to sit through wherever a case can still earn points.
    if (judgement.verdict == Verdict::StepLimit) {
      return ++stepLimits_ >= stepLimitsToWaste && !everyCaseCounts_;
    }
    wasted_ += judgement.cost();
    return judgement.cost() > Duration(0) && (isHurried_ || wasted_ >= timeToWaste);
  }

  /// Called after a failure.
  bool isLost(const GroupCount& group) const {
    return !everyCaseCounts_ || (group.passed == 0 && group.total - group.notRun >= probesPerGroup);
  }

  void record(const Case& test, std::size_t group, Judgement&& judgement) {
    --run_.groups[group].notRun;
    if (judgement.passed()) {
      ++run_.groups[group].passed;
      run_.mostSteps = std::max(run_.mostSteps, judgement.steps);
      return;
    }
    const auto index = firstIndexes_[group] + (&test - groups_[group].cases.data());
    addFailedCase(run_.failedCases, index);
    fingerprint_ =
        hashOf(test.isPlain ? test.input : std::to_string(index), fingerprint_ * 31 + group);
    fingerprint_ = hashOf(caseRunner_.comparableText(judgement), fingerprint_ * 31);

    SuiteFailure failure{&test, &groups_[group], std::move(judgement)};
    const auto brevity = [](const SuiteFailure& one) {
      // Other cases are as the teacher ordered them, which is usually the simplest first.
      return std::pair(one.test->isPlain ? one.test->input.size() : 0, suiteOrder(one));
    };
    if (!run_.shortestFailure || brevity(failure) < brevity(*run_.shortestFailure)) {
      run_.shortestFailure = failure;
    }
    auto& kept = run_.firstFailures;
    const auto place = std::ranges::lower_bound(kept, suiteOrder(failure), {}, suiteOrder);
    kept.insert(place, std::move(failure));
    if (kept.size() > keptFailures) {
      kept.pop_back();
    }
  }

  CaseRunner& caseRunner_;
  const std::vector<Group>& groups_;
  std::vector<std::size_t> firstIndexes_;
  bool everyCaseCounts_;
  bool isHurried_;
  SuiteRun run_;
  Duration wasted_{0};
  std::size_t stepLimits_ = 0;
  std::uint64_t fingerprint_ = 0xcbf29ce484222325U;
};

}  // namespace

SuiteRun runSuite(CaseRunner& caseRunner, bool everyCaseCounts, bool isHurried) {
  return SuiteRunner(caseRunner, everyCaseCounts, isHurried).run();
}

}  // namespace grader
