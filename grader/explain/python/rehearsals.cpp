#include "grader/explain/python/rehearsals.hpp"

#include <algorithm>
#include <utility>

#include "grader/kinds/kind.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader::explain_python {
namespace {

using std::chrono::microseconds;

constexpr std::size_t stepsToMeasure = 60'000;
constexpr std::size_t leastStepLimit = 3000;
constexpr std::size_t timesUsualSteps = 10;
constexpr std::size_t stepsForInputByte = 10;
constexpr std::size_t stepsInBatch = 300'000;
constexpr std::size_t mostRunsInBatch = 512;
constexpr std::size_t inputsInBatch = 16;
constexpr std::size_t stepsInMicrosecond = 4;
constexpr std::size_t bytesCompiledInMicrosecond = 2;

constexpr Duration costOfBatch{8};
constexpr Duration costOfBatchUnderPytest{80};
constexpr microseconds costOfOneRun{120};
constexpr microseconds costOfRunThroughPytest{1200};

/// What the kind's own runner would make of it.
Attempt attemptFrom(std::string_view kind, const nlohmann::json& result) {
  const auto thrown = result.at(2).get<std::vector<std::string>>();
  auto answer = result.at(3).get<std::string>();
  std::optional<Fault> fault;
  if (!thrown.empty()) {
    fault = {kind == "unit-tests" && thrown.front() == "AssertionError" ? Verdict::WrongAnswer
                                                                        : Verdict::RuntimeError,
             Message("threw {}", thrown.front())};
  }
  if (kind == "snippet") {
    return {.outputs = {{stdoutCheck, std::move(answer)},
                        {thrownCheck, fault ? thrown.front() : "nothing", thrown,
                         fault.value_or(Fault{Verdict::WrongAnswer, Message("threw nothing")})}}};
  }
  if (kind == "unit-tests") {
    return {.outputs = {{testCheck, fault ? std::move(answer) : "passed"}},
            .fault = std::move(fault),
            .expected = result.at(4).get<std::string>()};
  }
  return {.outputs = {{stdoutCheck, std::move(answer)}, {exitCodeCheck, "0"}},
          .fault = std::move(fault)};
}

/// Changes that do the same on one input tend to be asked the same questions.
bool areAlike(const Attempt& one, const Attempt& other) {
  return one.fault.has_value() == other.fault.has_value() &&
         std::ranges::equal(one.outputs, other.outputs, {}, &Output::text, &Output::text);
}

}  // namespace

void Rehearsals::lookAhead(std::vector<Change> inOrder) {
  coming_ = std::move(inOrder);
}

microseconds Rehearsals::takeCost() {
  return std::exchange(cost_, {});
}

const Rehearsals::Result* Rehearsals::resultOf(const Change& change, std::string_view input) const {
  const auto ofChange = results_.find(change);
  if (ofChange == results_.end()) {
    return nullptr;
  }
  const auto found = ofChange->second.find(input);
  return found != ofChange->second.end() ? &found->second : nullptr;
}

void Rehearsals::run(const Change& change, std::span<const std::string_view> inputs,
                     const Runner::Listener& listener) {
  for (; !inputs.empty(); inputs = inputs.subspan(1)) {
    if (!firstInput_) {
      firstInput_ = inputs.front();
    }
    if (resultOf(change, inputs.front()) == nullptr) {
      const auto known = results_[change].size();
      fetch(change, inputs.first(std::min(inputs.size(), std::max(inputsInBatch, 2 * known))));
    }
    if (auto attempt = results_.at(change).find(inputs.front())->second.attempt;
        !listener(attempt)) {
      return;
    }
  }
}

/// Those that come next and stand as `change` does: untried, or with its answer to the first input.
std::vector<Rehearsals::Change> Rehearsals::batchedWith(const Change& change,
                                                        std::size_t most) const {
  std::vector<Change> others;
  const auto first = firstInput_.value_or("");
  const auto* own = resultOf(change, first);
  for (auto next = std::ranges::find(coming_, change);
       next != coming_.end() && others.size() < most; ++next) {
    const auto* its = resultOf(*next, first);
    if (own != nullptr && its == nullptr) {
      break;
    }
    if (*next != change &&
        (own != nullptr ? areAlike(own->attempt, its->attempt) : its == nullptr)) {
      others.push_back(*next);
    }
  }
  return others;
}

