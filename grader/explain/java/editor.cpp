#include <algorithm>
#include <chrono>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "grader/explain/java/java.hpp"
#include "grader/explain/java/mistakes.hpp"
#include "grader/explain/java/rehearsal_jvm.hpp"
#include "grader/explain/java/source_jobs.hpp"
#include "grader/explain/java/unspaced_text.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {

namespace explain_java {
namespace {

using std::chrono::microseconds;

constexpr std::size_t stepsToMeasure = 200'000'000;
constexpr std::size_t stepsAfterHang = 5'000'000;
constexpr std::size_t leastStepLimit = 500'000;
constexpr std::size_t timesUsualSteps = 10;
constexpr Duration costOfReading{40};
constexpr Duration costOfCompiling{100};
constexpr Duration costOfLoadingJunit{250};
constexpr microseconds costOfProposing{1000};

/// Of a request to the rehearsal server, and of each case in it.
std::pair<microseconds, microseconds> costsOfRehearsing(const Problem& problem) {
  if (!problem.tests.empty()) {
    return {{}, Duration(8)};
  }
  if (problem.kind->startsProgramForEachCase()) {
    return {{}, Duration(3)};
  }
  return {Duration(3), problem.kind->definitions().empty() ? Duration(2) : microseconds(40)};
}

/// Gives a change ten times the steps that the solution takes as it is.
class StepLimits {
 public:
  explicit StepLimits(RehearsalJvm& jvm) : jvm_(jvm) {}

  /// `scenario` may be null.
  std::size_t neededFor(std::span<const std::string_view> inputs, const Scenario* scenario) {
    std::vector<std::string_view> unknown;
    std::ranges::copy_if(inputs, std::back_inserter(unknown),
                         [&](std::string_view input) { return !byInput_.contains(input); });
    if (!unknown.empty()) {
      measure(unknown, scenario);
    }
    std::size_t most = leastStepLimit;
    for (const auto input : inputs) {
      most = std::max(most, byInput_.find(input)->second);
    }
    return most;
  }

 private:
  void measure(std::span<const std::string_view> inputs, const Scenario* scenario) {
    const RunSettings asItIs{.stepLimit = hangs_ ? stepsAfterHang : stepsToMeasure};
    bool hung = false;
    const auto note = [&](const Attempt& attempt) {
      hung = attempt.fault && attempt.fault->verdict == Verdict::TimeLimit;
      return !hung;
    };
    jvm_.takeMostSteps();
    if (scenario != nullptr) {
      note(jvm_.play(asItIs, inputs.front(), *scenario));
    } else {
      jvm_.run(asItIs, inputs, note);
    }
    hangs_ = hangs_ || hung;
    const auto stepLimit =
        (hung ? stepsAfterHang : leastStepLimit) + timesUsualSteps * jvm_.takeMostSteps();
    for (const auto input : inputs) {
      byInput_.emplace(input, stepLimit);
    }
  }

  RehearsalJvm& jvm_;
  std::map<std::string, std::size_t, std::less<>> byInput_;
  bool hangs_ = false;
};

class VersionRunner : public Runner {
 public:
  VersionRunner(RehearsalJvm& jvm, StepLimits& limits, RunSettings settings)
      : jvm_(jvm), limits_(limits), settings_(settings) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    settings_.stepLimit = limits_.neededFor(inputs, nullptr);
    jvm_.run(settings_, inputs, listener);
  }
  Attempt play(std::string_view input, const Scenario& scenario) override {
    settings_.stepLimit = limits_.neededFor({&input, 1}, &scenario);
    return jvm_.play(settings_, input, scenario);
  }
  microseconds costOfRun() const override { return {}; }
  microseconds costOfInput() const override { return {}; }

 private:
  RehearsalJvm& jvm_;
  StepLimits& limits_;
  RunSettings settings_;
};

/// Builds all its changes into one solution; see Versions.java. A candidate's id is its record's
/// index, from 1.
class JavaEditor : public Editor {
 public:
  explicit JavaEditor(const Subject& subject) : subject_(subject) {}

  std::vector<Candidate> candidates() override {
    std::vector<Candidate> found;
    for (std::size_t id = 1; const auto& record : edits()) {
      if (record.word == "candidate") {
        found.push_back(candidateIn(record));
        found.back().id = id;
      }
      ++id;
    }
    return found;
  }

