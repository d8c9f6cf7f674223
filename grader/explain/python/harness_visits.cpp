#include "grader/explain/python/harness_visits.hpp"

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
struct VisitOver : std::exception {};

template <typename Action>
void untilVisitIsOver(const Action& action) {
  try {
    action();
  } catch (const VisitOver&) {
    return;
  }
}

bool isHarness(const std::string& word) {
  return word.starts_with(pythonToolPath("")) && word.ends_with(".py");
}

}  // namespace

class HarnessVisits::Detour : public sandbox::Probe {
 public:
  /// If `answers`, a run that reports on that many takes goes back to the runner.
  void prepare(const nlohmann::json& orders, std::optional<std::size_t> answers = std::nullopt) {
    orders_ = asText(orders);
    isBatch_ = orders.contains("takes");
    answers_ = answers;
    report_.reset();
  }

  /// Lets no run start until the next `prepare`.
  void turnBack() { report_.emplace(); }

  const std::optional<std::string>& report() const { return report_; }

  void before(sandbox::Request& request) override {
    if (!isInUse()) {
      return;
    }
    auto& command = request.command;
    std::erase(command, sandbox::forkMark);
    const auto harness = std::ranges::find_if(command, isHarness);
    if (harness == command.end() || report_) {
      throw VisitOver();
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
      throw VisitOver();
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

HarnessVisits::HarnessVisits(const Subject& subject)
    : subject_(subject), problem_(subject.problem()), detour_(std::make_shared<Detour>()) {
  problem_.limits.time *= slowdownUnderWatch;
}

HarnessVisits::~HarnessVisits() = default;

Runner& HarnessVisits::runner() {
  if (runner_) {
    return *runner_;
  }
  auto solution = subject_.solution;
  solution.probe = detour_;
  runner_ = subject_.runners(problem_, solution);
  // Snippets are built with the solution, and between them they say where its files go.
  if (problem_.kind->name() == "snippet") {
    std::vector<std::string_view> snippets;
    for (const auto& group : subject_.suite.groups()) {
      for (const auto& test : group.cases) {
        snippets.emplace_back(test.input);
      }
    }
    detour_->turnBack();
    untilVisitIsOver([&] { runner_->run(snippets, [](Attempt& /*none*/) { return false; }); });
  }
  return *runner_;
}

bool HarnessVisits::startsAsProgram() {
  return !runner().commandByHand().empty();
}

std::optional<std::string> HarnessVisits::watch(const Case& test, std::size_t fuel) {
  auto& built = runner();
  detour_->prepare({{"files", textsOf(subject_.solution)}, {"fuel", fuel}, {"input", test.input}});
  untilVisitIsOver([&] { CaseRunner(subject_.suite, built, subject_.solution.options).run(test); });
  return detour_->report();
}

HarnessVisits::Played HarnessVisits::rehearse(nlohmann::json takes,
                                              std::span<const std::string_view> inputs) {
  std::vector<std::string_view> distinct;
  std::map<std::string_view, std::size_t> indexes;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (indexes.emplace(inputs[i], distinct.size()).second) {
      distinct.push_back(inputs[i]);
    }
    takes[i].push_back(indexes.at(inputs[i]));
  }
  auto& built = runner();
  const auto& limits = subject_.problem().limits;
  const bool makesCalls = problem_.kind->name() == "function";
  detour_->prepare({{"files", textsOf(subject_.solution)},
                    {"takes", std::move(takes)},
                    {"inputs", distinct},
                    {"seconds", std::chrono::duration<double>(limits.time).count()},
                    {"memory", limits.memory.count}},
                   makesCalls ? std::optional(inputs.size()) : std::nullopt);
  Played played;
  untilVisitIsOver([&] {
    built.run(makesCalls ? inputs : inputs.first(1), [&](Attempt& attempt) {
      played.calls.push_back(std::move(attempt));
      return true;
    });
  });
  played.timeLost = detour_->ranOutOfTime ? timeForBatch : Duration(0);
  const auto report = detour_->report().value_or("");
  for (const auto line : lines(report)) {
    played.results.push_back(nlohmann::json::parse(line, nullptr, false));
  }
  return played;
}

}  // namespace grader::explain_python
