#include "grader/languages/trials/trials.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {
namespace {

std::string newToken() {
  std::random_device random;
  return fmt::format("t{:08x}{:08x}{:08x}", random(), random(), random());
}

/// The pieces of `out` that follow each odd token, up to the next.
std::vector<std::string_view> betweenTokens(std::string_view out, const std::string& token) {
  std::vector<std::string_view> pieces;
  for (auto at = out.find(token); at != std::string_view::npos; at = out.find(token)) {
    out.remove_prefix(at + token.size());
    pieces.push_back(out.substr(0, out.find(token)));
    out.remove_prefix(std::min(pieces.back().size() + token.size(), out.size()));
  }
  return pieces;
}

}  // namespace

Trials::Trials(const Problem& problem, const Solution& solution, TrialProgram program,
               Prints prints, sandbox::Sandbox& sandbox)
    : limits_(problem.limits),
      language_(*solution.language),
      unbuilt_(std::move(program.unbuilt)),
      prints_(prints),
      token_(newToken()),
      memory_(problem, solution, program.executable, sandbox),
      request_{.command = std::move(program.executable.command),
               .quota = quotaForHarness(limits_, language_),
               .endMarker = wire::endMarker},
      box_(sandbox, std::move(program.executable.files), program.executable.shared,
           solution.probe) {}

Trials::Heard Trials::ask(const std::string& orders) {
  std::vector<std::string> heading{token_};
  addTimeLimits(heading, limits_);
  request_.input = joined(heading, " ") + "\n" + orders;
  Heard heard{box_.run(request_)};
  const std::string_view channel = heard.outcome.channel;
  const auto start = token_ + " ";
  bool isReady = false;
  for (auto line : lines(channel.substr(0, channel.rfind('\n') + 1))) {
    const auto at = line.find(start);
    if (at == std::string_view::npos) {
      continue;
    }
    line.remove_prefix(at + start.size());
    throwIfLacking(line);
    if (line == "restart") {
      break;
    }
    if (std::exchange(isReady, isReady || line == "ready")) {
      heard.records.emplace_back(line);
    }
  }
  if (!isReady) {
    throwHarnessDidNotStart(heard.outcome);
  }
  return heard;
}

std::vector<ListedTest> Trials::list() {
  const auto heard = ask("list\n");
  std::vector<ListedTest> tests;
  for (const auto& record : heard.records) {
    if (record.word != "test") {
      throw CompileError(
          {Message("its tests cannot be collected"), record.place(1), excerpt(record.text(0))});
    }
    tests.push_back({record.text(0), record.place(1)});
  }
  if (const auto fault = faultOf(heard.outcome, limits_, language_)) {
    throw DiagnosticError(
        {Message("listing the tests failed: it {}", fault->cause), {}, fault->log});
  }
  return tests;
}

void Trials::run(std::span<const std::string> names, const Listener& listener) {
  std::vector<std::string> built;
  std::ranges::copy_if(names, std::back_inserter(built),
                       [&](const std::string& name) { return !unbuilt_.contains(name); });
  std::span<const std::string> left = built;
  std::vector<TrialResult> ready;  // The next is last.
  for (const auto& name : names) {
    if (const auto found = unbuilt_.find(name); found != unbuilt_.end()) {
      const auto& [message, place, log] = found->second;
      ready.push_back(
          {TrialResult::Ending::Absent, Fault{Verdict::CompileError, message, log, {}, place}});
    } else if (ready.empty()) {
      ready = runProcess(left);
      left = left.subspan(ready.size());
      std::ranges::reverse(ready);
    }
    checkMemory(name, ready.back());
    if (!listener(ready.back())) {
      return;
    }
    ready.pop_back();
  }
}

void Trials::checkMemory(const std::string& name, TrialResult& result) {
  using Ending = TrialResult::Ending;
  const bool ranInLimits = result.ending == Ending::Passed || result.ending == Ending::Failed ||
                           result.ending == Ending::Threw ||
                           (result.ending == Ending::Stopped && result.fault &&
                            result.fault->verdict == Verdict::RuntimeError);
  if (!memory_.isOn() || !ranInLimits) {
    return;
  }
  auto request = request_;
  request.input = fmt::format("{} 0 0\nrun {}\n", token_, asWireString(name));
  // One that was cut off has lost the teacher's own pointers, so its leaks prove nothing.
  if (auto fault = memory_.faultIn(request, result.ending != Ending::Passed)) {
    result = {.fault = std::move(fault), .printed = std::move(result.printed)};
  }
}

std::vector<TrialResult> Trials::runProcess(std::span<const std::string> names) {
  std::string orders;
  for (const auto& name : names) {
    orders += "run " + asWireString(name) + "\n";
  }
  const auto heard = ask(orders);
  std::vector<TrialResult> results;
  for (const auto& record : heard.records) {
    // What earlier trials left behind is not this one's fault, so it starts the next process.
    if (results.size() == names.size() || (record.word == "memory" && !results.empty())) {
      break;
    }
    results.push_back(resultOf(record, limits_, language_));
  }
  if (results.empty()) {
    auto fault = faultOfEnd(heard.outcome, limits_, language_);
    fault.cost += fault.verdict == Verdict::TimeLimit ? request_.quota.cpu : costOfStart;
    results.push_back({.fault = std::move(fault)});
  }
  if (prints_ == Prints::AreTheAnswer) {
    addPrints(results, heard.outcome.out, names.size() == 1);
  }
  return results.empty() ? runProcess(names.first(1)) : results;
}

/// Drops the results whose prints cannot be told apart, to be run again.
void Trials::addPrints(std::vector<TrialResult>& results, std::string_view out,
                       bool wasAlone) const {
  using Ending = TrialResult::Ending;
  const auto pieces = betweenTokens(out, token_);
  const auto countOf = [&](Ending ending) {
    return static_cast<std::size_t>(std::ranges::count(results, ending, &TrialResult::ending));
  };
  const auto returned = countOf(Ending::Passed) + countOf(Ending::Threw);
  const bool absentOnesStarted = pieces.size() == results.size();
  const bool isClear = wasAlone || pieces.empty() ||
                       (returned + countOf(Ending::Absent) == results.size() &&
                        (absentOnesStarted || pieces.size() == returned));
  if (!isClear) {
    // Only one that passed is sure to have started, and only one that threw needs to have.
    const auto other = std::ranges::find_if(
        results, [](const TrialResult& one) { return one.ending != Ending::Passed; });
    const bool keepsOther = other != results.end() && other->ending != Ending::Threw;
    results.erase(other + (keepsOther ? 1 : 0), results.end());
  }
  auto next = pieces.begin();
  for (auto& result : results) {
    const bool isSure = isClear || result.ending == Ending::Passed || pieces.end() - next == 1;
    if (next == pieces.end() || !isSure ||
        (result.ending == Ending::Absent && !absentOnesStarted)) {
      continue;
    }
    result.printed = *next++;
    if (result.printed->size() > limits_.output.count) {
      result = {.fault = faultOfEnd({sandbox::Ending::Output}, limits_, language_)};
    }
  }
}

}  // namespace grader