void Rehearsals::fetch(const Change& change, std::span<const std::string_view> inputs) {
  measure(inputs);
  std::size_t steps = 1;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    steps += allowances_.find(inputs[i])->second.usualSteps;
    if (steps > stepsInBatch) {
      inputs = inputs.first(i + 1);
    }
  }
  // Only the few inputs that come straight after the first are put to many changes.
  const auto tried = results_[change].size();
  const auto most = tried > inputsInBatch || inputs.size() >= inputsInBatch
                        ? 0
                        : std::min(batchSize_ / inputs.size(), stepsInBatch / steps);
  auto changes = batchedWith(change, most);
  changes.insert(changes.begin(), change);
  if (tried == 0) {
    batchSize_ = std::min(2 * batchSize_, mostRunsInBatch);
  }
  std::vector<Run> runs;
  for (const auto& one : changes) {
    for (const auto input : inputs) {
      if (resultOf(one, input) == nullptr) {
        runs.push_back({one, input});
      }
    }
  }
  auto results = runBatch(runs);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    results_[runs[i].change].emplace(runs[i].input, std::move(results[i]));
  }
}

/// A change gets ten times the steps of the solution as it is. If that takes too many to count, it
/// is heavy or it hangs: the first input is a small one, and for another, running it will tell.
void Rehearsals::measure(std::span<const std::string_view> inputs) {
  std::vector<Run> runs;
  for (const auto input : inputs) {
    if (allowances_.emplace(input, Allowance{hangs_ ? leastStepLimit : stepsToMeasure}).second) {
      runs.push_back({{}, input});
    }
  }
  const auto results = runBatch(runs);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    auto& allowance = allowances_.find(runs[i].input)->second;
    hangs_ = hangs_ || (results[i].hung && runs[i].input == firstInput_);
    if (results[i].hung && !hangs_) {
      allowance = {0, stepsInBatch};
      hangs_ = runBatch({&runs[i], 1}).front().hung;
      if (!hangs_) {
        continue;
      }
    }
    const auto least = leastStepLimit + stepsForInputByte * runs[i].input.size();
    allowance = results[i].hung
                    ? Allowance{runs[i].input == firstInput_ ? least : 5 * least, least}
                    : Allowance{least + timesUsualSteps * results[i].steps, results[i].steps};
  }
}

microseconds Rehearsals::costOf(const Run& one, const Result& result) const {
  auto cost = microseconds(costOfOneRun) + microseconds(result.steps / stepsInMicrosecond);
  if (allowances_.find(one.input)->second.stepLimit == 0) {
    const auto limit = subject_.problem().limits.time;
    cost += result.hung ? limit : limit / 10;
  }
  return cost;
}

std::vector<Rehearsals::Result> Rehearsals::runBatch(std::span<const Run> runs) {
  if (runs.empty()) {
    return {};
  }
  const auto& problem = subject_.problem();
  auto orders = nlohmann::json::array();
  std::vector<std::string_view> inputs;
  for (const auto& [change, input] : runs) {
    orders.push_back({change.file, change.line, change.text, change.otherLine, change.otherText,
                      allowances_.find(input)->second.stepLimit});
    inputs.push_back(input);
  }
  auto [reports, calls, timeLost] = harness_.rehearse(std::move(orders), inputs);
  cost_ += timeLost + (problem.tests.empty() ? costOfBatch : costOfBatchUnderPytest);
  std::vector<Result> results(runs.size(), {.hung = true});
  for (std::size_t i = 0; i < runs.size(); ++i) {
    auto& [attempt, steps, hung] = results[i];
    if (i < reports.size() && reports[i].is_array()) {
      steps = reports[i].at(0);
      hung = reports[i].at(1);
      attempt =
          i < calls.size() ? std::move(calls[i]) : attemptFrom(problem.kind->name(), reports[i]);
      cost_ += reports[i].at(5).get<bool>() ? costOfRunThroughPytest : microseconds(0);
    }
    if (hung || (problem.kind->name() == "function" && i >= calls.size())) {
      attempt = {.fault = Fault{Verdict::TimeLimit, tooSlow(problem.limits).cause}};
    }
    cost_ += costOf(runs[i], results[i]);
    if (const auto* file = subject_.file(runs[i].change.file);
        file != nullptr && (i == 0 || runs[i - 1].change != runs[i].change)) {
      cost_ += microseconds(file->bytes.size() / bytesCompiledInMicrosecond);
    }
  }
  return results;
}

}  // namespace grader::explain_python
