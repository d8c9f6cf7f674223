#include <algorithm>
#include <memory>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/turing/machine/diagnosis.hpp"
#include "grader/kinds/turing/machine/endless.hpp"
#include "grader/kinds/turing/machine/other_formats.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"
#include "grader/kinds/turing/mutants.hpp"
#include "grader/kinds/turing/replay.hpp"
#include "grader/model/runner.hpp"

namespace grader {
namespace {

constexpr const char* tapeCheck = "tape";

constexpr std::uint64_t quickProofSteps = 256;

/// Under a higher limit than this, a runaway machine could use up the tape before its steps.
constexpr std::uint64_t longRunSteps = 1'000'000;

class TapeRunner : public Runner {
 public:
  TapeRunner(const SourceFile& file, std::uint64_t stepLimit)
      : machine_(turing::compile(file.bytes, file.name)), stepLimit_(stepLimit) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    // One attempt is filled in again and again, since most cases take under a microsecond.
    Attempt attempt;
    for (const auto input : inputs) {
      hasRunOut_ = !halts(input);
      attempt.steps = hasRunOut_ ? stepLimit_ : simulator_.steps();
      attempt.outputs.clear();
      attempt.fault.reset();
      if (hasRunOut_) {
        attempt.fault = {Verdict::StepLimit, Message("did not halt within {} steps", stepLimit_)};
      } else {
        attempt.outputs.emplace_back(tapeCheck, simulator_.tape());
      }
      if (!listener(attempt)) {
        return;
      }
    }
  }

  std::chrono::microseconds costOfRun() const override { return {}; }
  std::chrono::microseconds costOfInput() const override { return std::chrono::microseconds(10); }

  std::optional<Diagnostic> explain(std::string_view input, std::string_view expected) override {
    return turing::diagnose(machine_, input, expected, stepLimit_).explanation;
  }

  Observations observations() const override {
    return {machine_.program.warnings, machine_.ruleCount()};
  }

 private:
  bool halts(std::string_view input) {
    // After one case that does not halt the next is suspect, and most loops are soon proved.
    if (hasRunOut_ &&
        turing::proveEndless(machine_, input, std::min(stepLimit_, quickProofSteps))) {
      return false;
    }
    simulator_.start(input);
    if (stepLimit_ > longRunSteps && !simulator_.runUntil(longRunSteps) &&
        turing::proveEndless(machine_, input, longRunSteps)) {
      return false;
    }
    return simulator_.runUntil(stepLimit_);
  }

  turing::Machine machine_;
  turing::Simulator simulator_{machine_};
  bool hasRunOut_ = false;
  std::uint64_t stepLimit_;
};

/// At least half of the lines that are not comments are rules.
bool looksLikeMachine(std::string_view text) {
  std::size_t rules = 0;
  std::size_t others = 0;
  for (auto line : lines(text)) {
    line = trimmed(line);
    if (!line.empty() && !line.starts_with('#')) {
      ++(line.starts_with('(') && std::ranges::count(line, ',') >= 3 ? rules : others);
    }
  }
  return rules > 0 && rules >= others;
}

Message whyNotMachine(std::string_view text) {
  return turing::otherSimulatorsFile(text).value_or(Message("does not look like a Turing machine"));
}

/// An input is a machine's first tape, and the answer is its last.
class TuringKind : public Kind {
 public:
  std::string_view name() const override { return "turing"; }

  void readKeys(const yaml::Node& root, Problem& /*problem*/) override {
    root.refuseKey("compare", "tapes are compared exactly");
  }

  const SourceFormat* format() const override {
    static const SourceFormat machines{
        "Turing machines", {".tm", ".t"}, looksLikeMachine, whyNotMachine};
    return &machines;
  }
  std::unique_ptr<Runner> prepare(const Problem& problem, const Solution& solution,
                                  Toolchain& /*toolchain*/) const override {
    return std::make_unique<TapeRunner>(solution.files.at(0), problem.limits.steps);
  }
  MutantTester mutantTester() const override { return testMachineMutants; }

  std::string normalInput(std::string_view input) const override {
    return upperCased(normalText(input));
  }
  std::string normalAnswer(std::string_view /*input*/, std::string_view answer) const override {
    return upperCased(trimmed(answer));
  }
  std::string normalPiece(std::string_view piece, bool /*isSymbol*/,
                          bool& /*inString*/) const override {
    return upperCased(piece);
  }
  std::vector<Check> checksFor(std::string answer) const override {
    return {{tapeCheck, std::move(answer)}};
  }

  /// A blank on a tape is a symbol like any other.
  std::string shownLine(std::string_view line) const override { return replaced(line, " ", "·"); }
  std::optional<std::string> replay(const SourceText& source, const FailedCase& failure,
                                    std::uint64_t stepLimit) const override {
    return recordReplay(source, failure, stepLimit);
  }
};

}  // namespace

std::shared_ptr<Kind> turingKind() {
  return std::make_shared<TuringKind>();
}

}  // namespace grader
