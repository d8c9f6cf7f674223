#include "grader/run/counterexample.hpp"

#include <algorithm>
#include <unordered_set>

#include "grader/base/text/printable.hpp"
#include "grader/run/ordinary_cases.hpp"

namespace grader {
namespace {

using std::chrono::microseconds;

constexpr Duration shrinkingBudget{6000};
constexpr Duration enumerationBudget{1000};
constexpr std::size_t firstSmallInputs = 50;
constexpr std::size_t likeliestSmallInputs = 1000;
constexpr std::uint64_t stepsPerMicrosecond = 300;

class Search {
 public:
  Search(CaseRunner& caseRunner, const SuiteFailure& start)
      : caseRunner_(caseRunner),
        best_(*start.test),
        bestVerdict_(start.judgement.verdict),
        bestCost_(start.judgement.cost()) {}

  Case run() {
    if (caseRunner_.suite().reference() == nullptr || !best_.isPlain) {
      return best_;
    }
    // Shrinking takes a run for each step, while one run tries all the small inputs.
    const bool runsAreCostly = caseRunner_.runner().costOfRun() > microseconds(0);
    if (!runsAreCostly) {
      shrink();
    }
    if (!enumerate() && runsAreCostly) {
      shrink();
    }
    preferOrdinaryValues();
    return best_;
  }

 private:
  /// Takes simpler inputs for as long as one fails.
  void shrink() {
    budget_ = shrinkingBudget;
    for (bool improved = true; improved;) {
      auto inputs = caseRunner_.suite().reference()->simplerInputs(best_.input);
      std::erase_if(inputs, [&](const std::string& input) {
        return passed_.contains(input) || (failuresAreCostly() && !isShorter(input));
      });
      improved = takeFirstFailureAmong(inputs);
    }
  }

  /// Shrinking can get stuck, so look at the small inputs too. Returns whether one fails.
  bool enumerate() {
    budget_ = enumerationBudget;
    const auto& small = caseRunner_.suite().smallInputs();
    const auto upTo = [&](std::size_t size) -> std::size_t {
      const auto fits = [&](const std::string& input) { return input.size() <= size; };
      return std::ranges::find_if_not(small, fits) - small.begin();
    };
    // Inputs just as long are worth trying when it is cheap: alike mistakes then get one example.
    auto count = upTo(best_.input.size());
    if (count > affordableInputs() || failuresAreCostly()) {
      count = best_.input.empty() ? 0 : upTo(best_.input.size() - 1);
    }
    count = std::min(count, affordableInputs());
    // A runner may make all its calls before any is judged, and most mistakes show in the first
    // few. A reference that is a program is not asked for the rest until then.
    const auto likeliest = std::min(count, likeliestSmallInputs);
    const bool isSlow = caseRunner_.suite().reference()->costOfAnswer() >= Duration(1);
    const auto first = isSlow && likeliest > 2 * firstSmallInputs ? firstSmallInputs : likeliest;
    const auto failsBetween = [&](std::size_t start, std::size_t end) {
      return takeFirstFailure(caseRunner_.suite().firstSmallCases(end).subspan(start), false);
    };
    if (failsBetween(0, first)) {
      return true;
    }
    const auto goesOn = [&](std::size_t start, std::size_t end) {
      return start < end && budget_ > microseconds(0);
    };
    if (goesOn(first, likeliest)) {
      budget_ += caseRunner_.runner().costOfRun();  // The two count as one run.
      if (failsBetween(first, likeliest)) {
        return true;
      }
    }
    return goesOn(likeliest, count) && failsBetween(likeliest, count);
  }

  void preferOrdinaryValues() {
    if (failuresAreCostly()) {
      return;
    }
    budget_ = enumerationBudget;
    const auto cases = moreOrdinaryCases(caseRunner_.suite(), best_,
                                         std::min(likeliestSmallInputs, affordableInputs()));
    const auto smallest = best_;
    const auto verdict = bestVerdict_;
    // Another verdict is another mistake.
    if (!cases.empty() && takeFirstFailure(cases, false) && bestVerdict_ != verdict) {
      best_ = smallest;
    }
  }

