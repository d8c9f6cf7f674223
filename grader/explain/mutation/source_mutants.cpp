#include "grader/explain/mutation/source_mutants.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "grader/explain/case_sample.hpp"
#include "grader/explain/mutation/mutant_runs.hpp"
#include "grader/explain/table.hpp"
#include "grader/problems/other_inputs.hpp"
#include "grader/run/case_runner.hpp"

// Mutants meet the other inputs first, and the suite only then. What tells each apart is thus the
// same whatever the suite holds, so `verify` can find nothing that `generate` has not added.
namespace grader {
namespace mutation {
namespace {

constexpr Duration timeOfReference{2000};
constexpr Duration timeForFirstLook{8000};
constexpr Duration timeForCloserLook{12'000};
constexpr Duration timeForSuite{15'000};
constexpr std::size_t casesOfFirstLook = 16;

/// What the other inputs show of one mutant.
struct Searched {
  std::size_t mutant = 0;
  const Case* fails = nullptr;
  std::size_t passed = 0;
};

std::size_t sizeOfInput(const Case* test) {
  return test->input.size();
}

/// In runs that double in length, each with its shortest first, so that the case to add is short.
std::vector<std::string> inSearchOrder(std::vector<std::string> inputs) {
  for (std::size_t start = 0, end = casesOfFirstLook; start < inputs.size();
       start = end, end *= 2) {
    std::ranges::stable_sort(std::span(inputs).first(std::min(end, inputs.size())).subspan(start),
                             {}, &std::string::size);
  }
  return inputs;
}

/// Every mutant that compiles, for as long as the time lasts, on the first few inputs.
std::vector<Searched> firstLook(MutantRuns& runs, Cases few, SourceMutation& report) {
  std::vector<std::size_t> all(runs.count());
  std::iota(all.begin(), all.end(), 0);
  runs.lookAhead(all);
  Budget budget(timeForFirstLook);
  std::vector<Searched> found;
  for (const auto mutant : all) {
    if (budget.isSpent()) {
      ++report.notTried;
      continue;
    }
    try {
      const auto outcome = runs.rehearse(mutant, few, budget);
      found.push_back({mutant, outcome.failed, outcome.passed});
    } catch (const CompileError&) {  // NOLINT(bugprone-empty-catch): it is no mutant.
    }
  }
  return found;
}

/// Those that have not failed yet share the time for the rest.
void closerLook(MutantRuns& runs, Cases others, std::vector<Searched>& found) {
  auto left = std::ranges::count(found, nullptr, &Searched::fails);
  Budget budget(timeForCloserLook);
  runs.lookAhead({});
  for (auto& one : found) {
    if (one.fails == nullptr && one.passed < others.size() && !budget.isSpent()) {
      auto share = budget.part(1 / static_cast<double>(left--));
      const auto outcome = runs.rehearse(one.mutant, others.subspan(one.passed), share);
      one.fails = outcome.failed;
      one.passed += outcome.passed;
    }
  }
}

/// Sorts mutants into those that the suite kills and those that it does not.
class SuiteTrial {
 public:
  SuiteTrial(MutantRuns& runs, CaseRunner& original, Cases added, SourceMutation& report)
      : runs_(runs), original_(original), suite_(added.begin(), added.end()), report_(report) {
    const auto own = casesOf(original.suite());
    suite_.insert(suite_.end(), own.begin(), own.end());
    std::ranges::stable_sort(suite_, {}, sizeOfInput);
    for (const auto* test : suite_) {
      if (test->isPlain) {
        inputs_.insert(test->input);
      }
    }
  }

  void run(std::vector<Searched> found) {
    report_.killed = std::erase_if(found, [&](const Searched& one) {
      return one.fails != nullptr && inputs_.contains(one.fails->input);
    });
    // The wrong ones matter most, should the time run out.
    std::ranges::stable_partition(found, [](const Searched& one) { return one.fails != nullptr; });
    std::vector<std::size_t> coming;
    std::ranges::transform(found, std::back_inserter(coming), &Searched::mutant);
    runs_.lookAhead(coming);
    for (const auto& one : found) {
      try {
        settle(one);
      } catch (const CompileError&) {  // NOLINT(bugprone-empty-catch): it is no mutant.
      }
      if (report_.failedByOriginal != nullptr) {
        return;
      }
    }
  }

 private:
  void settle(const Searched& one) {
    const auto outcome =
        budget_.isSpent() ? MutantRuns::Outcome() : runs_.rehearse(one.mutant, suite_, budget_);
    if (outcome.failed != nullptr) {
      ++report_.killed;
    } else if (outcome.passed < suite_.size()) {
      ++report_.notTried;
      addCase(one.fails);
    } else if (one.fails == nullptr) {
      addSurvivor(one, nullptr);
    } else {
      settleWrong(one);
    }
  }

  /// A rehearsal is only a lead, so a case is added only for a mutant that fails it when built.
  void settleWrong(const Searched& one) {
    if (const auto* known = runs_.rehearse(one.mutant, report_.casesToAdd, budget_).failed) {
      addSurvivor(one, known);
      return;
    }
    switch (runs_.confirm(one.mutant, suite_, *one.fails, budget_)) {
      case MutantRuns::Confirmed::KilledBySuite:
        ++report_.killed;
        break;
      case MutantRuns::Confirmed::PassesBoth:
        addSurvivor(one, nullptr);
        break;
      case MutantRuns::Confirmed::FailsOnlyOther:
        addCase(one.fails);
        addSurvivor(one, one.fails);
        break;
    }
  }

  void addCase(const Case* test) {
    if (test == nullptr || std::ranges::count(report_.casesToAdd, test) > 0) {
      return;
    }
    report_.casesToAdd.push_back(test);
    if (!original_.run(*test).passed()) {
      report_.failedByOriginal = test;
    }
  }

  void addSurvivor(const Searched& one, const Case* fails) {
    report_.survivors.push_back({runs_.editOf(one.mutant), fails});
    if (one.fails == nullptr) {
      report_.inputsSearched = std::min(report_.inputsSearched, one.passed);
    }
  }

  MutantRuns& runs_;
  CaseRunner& original_;
  std::vector<const Case*> suite_;
  std::set<std::string_view> inputs_;
  SourceMutation& report_;
  Budget budget_{timeForSuite};
};

}  // namespace
}  // namespace mutation

SourceMutator::SourceMutator(const CheckedSuite& suite, std::uint64_t seed,
                             const RunnerFactory& runners, Toolchain& toolchain)
    : suite_(suite),
      runners_(runners),
      toolchain_(toolchain),
      inputs_(mutation::inSearchOrder(otherInputs(suite, seed, mutation::timeOfReference))) {}

std::vector<const Case*> SourceMutator::firstOthers(std::size_t count) {
  count = std::min(count, inputs_.size());
  if (others_.size() < count) {
    const auto more = std::span(inputs_).first(count).subspan(others_.size());
    std::ranges::move(suite_.casesFor({more.begin(), more.end()}), std::back_inserter(others_));
  }
  std::vector<const Case*> cases(count);
  for (std::size_t i = 0; i < count; ++i) {
    cases[i] = &others_[i];
  }
  return cases;
}

std::optional<SourceMutation> SourceMutator::test(const Solution& right,
                                                  std::span<const Case* const> added) {
  const auto runner = runners_(suite_.problem(), right);
  CaseRunner original(suite_, *runner, right.options);
  const Subject subject{suite_, asText(right, runner->observations().spareUsed), runners_,
                        toolchain_};
  auto editor = editorFor(subject);
  if (!editor) {
    return std::nullopt;
  }
  mutation::MutantRuns runs(subject, std::move(editor));
  SourceMutation report{.inputsSearched = inputs_.size()};
  auto found = mutation::firstLook(runs, firstOthers(mutation::casesOfFirstLook), report);
  if (std::ranges::count(found, nullptr, &mutation::Searched::fails) > 0) {
    mutation::closerLook(runs, firstOthers(inputs_.size()), found);
  }
  mutation::SuiteTrial(runs, original, added, report).run(std::move(found));
  if (report.failedByOriginal != nullptr) {
    return SourceMutation{.failedByOriginal = report.failedByOriginal};
  }
  std::ranges::stable_sort(report.survivors, {}, [](const SurvivingMutant& one) {
    return std::tie(one.edit.file, one.edit.line);
  });
  return report;
}

}  // namespace grader
