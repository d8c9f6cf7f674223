#include "grader/explain/java/rehearsal_jvm.hpp"

#include <algorithm>
#include <exception>
#include <filesystem>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "grader/kinds/kind.hpp"
#include "grader/languages/java/build.hpp"
#include "grader/languages/java/commands.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/resident_compilers.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader::explain_java {
namespace {

constexpr std::size_t stepsToFindEntry = 30'000'000;

constexpr Duration costOfJvm{250};
constexpr std::size_t stepsInMicrosecond = 1000;

/// Leaves a runner before it starts a run, or repeats one.
struct RunnerInterrupted : std::exception {};

std::string asWireList(std::span<const std::string> texts) {
  auto list = std::to_string(texts.size());
  for (const auto& text : texts) {
    list += " " + asWireString(text);
  }
  return list;
}

/// The harness that a command starts, or nothing for a program, and then its arguments.
std::string toolAndArguments(const std::vector<std::string>& command) {
  const auto tool = std::ranges::find_if(command, [](const std::string& word) {
    return word == "-jar" || word == "grader.Harness" || word == "grader.Trials";
  });
  if (tool == command.end()) {
    throw RunnerInterrupted();
  }
  return asWireString(*tool == "-jar" ? "" : tool->substr(tool->find('.') + 1)) + " " +
         asWireList({tool + 1, command.end()});
}

std::string_view nameOfTyping(sandbox::Typing typing) {
  if (typing == sandbox::Typing::None) {
    return "";
  }
  return typing == sandbox::Typing::Lines ? "lines" : "dialogue";
}

/// Reaching the step limit costs only the steps, which are counted apart.
void discount(Attempt& attempt) {
  if (attempt.fault && attempt.fault->cost > Duration(0)) {
    attempt.fault->cost = Duration(1);
  }
}

}  // namespace

class RehearsalJvm::Interceptor : public sandbox::Probe {
 public:
  Interceptor(const Subject& subject, std::size_t places)
      : limits_(subject.problem().limits), language_(*subject.solution.language), places_(places) {
    for (const auto& file : subject.solution.files) {
      ownFiles_.push_back(std::filesystem::path(file.name).filename());
    }
  }

  RunSettings settings;  ///< With no steps, no run starts.
  Records report;
  std::size_t mostSteps = 0;
  std::chrono::microseconds cost{0};

  void before(sandbox::Request& request) override {
    if (settings.stepLimit == 0) {
      throw RunnerInterrupted();
    }
    auto order = fmt::format(
        "{} {} {} {} {} {} {} {}", toolAndArguments(request.command), places_, settings.site,
        settings.version, settings.stepLimit,
        asWireList(std::span(ownFiles_).first(settings.isTraced ? ownFiles_.size() : 0)),
        asWireString(nameOfTyping(request.typing)), asWireString(request.input));
    for (const auto& [name, bytes] : request.files) {
      order += " " + asWireString(name) + " " + asWireString(bytes);
    }
    isProgram_ = request.endMarker.empty();
    token_ = std::ranges::count(request.command, "grader.Trials") > 0
                 ? request.input.substr(0, request.input.find(' ') + 1)
                 : "";
    // Steps bound a run, so this is only for what they do not count, such as a sleep.
    auto roomy = limits_;
    roomy.time = 2 * roomy.time + Duration(2000);
    auto quota = quotaFor(roomy, language_);
    quota.output = quotaForHarness(limits_, language_).output;
    auto command = javaRehearsalCommand(limits_);
    if (std::ranges::count(request.command, "--enable-preview") > 0) {
      command.insert(command.begin() + 1, "--enable-preview");
    }
    request = {.command = std::move(command),
               .input = order + "\n",
               .quota = quota,
               .resident = true,
               .wantedFiles = std::move(request.wantedFiles)};
  }

  void after(sandbox::Outcome& outcome) override {
    const bool replied = outcome.ending == sandbox::Ending::Replied;
    const auto channel =
        std::exchange(outcome.channel, fmt::format("{0}ready\n{0}slow\n{0}restart\n", token_));
    // After the reply's length and its status.
    report = replied ? recordsIn(std::string_view(channel).substr(
                           std::min(channel.find('\n') + 2, channel.size())))
                     : Records();
    outcome.ending = replied ? sandbox::Ending::Exited : sandbox::Ending::CpuTime;
    cost += replied ? Duration(0) : limits_.time;
    for (const auto& record : report) {
      read(record, outcome);
    }
    if (isProgram_) {
      outcome.channel.clear();
    }
    if (settings.isTraced && outcome.ending == sandbox::Ending::CpuTime) {
      throw RunnerInterrupted();
    }
  }

