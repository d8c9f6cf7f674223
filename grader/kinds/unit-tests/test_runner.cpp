#include "grader/kinds/unit-tests/test_runner.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "grader/kinds/unit-tests/test_groups.hpp"
#include "grader/languages/trials/trials.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader {
namespace {

class TestRunner : public Runner {
 public:
  TestRunner(const Problem& problem, const Solution& solution, TrialProgram program,
             const std::vector<std::string>& order, sandbox::Sandbox& sandbox)
      : order_(order),
        mayRunAlone_(solution.probe && solution.language->unitTests->runsTestsApart()),
        isHurried_(solution.probe && solution.probe->isHurried()),
        observed_{.warnings = program.executable.warnings,
                  .spareUsed = program.executable.spareUsed},
        trials_(problem, solution, std::move(program), Trials::Prints::DoNotCount, sandbox) {}

  /// Some suites depend on their order, so all are run once in that, however they are grouped.
  /// A test that is asked for again by itself is run again.
  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    const bool runsAlone =
        inputs.size() == 1 && (mayRunAlone_ || reported_.contains(inputs.front()));
    if (runsAlone) {
      const std::string name(inputs.front());
      runTests({&name, 1});
    }
    for (const auto name : inputs) {
      if (!runsAlone) {
        runUpTo(name);
      }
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
  void runUpTo(std::string_view name) {
    const auto position = std::ranges::find(order_, name) - order_.begin();
    while (countRun_ < order_.size() && std::cmp_less_equal(countRun_, position)) {
      countRun_ += runTests(std::span(order_).subspan(countRun_));
    }
  }

  /// Returns how many were run: all, unless one runs out of time in a hurry.
  std::size_t runTests(std::span<const std::string> names) {
    std::size_t count = 0;
    trials_.run(names, [&](TrialResult& result) {
      const bool timedOut = result.fault && result.fault->verdict == Verdict::TimeLimit;
      attempts_[names[count++]] = {.outputs = {{testCheck, result.fault ? result.got : testPassed}},
                                   .fault = std::move(result.fault),
                                   .expected = std::move(result.expected)};
      return !isHurried_ || !timedOut;
    });
    return count;
  }

  const std::vector<std::string>& order_;
  bool mayRunAlone_;
  bool isHurried_;
  std::size_t countRun_ = 0;  ///< Of `order_`.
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
    if (found.places.emplace(name, place).second) {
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
