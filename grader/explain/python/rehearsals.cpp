#include "grader/explain/python/rehearsals.hpp"

#include <algorithm>
#include <utility>

#include "grader/kinds/kind.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader::explain_python {
namespace {

using std::chrono::microseconds;

constexpr std::size_t fuelToMeasure = 60'000;
constexpr std::size_t leastFuel = 3000;
constexpr std::size_t fuelForUsualStep = 10;
constexpr std::size_t fuelForInputByte = 10;
constexpr std::size_t stepsInTrip = 300'000;
constexpr std::size_t mostTakesInTrip = 512;
constexpr std::size_t inputsInTrip = 16;
constexpr std::size_t stepsInMicrosecond = 4;
constexpr std::size_t bytesCompiledInMicrosecond = 2;

constexpr Duration costOfTrip{8};
constexpr Duration costOfTripToPytest{80};
constexpr microseconds costOfTake{120};
constexpr microseconds costOfTakeThroughPytest{1200};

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
      fetch(change, inputs.first(std::min(inputs.size(), std::max(inputsInTrip, 2 * known))));
    }
    if (auto attempt = results_.at(change).find(inputs.front())->second.attempt;
        !listener(attempt)) {
      return;
    }
  }
}

/// Those that come next and stand as `change` does: untried, or with its answer to the first input.
std::vector<Rehearsals::Change> Rehearsals::companionsOf(const Change& change,
                                                         std::size_t most) const {
  std::vector<Change> companions;
  const auto first = firstInput_.value_or("");
  const auto* own = resultOf(change, first);
  for (auto next = std::ranges::find(coming_, change);
       next != coming_.end() && companions.size() < most; ++next) {
    const auto* its = resultOf(*next, first);
    if (own != nullptr && its == nullptr) {
      break;
    }
    if (*next != change &&
        (own != nullptr ? areAlike(own->attempt, its->attempt) : its == nullptr)) {
      companions.push_back(*next);
    }
  }
  return companions;
}

void Rehearsals::fetch(const Change& change, std::span<const std::string_view> inputs) {
  measure(inputs);
  std::size_t steps = 1;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    steps += allowances_.find(inputs[i])->second.usualSteps;
    if (steps > stepsInTrip) {
      inputs = inputs.first(i + 1);
    }
  }
  // Only the few inputs that come straight after the first are put to many changes.
  const auto tried = results_[change].size();
  const auto most = tried > inputsInTrip || inputs.size() >= inputsInTrip
                        ? 0
                        : std::min(tripSize_ / inputs.size(), stepsInTrip / steps);
  auto changes = companionsOf(change, most);
  changes.insert(changes.begin(), change);
  if (tried == 0) {
    tripSize_ = std::min(2 * tripSize_, mostTakesInTrip);
  }
  std::vector<Take> takes;
  for (const auto& one : changes) {
    for (const auto input : inputs) {
      if (resultOf(one, input) == nullptr) {
        takes.push_back({one, input});
      }
    }
  }
  auto played = play(takes);
  for (std::size_t i = 0; i < takes.size(); ++i) {
    results_[takes[i].change].emplace(takes[i].input, std::move(played[i]));
  }
}

/// A change gets ten times the steps of the solution as it is. If that takes too many to count, it
/// is heavy or it hangs: the first input is a small one, and for another, running it will tell.
void Rehearsals::measure(std::span<const std::string_view> inputs) {
  std::vector<Take> takes;
  for (const auto input : inputs) {
    if (allowances_.emplace(input, Allowance{hangs_ ? leastFuel : fuelToMeasure}).second) {
      takes.push_back({{}, input});
    }
  }
  const auto played = play(takes);
  for (std::size_t i = 0; i < takes.size(); ++i) {
    auto& allowance = allowances_.find(takes[i].input)->second;
    hangs_ = hangs_ || (played[i].hung && takes[i].input == firstInput_);
    if (played[i].hung && !hangs_) {
      allowance = {0, stepsInTrip};
      hangs_ = play({&takes[i], 1}).front().hung;
      if (!hangs_) {
        continue;
      }
    }
    const auto least = leastFuel + fuelForInputByte * takes[i].input.size();
    allowance = played[i].hung
                    ? Allowance{takes[i].input == firstInput_ ? least : 5 * least, least}
                    : Allowance{least + fuelForUsualStep * played[i].steps, played[i].steps};
  }
}

microseconds Rehearsals::costOf(const Take& take, const Result& result) const {
  auto cost = microseconds(costOfTake) + microseconds(result.steps / stepsInMicrosecond);
  if (allowances_.find(take.input)->second.fuel == 0) {
    const auto limit = subject_.problem().limits.time;
    cost += result.hung ? limit : limit / 10;
  }
  return cost;
}

std::vector<Rehearsals::Result> Rehearsals::play(std::span<const Take> takes) {
  if (takes.empty()) {
    return {};
  }
  const auto& problem = subject_.problem();
  auto orders = nlohmann::json::array();
  std::vector<std::string_view> inputs;
  for (const auto& [change, input] : takes) {
    orders.push_back({change.file, change.line, change.text, change.otherLine, change.otherText,
                      allowances_.find(input)->second.fuel});
    inputs.push_back(input);
  }
  auto [played, calls, timeLost] = visits_.rehearse(std::move(orders), inputs);
  cost_ += timeLost + (problem.tests.empty() ? costOfTrip : costOfTripToPytest);
  std::vector<Result> results(takes.size(), {.hung = true});
  for (std::size_t i = 0; i < takes.size(); ++i) {
    auto& [attempt, steps, hung] = results[i];
    if (i < played.size() && played[i].is_array()) {
      steps = played[i].at(0);
      hung = played[i].at(1);
      attempt =
          i < calls.size() ? std::move(calls[i]) : attemptFrom(problem.kind->name(), played[i]);
      cost_ += played[i].at(5).get<bool>() ? costOfTakeThroughPytest : microseconds(0);
    }
    if (hung || (problem.kind->name() == "function" && i >= calls.size())) {
      attempt = {.fault = Fault{Verdict::TimeLimit, tooSlow(problem.limits).cause}};
    }
    cost_ += costOf(takes[i], results[i]);
    if (const auto* file = subject_.file(takes[i].change.file);
        file != nullptr && (i == 0 || takes[i - 1].change != takes[i].change)) {
      cost_ += microseconds(file->bytes.size() / bytesCompiledInMicrosecond);
    }
  }
  return results;
}

}  // namespace grader::explain_python
