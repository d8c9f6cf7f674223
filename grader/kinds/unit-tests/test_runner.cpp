#include "grader/kinds/unit-tests/test_runner.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "grader/kinds/unit-tests/test_groups.hpp"
#include "grader/languages/trials/trials.hpp"

namespace grader {
namespace {

class TestRunner : public Runner {
 public:
  TestRunner(const Problem& problem, const Solution& solution, TrialProgram program,
             const std::vector<std::string>& order, sandbox::Sandbox& sandbox)
      : order_(order),
        mayRunAlone_(solution.probe && solution.language->unitTests->runsTestsApart()),
        observed_{.warnings = program.executable.warnings,
                  .spareUsed = program.executable.spareUsed},
        trials_(problem, solution, std::move(program), Trials::Prints::DoNotCount, sandbox) {}

  /// Some suites depend on their order, so all are run once in that, however they are grouped.
  /// A test that is asked for again by itself is run again.
  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    if (inputs.size() == 1 && (mayRunAlone_ || reported_.contains(inputs.front()))) {
      runTests({std::string(inputs.front())});
    } else if (!hasRunAll_) {
      runTests(order_);
      hasRunAll_ = true;  // Only now, since a probe may turn a run back.
    }
    for (const auto name : inputs) {
      auto attempt = attempts_.at(*reported_.emplace(name).first);
      if (!listener(attempt)) {
        return;
      }
    }
  }

  std::chrono::microseconds costOfRun() const override { return Trials::costOfStart; }
  std::chrono::microseconds costOfInput() const override { return Duration(10); }

  Observations observations() const override { return trials_.memory().withWarning(observed_); }

 private:
  void runTests(const std::vector<std::string>& names) {
    auto name = names.begin();
    trials_.run(names, [&](TrialResult& result) {
      attempts_[*name++] = {.outputs = {{testCheck, result.fault ? result.got : testPassed}},
                            .fault = std::move(result.fault),
                            .expected = std::move(result.expected)};
      return true;
    });
  }

  const std::vector<std::string>& order_;
  bool mayRunAlone_;
  bool hasRunAll_ = false;
  std::map<std::string, Attempt> attempts_;
  std::set<std::string, std::less<>> reported_;
  Observations observed_;
  Trials trials_;
};

Place inTestsFolder(Place place, const Problem& problem) {
  const auto folder = problem.folder / "tests";
  const bool isTest = std::ranges::count(problem.tests, place.file, &SourceFile::name) > 0;
  if (isTest || place.file.empty()) {
    place.file = isTest ? folder / place.file : folder;
  } else if (exists(problem.folder / place.file)) {
    place.file = problem.folder / place.file;
  }
  return place;
}

/// A busy machine is not the reference's fault.
void retryAlone(Trials& trials, const std::string& name, TrialResult& result,
                sandbox::Sandbox& sandbox) {
  sandbox.alone([&] {
    trials.run({&name, 1}, [&](TrialResult& again) {
      result = std::move(again);
      return false;
    });
  });
}

FoundTests runAllTests(const Problem& problem, Trials& trials, sandbox::Sandbox& sandbox) {
  FoundTests found;
  std::vector<std::string> names;
  std::vector<Place> places;
  for (auto& [name, place] : trials.list()) {
    if (found.files.emplace(name, place.file).second) {
      names.push_back(name);
      places.push_back(inTestsFolder(place, problem));
    }
  }
  trials.run(names, [&](TrialResult& result) {
    const auto index = found.passed.size() + found.skipped.size();
    if (result.fault && result.fault->verdict == Verdict::TimeLimit) {
      retryAlone(trials, names[index], result, sandbox);
    }
    if (result.fault && result.ending != TrialResult::Ending::Skipped) {
      throw InputError(causedBy(Message("the reference fails the test {}", names[index]),
                                places[index],
                                {result.fault->cause, result.fault->place, result.fault->log}));
    }
    (result.fault ? found.skipped : found.passed).push_back(names[index]);
    return true;
  });
  return found;
}

}  // namespace

std::unique_ptr<Runner> makeTestRunner(const Problem& problem, const UnitTests& tests,
                                       const std::vector<std::string>& order,
                                       const Solution& solution, Toolchain& toolchain) {
  const auto& language = *solution.language;
  return std::make_unique<TestRunner>(
      problem, solution, language.unitTests->build(problem, tests, solution, false, toolchain),
      order, toolchain.sandbox());
}

FoundTests tryReference(const Problem& problem, const UnitTests& tests, const Solution& reference,
                        Toolchain& toolchain) {
  const auto& language = *reference.language;
  try {
    auto program = language.unitTests->build(problem, tests, reference, true, toolchain);
    if (!program.unbuilt.empty()) {
      throw CompileError(program.unbuilt.begin()->second);
    }
    Trials trials(problem, reference, std::move(program), Trials::Prints::DoNotCount,
                  toolchain.sandbox());
    return runAllTests(problem, trials, toolchain.sandbox());
  } catch (const CompileError& error) {
    const auto& [message, place, log] = error.diagnostic();
    throw InputError({Message("the tests do not work with the reference: {}", message),
                      inTestsFolder(place, problem), log});
  }
}

}  // namespace grader
