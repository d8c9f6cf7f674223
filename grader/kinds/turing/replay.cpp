#include "grader/kinds/turing/replay.hpp"

#include <algorithm>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader {
namespace {

constexpr std::uint64_t stepsAtEachEnd = 500;
constexpr std::uint64_t longestRunRepeated = 10'000'000;
constexpr turing::Position cellsBeyondReach = 60;

class Recorder {
 public:
  Recorder(const turing::Machine& machine, std::string_view input)
      : machine_(machine), run_(machine) {
    run_.start(input);
  }

  void record(std::uint64_t from, std::uint64_t to) {
    run_.runUntil(from);
    // The head cannot get further than this within the part, so the rest is never seen.
    const auto reach = static_cast<turing::Position>(to - from) + cellsBeyondReach;
    const auto first = std::max(run_.extent().first, run_.head() - reach);
    const auto end = std::min(run_.extent().end, run_.head() + reach);
    std::u32string tape;
    for (auto position = first; position < end; ++position) {
      tape += run_.characterAt(position);
    }
    nlohmann::json part{
        {"step", from}, {"head", run_.head()}, {"first", first}, {"tape", toUtf8(tape)}};
    std::vector<std::size_t> frames{currentAction()};
    while (run_.steps() < to && !run_.halted()) {
      run_.runUntil(run_.steps() + 1);
      frames.push_back(currentAction());
    }
    part["frames"] = frames;
    parts_.push_back(std::move(part));
  }

  std::string json() const {
    return nlohmann::json{{"actions", actions_}, {"parts", parts_}}.dump(
        -1, ' ', true, nlohmann::json::error_handler_t::replace);
  }

 private:
  /// A run repeats a few rules, so each is stored once and a frame is only its number.
  std::size_t currentAction() {
    const auto [known, isNew] = actionOfCell_.try_emplace(run_.cell(), actions_.size());
    if (isNew) {
      const auto state = printable(excerpt(machine_.stateName(run_.state()), 60));
      const auto& rule = machine_.table[run_.cell()];
      actions_.push_back(
          rule.defined
              ? nlohmann::json::array({state, machine_.origin(run_.cell()).line,
                                       toUtf8(machine_.alphabet.substr(rule.write, 1)), rule.move})
              : nlohmann::json::array({state, 0, "", 0}));
    }
    return known->second;
  }

  const turing::Machine& machine_;
  turing::Simulator run_;
  std::unordered_map<std::size_t, std::size_t> actionOfCell_;
  std::vector<nlohmann::json> actions_;
  std::vector<nlohmann::json> parts_;
};

std::optional<std::string> replayOf(const turing::Machine& machine, const FailedCase& failure,
                                    std::uint64_t stepLimit) {
  Recorder recorder(machine, failure.input);
  if (failure.verdict == Verdict::StepLimit) {
    recorder.record(0, std::min(stepLimit, stepsAtEachEnd));
    return recorder.json();
  }
  turing::Simulator whole(machine);
  whole.start(failure.input);
  if (!whole.runUntil(std::min(stepLimit, longestRunRepeated)) ||
      excerpt(trimmedEnd(whole.tape())) != failure.got) {
    return std::nullopt;
  }
  if (whole.steps() <= 2 * stepsAtEachEnd) {
    recorder.record(0, whole.steps());
  } else {
    recorder.record(0, stepsAtEachEnd);
    recorder.record(whole.steps() - stepsAtEachEnd, whole.steps());
  }
  return recorder.json();
}

}  // namespace

std::optional<std::string> recordReplay(const SourceText& source, const FailedCase& failure,
                                        std::uint64_t stepLimit) {
  const bool inputIsWhole = excerpt(failure.input) == failure.input;
  if (source.cut || !inputIsWhole) {
    return std::nullopt;
  }
  try {
    return replayOf(turing::compile(source.text, source.name), failure, stepLimit);
  } catch (const DiagnosticError&) {
    // The record was edited. The page is still right without a replay.
    return std::nullopt;
  }
}

}  // namespace grader
