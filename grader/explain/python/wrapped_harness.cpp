#include "grader/explain/python/wrapped_harness.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <map>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/explain/python/source_tools.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/python/tools.hpp"
#include "grader/run/case_runner.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader::explain_python {
namespace {

constexpr int slowdownUnderWatch = 4;
constexpr Duration timeForBatch{60'000};

/// Leaves a runner that has nothing more to do, before it makes sense of a run or repeats it.
struct RunnerInterrupted : std::exception {};

template <typename Action>
void untilInterrupted(const Action& action) {
  try {
    action();
  } catch (const RunnerInterrupted&) {
    return;
  }
}

bool isHarness(const std::string& word) {
  return word.starts_with(pythonToolPath("")) && word.ends_with(".py");
}

}  // namespace

class WrappedHarness::Interceptor : public sandbox::Probe {
 public:
  /// If `answers`, a report on that many runs goes back to the runner.
  void prepare(const nlohmann::json& orders, std::optional<std::size_t> answers = std::nullopt) {
    orders_ = asText(orders);
    isBatch_ = orders.contains("runs");
    answers_ = answers;
    report_.reset();
  }

  /// Lets no run start until the next `prepare`.
  void refuseRuns() { report_.emplace(); }

  const std::optional<std::string>& report() const { return report_; }

  void before(sandbox::Request& request) override {
    if (!isInUse()) {
      return;
    }
    auto& command = request.command;
    std::erase(command, sandbox::forkMark);
    const auto harness = std::ranges::find_if(command, isHarness);
    if (harness == command.end() || report_) {
      throw RunnerInterrupted();
    }
    const auto& words = wordsThatStart(Tool::AroundHarness);
    const auto first = command.insert(harness, words.begin(), words.end());
    command.insert(first + std::ssize(words) + 1, sandbox::forkMark);
    request.files.push_back({".orders", orders_});
    request.wantedFiles.emplace_back(".report");
    if (isBatch_) {
      request.quota.cpu = request.quota.wall = timeForBatch;
    }
  }

  void after(sandbox::Outcome& outcome) override {
    if (!isInUse()) {
      return;
    }
    ranOutOfTime =
        outcome.ending == sandbox::Ending::WallTime || outcome.ending == sandbox::Ending::CpuTime;
    if (!outcome.wantedFiles.empty()) {
      report_ = std::move(outcome.wantedFiles.back());
      outcome.wantedFiles.pop_back();
    }
    if (!report_ || !outcome.succeeded() || answers_ != lines(*report_).size()) {
      throw RunnerInterrupted();
    }
  }

  bool ranOutOfTime = false;  ///< Of the last run.

 private:
  /// Before that, a run is the runner's own, to learn how the solution is to be called.
  bool isInUse() const { return !orders_.empty() || report_.has_value(); }

  std::string orders_;
  bool isBatch_ = false;
  std::optional<std::size_t> answers_;
  std::optional<std::string> report_;
};

WrappedHarness::WrappedHarness(const Subject& subject)
    : subject_(subject),
      problem_(subject.problem()),
      interceptor_(std::make_shared<Interceptor>()) {
  problem_.limits.time *= slowdownUnderWatch;
}

WrappedHarness::~WrappedHarness() = default;

Runner& WrappedHarness::runner() {
  if (runner_) {
    return *runner_;
  }
  auto solution = subject_.solution;
  solution.probe = interceptor_;
  runner_ = subject_.runners(problem_, solution);
  // Snippets are built with the solution, and between them they say where its files go.
  if (problem_.kind->name() == "snippet") {
    std::vector<std::string_view> snippets;
    for (const auto& group : subject_.suite.groups()) {
      for (const auto& test : group.cases) {
        snippets.emplace_back(test.input);
      }
    }
    interceptor_->refuseRuns();
    untilInterrupted([&] { runner_->run(snippets, [](Attempt& /*none*/) { return false; }); });
  }
  return *runner_;
}

bool WrappedHarness::startsAsProgram() {
  return !runner().commandByHand().empty();
}

std::optional<std::string> WrappedHarness::watch(const Case& test, std::size_t stepLimit) {
  auto& built = runner();
  interceptor_->prepare(
      {{"files", textsOf(subject_.solution)}, {"step_limit", stepLimit}, {"input", test.input}});
  untilInterrupted([&] { CaseRunner(subject_.suite, built, subject_.solution.options).run(test); });
  return interceptor_->report();
}

WrappedHarness::Batch WrappedHarness::rehearse(nlohmann::json runs,
                                               std::span<const std::string_view> inputs) {
  std::vector<std::string_view> distinct;
  std::map<std::string_view, std::size_t> indexes;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (indexes.emplace(inputs[i], distinct.size()).second) {
      distinct.push_back(inputs[i]);
    }
    runs[i].push_back(indexes.at(inputs[i]));
  }
  auto& built = runner();
  const auto& limits = subject_.problem().limits;
  const bool makesCalls = problem_.kind->name() == "function";
  interceptor_->prepare({{"files", textsOf(subject_.solution)},
                         {"runs", std::move(runs)},
                         {"inputs", distinct},
                         {"seconds", std::chrono::duration<double>(limits.time).count()},
                         {"memory", limits.memory.count}},
                        makesCalls ? std::optional(inputs.size()) : std::nullopt);
  Batch batch;
  untilInterrupted([&] {
    built.run(makesCalls ? inputs : inputs.first(1), [&](Attempt& attempt) {
      batch.calls.push_back(std::move(attempt));
      return true;
    });
  });
  batch.timeLost = interceptor_->ranOutOfTime ? timeForBatch : Duration(0);
  const auto report = interceptor_->report().value_or("");
  for (const auto line : lines(report)) {
    batch.results.push_back(nlohmann::json::parse(line, nullptr, false));
  }
  return batch;
}

}  // namespace grader::explain_python
