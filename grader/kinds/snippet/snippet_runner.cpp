#include "grader/kinds/snippet/snippet_runner.hpp"

#include <algorithm>
#include <map>

#include "grader/base/text/strings.hpp"
#include "grader/languages/trials/trials.hpp"

namespace grader {
namespace {

/// `java.io.IOException` is also `io.IOException` and `IOException`.
std::vector<std::string> spellingsOf(const std::vector<std::string>& types) {
  std::vector<std::string> spellings;
  for (const auto& type : types) {
    for (auto name = replaced(replaced(type, "::", "."), "$", ".");;
         name.erase(0, name.find('.') + 1)) {
      spellings.insert(spellings.end(), {name, replaced(name, ".", "::")});
      if (!contains(name, ".")) {
        break;
      }
    }
  }
  return spellings;
}

Attempt snippetAttempt(TrialResult& result) {
  Attempt attempt{.outputs = {{stdoutCheck, result.printed.value_or("")}}};
  if (!result.fault) {
    attempt.outputs.push_back(
        {thrownCheck, nothingThrown, {}, Fault{Verdict::WrongAnswer, Message("threw nothing")}});
  } else if (result.printed && !result.thrown.empty()) {
    attempt.outputs.push_back(
        {thrownCheck, result.thrown.front(), spellingsOf(result.thrown), std::move(result.fault)});
  } else {
    attempt.fault = std::move(result.fault);
  }
  return attempt;
}

class SnippetRunner : public Runner {
 public:
  SnippetRunner(const Problem& problem, Solution solution, Toolchain& toolchain)
      : problem_(problem), solution_(std::move(solution)), toolchain_(toolchain) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    if (!std::ranges::all_of(inputs,
                             [&](std::string_view code) { return indexes_.contains(code); })) {
      build(inputs);
    }
    std::vector<std::string> names;
    for (const auto code : inputs) {
      names.push_back(std::to_string(indexes_.find(code)->second));
    }
    if (trials_) {
      trials_->run(names, [&](TrialResult& result) {
        auto attempt = snippetAttempt(result);
        return listener(attempt);
      });
    }
  }

  std::chrono::microseconds costOfRun() const override { return Duration(500); }
  std::chrono::microseconds costOfInput() const override { return Duration(10); }

  Observations observations() const override {
    return trials_ ? trials_->memory().withWarning(observed_) : observed_;
  }

 private:
  void build(std::span<const std::string_view> inputs) {
    trials_.reset();
    indexes_.clear();
    std::vector<std::string> snippets;
    for (const auto code : inputs) {
      if (indexes_.emplace(code, snippets.size()).second) {
        snippets.emplace_back(code);
      }
    }
    const auto& language = *solution_.language;
    auto program = language.snippets->build(problem_, snippets, solution_, toolchain_);
    observed_ = {.warnings = program.executable.warnings,
                 .spareUsed = program.executable.spareUsed};
    trials_.emplace(problem_, solution_, std::move(program), Trials::Prints::AreTheAnswer,
                    toolchain_.sandbox());
  }

  const Problem& problem_;
  Solution solution_;
  Toolchain& toolchain_;
  std::map<std::string, std::size_t, std::less<>> indexes_;
  std::optional<Trials> trials_;
  Observations observed_;
};

}  // namespace

std::unique_ptr<Runner> makeSnippetRunner(const Problem& problem, const Solution& solution,
                                          Toolchain& toolchain) {
  return std::make_unique<SnippetRunner>(problem, solution, toolchain);
}

}  // namespace grader
