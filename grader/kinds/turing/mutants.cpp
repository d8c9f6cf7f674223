#include "grader/kinds/turing/mutants.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "grader/kinds/turing/machine/mutation.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader {
namespace {

constexpr std::size_t randomInputsSearched = 100'000;

/// Runs of all survivors together. One that would need more than its share gets an even sample.
constexpr std::size_t searchRuns = 8'000'000;

/// A machine to try mutations on.
class MachineUnderTest {
 public:
  MachineUnderTest(const CheckedSuite& suite, const SourceFile& file)
      : suite_(suite), machine_(turing::compile(file.bytes, file.name)), simulator_(machine_) {}

  const turing::Machine& machine() const { return machine_; }

  bool passes(const Case& test) {
    simulator_.start(test.input);
    return simulator_.runUntil(suite_.problem().limits.steps) &&
           suite_.accepts(test, simulator_.tape());
  }

  bool kills(const Case& test, const turing::Mutant& mutant) {
    const auto original = std::exchange(machine_.table[mutant.cell], mutant.replacement);
    const bool passed = passes(test);
    machine_.table[mutant.cell] = original;
    return !passed;
  }

 private:
  const CheckedSuite& suite_;
  turing::Machine machine_;
  turing::Simulator simulator_;
};

/// Cases that the original passes, indexed by the rules they use.
class PassedCases {
 public:
  PassedCases(std::vector<Case> cases, MachineUnderTest& tested, std::uint64_t stepLimit)
      : tested_(tested), cases_(std::move(cases)) {
    std::erase_if(cases_, [&](const Case& test) { return !tested.passes(test); });
    std::vector<std::string_view> inputs;
    inputs.reserve(cases_.size());
    for (const auto& test : cases_) {
      inputs.emplace_back(test.input);
    }
    uses_ = turing::usesOfCells(tested.machine(), inputs, stepLimit);
  }

  std::size_t size() const { return cases_.size(); }

  const Case* findKiller(const turing::Mutant& mutant, std::size_t maxRuns) const {
    const auto& users = uses_[mutant.cell];
    const auto runs = std::min(users.size(), maxRuns);
    for (std::size_t i = 0; i < runs; ++i) {
      const auto& test = cases_[users[i * users.size() / runs]];
      if (tested_.kills(test, mutant)) {
        return &test;
      }
    }
    return nullptr;
  }

 private:
  MachineUnderTest& tested_;
  std::vector<Case> cases_;
  std::vector<std::vector<std::uint32_t>> uses_;
};

std::vector<Case> casesOutside(const std::vector<Case>& ofSuite, const CheckedSuite& suite,
                               std::uint64_t seed) {
  if (suite.reference() == nullptr) {
    return {};
  }
  auto inputs = suite.reference()->smallInputs();
  std::ranges::move(suite.reference()->randomInputs(seed, randomInputsSearched),
                    std::back_inserter(inputs));
  std::unordered_set<std::string> seen;
  for (const auto& test : ofSuite) {
    seen.insert(test.input);
  }
  std::erase_if(inputs, [&](const std::string& input) { return !seen.insert(input).second; });
  std::ranges::stable_sort(inputs, {}, &std::string::size);
  return suite.casesFor(std::move(inputs));
}

}  // namespace

MutationReport testMutants(const CheckedSuite& suite, const SourceFile& acceptedMachine,
                           std::uint64_t seed) {
  MachineUnderTest tested(suite, acceptedMachine);
  const auto stepLimit = suite.problem().limits.steps;
  std::vector<Case> cases;
  for (const auto& group : suite.groups()) {
    cases.insert(cases.end(), group.cases.begin(), group.cases.end());
  }
  const PassedCases outside(casesOutside(cases, suite, seed), tested, stepLimit);
  const PassedCases ofSuite(std::move(cases), tested, stepLimit);

  auto survivors = turing::mutantsOf(tested.machine());
  MutationReport report{.mutants = survivors.size(), .inputsSearched = outside.size()};
  report.killed = std::erase_if(survivors, [&](const turing::Mutant& mutant) {
    return ofSuite.findKiller(mutant, ofSuite.size()) != nullptr;
  });
  for (const auto& mutant : survivors) {
    const auto killsIt = [&](const KillingCase& found) { return tested.kills(found.test, mutant); };
    if (std::ranges::any_of(report.killingCases, killsIt)) {
      ++report.separated;
    } else if (const auto* test = outside.findKiller(mutant, searchRuns / survivors.size() + 1)) {
      ++report.separated;
      report.killingCases.push_back({describe(tested.machine(), mutant), *test});
    }
  }
  return report;
}

}  // namespace grader