  /// Asks a slow reference for a few answers at a time, since the first may do.
  bool takeFirstFailureAmong(std::span<const std::string> inputs) {
    const auto answerCost = caseRunner_.suite().reference()->costOfAnswer();
    const std::size_t atOnce = 1 + Duration(100) / std::max(answerCost, microseconds(1));
    while (!inputs.empty() && affordableInputs() > 0) {
      const auto some = inputs.first(std::min({inputs.size(), atOnce, affordableInputs()}));
      inputs = inputs.subspan(some.size());
      budget_ -= answerCost * std::ssize(some);
      if (takeFirstFailure(caseRunner_.suite().casesFor({some.begin(), some.end()}))) {
        return true;
      }
    }
    return false;
  }

  bool takeFirstFailure(std::span<const Case> cases, bool rememberPasses = true) {
    std::vector<const Case*> pointers;
    for (const auto& test : cases) {
      pointers.push_back(&test);
    }
    bool found = false;
    budget_ -= caseRunner_.runner().costOfRun();
    caseRunner_.run(pointers, [&](std::size_t index, const Judgement& judgement) {
      budget_ -=
          costOfCase() + judgement.cost() + microseconds(judgement.steps / stepsPerMicrosecond);
      found = !judgement.passed();
      if (found) {
        best_ = cases[index];
        bestVerdict_ = judgement.verdict;
        bestCost_ = judgement.cost();
      } else if (rememberPasses) {
        passed_.insert(cases[index].input);
      }
      return !found && budget_ > microseconds(0);
    });
    return found;
  }

  std::size_t affordableInputs() const { return std::max(budget_, microseconds(0)) / costOfCase(); }
  microseconds costOfCase() const {
    return caseRunner_.runner().costOfInput() + caseRunner_.costOfChecking();
  }
  bool failuresAreCostly() const { return bestCost_ > Duration(0); }
  bool isShorter(const std::string& input) const { return input.size() < best_.input.size(); }

  CaseRunner& caseRunner_;
  Case best_;
  Verdict bestVerdict_;
  Duration bestCost_;
  microseconds budget_{0};
  std::unordered_set<std::string> passed_;
};

/// The suite's own case with that input, for its name and its group, or else `test` itself.
SuiteFailure asInSuite(const CheckedSuite& suite, const Case& test) {
  for (const auto& group : suite.groups()) {
    for (const auto& own : group.cases) {
      if (own.isPlain && own.input == test.input) {
        return {&own, &group};
      }
    }
  }
  return {&test, nullptr};
}

}  // namespace

Counterexample unshrunk(CaseRunner& caseRunner, const SuiteFailure& failure) {
  return {caseRunner.describe(*failure.test, failure.group, failure.judgement),
          {*failure.test, failure.judgement, failure.group->visible}};
}

Counterexample findCounterexample(CaseRunner& caseRunner, const SuiteFailure& start) {
  const auto asItWas = [&](bool repeatable, bool searched) {
    auto same = unshrunk(caseRunner, start);
    same.repeatable = repeatable;
    same.searched = searched;
    return same;
  };
  try {
    const auto smallest = Search(caseRunner, start).run();
    for (const auto* test : {&smallest, start.test}) {
      if (const auto again = caseRunner.run(*test); !again.passed()) {
        const auto found = test->isPlain ? asInSuite(caseRunner.suite(), *test) : start;
        auto failure = caseRunner.explain(*test, found.group, again);
        failure.name = excerpt(found.test->name);
        return {failure, {*test, again, failure.visible}};
      }
    }
  } catch (const std::exception&) {
    // The score is settled; trouble in the search must not take it away.
    return asItWas(true, false);
  }
  return asItWas(false, true);
}

}  // namespace grader