 private:
  void read(const TrialRecord& record, sandbox::Outcome& outcome) {
    const auto& word = record.word;
    if (word == "exited") {
      outcome.code = static_cast<int>(numberIn(record, 0) % 256);
    } else if (word == "channel") {
      outcome.channel = record.text(0);
    } else if (word == "steps") {
      cost += std::chrono::microseconds(numberIn(record, 0) / stepsInMicrosecond);
      mostSteps = std::max(mostSteps, numberIn(record, 1));
    } else if (word == "waited") {
      const auto last = outcome.waits.empty() ? 0 : outcome.waits.back();
      outcome.waits.push_back(std::clamp(numberIn(record, 0), last, outcome.out.size()));
    } else if (word == "waiting") {
      outcome.ending = sandbox::Ending::Waiting;
    } else if (word == "spent") {
      outcome.ending = sandbox::Ending::CpuTime;
    } else if (word == "started") {
      cost += costOfJvm;
    } else if (word == "unfit") {
      cost += limits_.time;
    }
  }

  Limits limits_;
  const Language& language_;
  std::size_t places_;
  std::vector<std::string> ownFiles_;
  bool isProgram_ = false;
  std::string token_;  ///< What the harness starts its records with.
};

bool RehearsalJvm::suits(const Subject& subject) {
  const auto& java = *subject.solution.language;
  return !java.compile.empty() && java.compile.front() == residentCompiler &&
         std::ranges::count(java.run, "-jar") > 0;
}

RehearsalJvm::RehearsalJvm(const Subject& subject, const Records& instrumented, std::size_t places)
    : subject_(subject), interceptor_(std::make_shared<Interceptor>(subject, places)) {
  auto solution = subject.solution;
  for (const auto& record : instrumented) {
    const auto file = std::ranges::find(solution.files, record.text(0), &SourceFile::name);
    if (record.word == "source" && file != solution.files.end()) {
      file->bytes = record.text(1);
    }
  }
  solution.files.push_back(inJavaRole("instrumented", ""));
  solution.spare.clear();
  solution.probe = interceptor_;
  // A runner may try the solution, to learn how it is to be called.
  interceptor_->settings = {.stepLimit = stepsToFindEntry};
  runner_ = subject.runners(subject.problem(), solution);
  interceptor_->mostSteps = 0;
}

RehearsalJvm::~RehearsalJvm() = default;

void RehearsalJvm::expect(std::span<const std::string_view> inputs) {
  if (subject_.problem().kind->name() != "snippet") {
    return;
  }
  const auto known = snippets_.size();
  for (const auto input : inputs) {
    snippets_.emplace(input);
  }
  if (snippets_.size() == known) {
    return;
  }
  interceptor_->settings = {};
  try {
    const std::vector<std::string_view> all(snippets_.begin(), snippets_.end());
    runner_->run(all, [](Attempt& /*unbuilt*/) { return false; });
  } catch (const RunnerInterrupted&) {
    return;
  }
}

void RehearsalJvm::run(const RunSettings& settings, std::span<const std::string_view> inputs,
                       const Runner::Listener& listener) {
  expect(inputs);
  interceptor_->settings = settings;
  // Asked for together, tests are run only once.
  const std::size_t atOnce = subject_.problem().tests.empty() ? inputs.size() : 1;
  for (bool goesOn = true; goesOn && !inputs.empty(); inputs = inputs.subspan(atOnce)) {
    runner_->run(inputs.first(atOnce), [&](Attempt& attempt) {
      discount(attempt);
      goesOn = listener(attempt);
      return goesOn;
    });
  }
}

Attempt RehearsalJvm::play(const RunSettings& settings, std::string_view input,
                           const Scenario& scenario) {
  interceptor_->settings = settings;
  auto attempt = runner_->play(input, scenario);
  discount(attempt);
  return attempt;
}

WatchedRun RehearsalJvm::watch(const RunSettings& settings, const Case& test) {
  const auto* notation = test.isPlain ? subject_.problem().notation() : nullptr;
  const auto written =
      notation != nullptr ? notation->write(test.input, subject_.solution.options) : test.input;
  const std::string_view input = written;
  std::optional<Fault> fault;
  interceptor_->report.clear();
  try {
    if (test.scenario) {
      fault = play(settings, input, *test.scenario).fault;
    } else {
      run(settings, {&input, 1}, [&](Attempt& attempt) {
        fault = attempt.fault || attempt.outputs.empty() ? attempt.fault
                                                         : attempt.outputs.back().ifUnexpected;
        return false;
      });
    }
  } catch (const RunnerInterrupted&) {
    fault.reset();
  }
  return {std::move(interceptor_->report), std::move(fault)};
}

std::size_t RehearsalJvm::takeMostSteps() {
  return std::exchange(interceptor_->mostSteps, 0);
}

std::chrono::microseconds RehearsalJvm::takeCost() {
  return std::exchange(interceptor_->cost, {});
}

}  // namespace grader::explain_java
