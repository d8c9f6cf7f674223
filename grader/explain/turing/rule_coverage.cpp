#include "grader/explain/turing/rule_coverage.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <set>

#include "grader/kinds/turing/machine/mutation.hpp"

namespace grader::explain_turing {
namespace {

constexpr Work workOfWatchedStep = 4;
constexpr Work mostWorkOfWatching = 60 * workPerMillisecond;

/// For each of the cases, the cells that it uses. One at which it halts comes first.
std::vector<std::vector<std::size_t>> cellsOfCases(TapeTrials& trials,
                                                   const std::vector<std::size_t>& numbers) {
  const auto& machine = trials.table().machine();
  const auto steps = std::clamp<Work>(
      trials.stepsOfSample(), 1, mostWorkOfWatching / workOfWatchedStep / (numbers.size() + 1));
  std::vector<std::string_view> inputs;
  std::vector<std::vector<std::size_t>> cells(numbers.size());
  turing::Simulator run(machine);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    run.start(inputs.emplace_back(trials.test(numbers[i]).input));
    if (run.runUntil(steps)) {
      cells[i].push_back(run.cell());
    }
    trials.spend(workOfWatchedStep * run.steps());
  }
  const auto users = turing::usesOfCells(machine, inputs, steps);
  for (std::size_t cell = 0; cell < users.size(); ++cell) {
    for (const auto user : users[cell]) {
      cells[user].push_back(cell);
    }
  }
  return cells;
}

}  // namespace

RuleCoverage::RuleCoverage(TapeTrials& trials)
    : trials_(trials),
      all_{trials.failing().size(), trials.passing().size()},
      cells_(trials.table().machine().table.size()),
      rules_(trials.table().rules().size()),
      cellsOfFailures_(cellsOfCases(trials, trials.failing())) {
  const auto count = [&](const std::vector<std::size_t>& used, std::size_t Uses::* tally) {
    std::set<std::size_t> rules;
    for (const auto cell : used) {
      ++(cells_[cell].*tally);
      if (const auto origin = trials.table().originOf(cell);
          origin && rules.insert(*origin).second) {
        ++(rules_[*origin].*tally);
      }
    }
  };
  for (const auto& used : cellsOfFailures_) {
    count(used, &Uses::failing);
    failuresCutShort_ += trials.table().originOf(used.front()) ? 1 : 0;
  }
  for (const auto& used : cellsOfCases(trials, trials.passing())) {
    count(used, &Uses::passing);
  }
}

double RuleCoverage::suspicion(const Uses& uses) const {
  // Ochiai's measure.
  return uses.failing == 0
             ? 0
             : static_cast<double>(uses.failing) /
                   std::sqrt(static_cast<double>(all_.failing * (uses.failing + uses.passing)));
}

bool RuleCoverage::isDoubtful(std::size_t cell) const {
  const auto& uses = cells_[cell];
  return 2 * uses.passing * all_.failing <= uses.failing * all_.passing;
}

const std::vector<std::size_t>& RuleCoverage::cellsUsedBy(std::size_t number) const {
  const auto& failing = trials_.failing();
  return cellsOfFailures_.at(std::ranges::find(failing, number) - failing.begin());
}

std::vector<std::size_t> RuleCoverage::rulesInOrder() const {
  std::vector<std::size_t> order(rules_.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  // A rule that nothing uses has often lost its state or its symbol.
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
    const auto& uses = rules_[index];
    return uses.failing + uses.passing == 0 ? 0.5 : suspicion(uses);
  });
  return order;
}

}  // namespace grader::explain_turing
