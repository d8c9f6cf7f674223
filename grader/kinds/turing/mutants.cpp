#include "grader/kinds/turing/mutants.hpp"

#include <algorithm>
#include <utility>

#include "grader/kinds/turing/machine/mutation.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader {
namespace {

/// Runs of all survivors together. One that would need more than its share gets an even sample.
constexpr std::size_t searchRuns = 8'000'000;

/// A machine to try mutations on.
class MachineUnderTest {
 public:
  MachineUnderTest(const SourceFile& file, std::uint64_t stepLimit, const MutationCases& cases)
      : stepLimit_(stepLimit),
        cases_(cases),
        machine_(turing::compile(file.bytes, file.name)),
        simulator_(machine_) {}

  const turing::Machine& machine() const { return machine_; }

  bool passes(const Case& test) {
    simulator_.start(test.input);
    return simulator_.runUntil(stepLimit_) && cases_.accepts(test, simulator_.tape());
  }

  bool kills(const Case& test, const turing::Mutant& mutant) {
    const auto original = std::exchange(machine_.table[mutant.cell], mutant.replacement);
    const bool passed = passes(test);
    machine_.table[mutant.cell] = original;
    return !passed;
  }

 private:
  std::uint64_t stepLimit_;
  const MutationCases& cases_;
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

}  // namespace

MutationReport testMachineMutants(const Solution& solution, const Limits& limits,
                                  MutationCases cases) {
  MachineUnderTest tested(solution.files.front(), limits.steps, cases);
  const PassedCases outside(std::move(cases.outside), tested, limits.steps);
  const PassedCases inSuite(std::move(cases.inSuite), tested, limits.steps);

  auto survivors = turing::mutantsOf(tested.machine());
  MutationReport report{.mutants = survivors.size(), .inputsSearched = outside.size()};
  report.killed = std::erase_if(survivors, [&](const turing::Mutant& mutant) {
    return inSuite.findKiller(mutant, inSuite.size()) != nullptr;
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
