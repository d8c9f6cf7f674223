#include <algorithm>

#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/printed.hpp"
#include "grader/kinds/program/case_folder.hpp"
#include "grader/kinds/program/entries/entries.hpp"
#include "grader/kinds/program/exit_code.hpp"
#include "grader/kinds/program/program_runner.hpp"
#include "grader/kinds/program/scenario_file.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {
namespace {

/// A program is started for each case. Unless that is a scenario, it reads the input from stdin
/// and its stdout is the answer.
class ProgramKind : public PrintedKind {
 public:
  std::string_view name() const override { return "program"; }

  std::vector<std::string> ownKeys() const override {
    return {"prompts", "build", "memory_checks", "rules"};
  }

  void readKeys(const yaml::Node& root, Problem& problem) override {
    PrintedKind::readKeys(root, problem);
    if (const auto* prompts = root.find("prompts")) {
      ignoresPrompts_ = prompts->indexAmong({"compare", "ignore"}, "way with prompts") == 1;
    }
  }

  std::unique_ptr<Runner> prepare(const Problem& problem, const Solution& solution,
                                  Toolchain& toolchain) const override {
    const RunnerFactory programs = [&](const Problem& asked, const Solution& program) {
      return makeProgramRunner(asked, program, toolchain.build(asked, program, *program.language),
                               ignoresPrompts_, toolchain.sandbox());
    };
    return solution.options.contains(entryOption)
               ? runnerForEntry(problem, solution, programs, toolchain)
               : programs(problem, solution);
  }

  bool startsProgramForEachCase() const override { return true; }

  std::vector<std::string> groupKeys() const override { return {"cases", "folder"}; }

  std::vector<std::string> caseKeys() const override {
    auto keys = Kind::caseKeys();
    keys.insert(keys.end(),
                {"args", "files", "expect_files", "expect_stderr", "expect_exit", "dialogue"});
    return keys;
  }

  std::vector<Case> readCases(const yaml::Node& group, const Problem& problem) const override {
    const auto* folder = group.find("folder");
    auto cases = folder == nullptr || group.find("cases") != nullptr
                     ? Kind::readCases(group, problem)
                     : std::vector<Case>();
    if (folder != nullptr) {
      std::ranges::move(readCaseFolder(*folder, problem), std::back_inserter(cases));
    }
    return cases;
  }

  Case readCase(const yaml::Node& node, const Problem& problem) const override {
    return readProgramCase(node, problem);
  }

  std::vector<std::string> writeCase(const Case& test, CaseWriter& writer) const override {
    return test.scenario ? writeScenario(test, writer) : Kind::writeCase(test, writer);
  }

  void takeAnswers(Case& test, const Attempt& reference) const override {
    Kind::takeAnswers(test, reference);
    auto& check = *std::ranges::find(test.checks, exitCodeCheck, &Check::name);
    const auto& ending = *std::ranges::find(reference.outputs, exitCodeCheck, &Output::name);
    // An exception that the reference does not catch is a mistake, not an answer.
    if (!check.asksReference || showsException(reference.log)) {
      return;
    }
    const bool isZero = std::ranges::count(ending.synonyms, "0") > 0;
    if (ending.text == stillWaiting) {
      return;
    }
    const bool isDialogue = test.scenario && test.scenario->isDialogue;
    check = exitCheck(!isZero ? ending.text : isDialogue ? zeroAfterPause : "0");
    if (!isZero && test.isPlain) {
      test.isPlain = false;
      test.scenario = std::make_shared<Scenario>();
    }
  }

  std::optional<std::string_view> otherEmptyInput() const override {
    return keepsEveryByte() ? std::nullopt : std::optional<std::string_view>("\n");
  }

  std::vector<Check> checksFor(std::string answer) const override {
    return {exitCheck("0"), {stdoutCheck, std::move(answer)}};
  }

 private:
  bool ignoresPrompts_ = false;
};

}  // namespace

std::shared_ptr<Kind> programKind() {
  return std::make_shared<ProgramKind>();
}

}  // namespace grader
