#include "grader/kinds/program/entries/ways.hpp"

#include <algorithm>
#include <utility>

#include "grader/kinds/caller_marks.hpp"

namespace grader::entries {
namespace {

class WayRunner : public Runner {
 public:
  WayRunner(Way way, RollText text, std::vector<Diagnostic> warnings)
      : way_(std::move(way)), text_(std::move(text)), warnings_(std::move(warnings)) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    for (const auto input : inputs) {
      auto attempt = way_.start(*way_.program, text_.read(input).value());
      for (auto& output : attempt.outputs) {
        if (output.name == stdoutCheck && way_.part != 0) {
          const auto answer = markedPart(output.text, way_.part);
          const auto rolls = text_.read(answer).value_or("");
          output.text = rolls.empty() ? std::string(answer) : text_.write(rolls);
        }
      }
      if (!listener(attempt)) {
        return;
      }
    }
  }

  std::chrono::microseconds costOfRun() const override { return way_.program->costOfRun(); }
  std::chrono::microseconds costOfInput() const override { return way_.program->costOfInput(); }

  Observations observations() const override {
    auto observed = way_.program->observations();
    observed.warnings.insert(observed.warnings.end(), warnings_.begin(), warnings_.end());
    return observed;
  }

 private:
  Way way_;
  RollText text_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace

Attempt attemptOn(Runner& program, std::string_view input) {
  Attempt only;
  program.run({&input, 1}, [&](Attempt& attempt) {
    only = std::move(attempt);
    return false;
  });
  return only;
}

std::string_view printedIn(const Attempt& attempt) {
  const auto found = std::ranges::find(attempt.outputs, stdoutCheck, &Output::name);
  return found != attempt.outputs.end() ? std::string_view(found->text) : "";
}

RollText::RollText(const Notation& notation, Options options)
    : notation_(notation), options_(std::move(options)) {
  options_["dice"] = "descending";  // A suite's own order, so nothing is turned round.
}

std::optional<std::string> RollText::read(std::string_view text) const {
  return notation_.read(text, options_);
}

std::string RollText::write(std::string_view rolls) const {
  return notation_.write(rolls, options_);
}

std::unique_ptr<Runner> runnerFor(Way way, RollText text, std::vector<Diagnostic> warnings) {
  return std::make_unique<WayRunner>(std::move(way), std::move(text), std::move(warnings));
}

}  // namespace grader::entries