  std::vector<Candidate> suggestedBy(const Failure& failure) override {
    if (isAbsence(failure.judgement)) {
      cost_ += costOfReading;
      return absenceBehind(subject_, failure).candidates;
    }
    return isComparedUnspaced(failure) ? unspacedEdits(subject_, failure, literals())
                                       : std::vector<Candidate>();
  }

  std::vector<Candidate> candidatesFor(const Diagnostic& compileError) override {
    cost_ += costOfReading;
    return mistakeBehind(subject_, compileError).candidates;
  }

  Place placeOf(const Diagnostic& compileError) const override {
    return placeOfFirstError(compileError);
  }

  std::vector<Literal> literals() override {
    if (!literals_) {
      cost_ += costOfReading;
      literals_ = literalsOf(subject_);
    }
    return *literals_;
  }

  std::optional<LineSet> linesRun(const Case& test) override {
    if (!hasJvm()) {
      return std::nullopt;
    }
    std::set<std::string> reached;
    const auto watched = jvm_->watch({.stepLimit = stepsAfterHang}, test);
    for (const auto& record : watched.report) {
      if (record.word == "reached") {
        reached.insert(record.fields.begin(), record.fields.end());
      }
    }
    LineSet run;
    for (const auto& site : edits()) {
      if (site.word == "site" && reached.contains(site.text(3))) {
        for (auto line = numberIn(site, 1); line <= numberIn(site, 2); ++line) {
          run.emplace(site.text(0), line);
        }
      }
    }
    return run;
  }

  std::optional<Rehearsal> rehearse(const Candidate& candidate) override {
    const auto* record = candidate.id != 0 ? &edits().at(candidate.id - 1) : nullptr;
    if (record == nullptr || numberIn(*record, 5) == 0 || !hasJvm()) {
      cost_ += costOfTestLibrary();
      return std::nullopt;
    }
    const auto [ofRun, ofCase] = costsOfRehearsing(subject_.problem());
    return Rehearsal{std::make_unique<VersionRunner>(
                         *jvm_, *limits_, RunSettings{numberIn(*record, 5), numberIn(*record, 6)}),
                     ofRun, ofCase};
  }

  microseconds costOfStart() const override { return {}; }
  microseconds costOfFirstTry() const override { return 3 * costOfCompiling + costOfTestLibrary(); }
  microseconds costOfBuild() const override { return costOfCompiling; }
  microseconds takeRunningCost() override {
    return std::exchange(cost_, {}) + (jvm_ ? jvm_->takeCost() : microseconds());
  }

 private:
  /// In each JVM that is started.
  Duration costOfTestLibrary() const {
    return subject_.problem().tests.empty() ? Duration(0) : costOfLoadingJunit;
  }

  const Records& edits() {
    if (!edits_) {
      edits_ = ask(subject_, "edits");
      cost_ += 2 * costOfCompiling + costOfProposing * std::ssize(*edits_);
    }
    return *edits_;
  }

  bool hasJvm() {
    const auto places = std::ranges::find(edits(), "places", &TrialRecord::word);
    if (std::exchange(hasTriedJvm_, true) || places == edits().end() ||
        !RehearsalJvm::suits(subject_)) {
      return jvm_ != nullptr;
    }
    std::vector<std::string_view> inputs;
    for (const auto& group : subject_.suite.groups()) {
      for (const auto& test : group.cases) {
        inputs.emplace_back(test.input);
      }
    }
    try {
      auto jvm = std::make_unique<RehearsalJvm>(subject_, edits(), numberIn(*places, 0));
      jvm->expect(inputs);
      limits_ = std::make_unique<StepLimits>(*jvm);
      jvm_ = std::move(jvm);
      cost_ += costOfTestLibrary();
    } catch (const CompileError&) {
      return false;  // Then every candidate is built.
    }
    return true;
  }

  const Subject& subject_;
  std::optional<Records> edits_;
  std::optional<std::vector<Literal>> literals_;
  bool hasTriedJvm_ = false;
  std::unique_ptr<RehearsalJvm> jvm_;
  std::unique_ptr<StepLimits> limits_;
  microseconds cost_{0};
};

}  // namespace
}  // namespace explain_java

std::unique_ptr<Editor> javaEditor(const Subject& subject) {
  return std::make_unique<explain_java::JavaEditor>(subject);
}

}  // namespace grader
