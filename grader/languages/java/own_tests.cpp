#include "grader/languages/java/own_tests.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/java/commands.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {
namespace {

/// The right version is run twice, to find the tests that print something else every time.
constexpr std::size_t rightRuns = 2;
constexpr int maxProcesses = 24;
constexpr int maxHangs = 2;

/// One test method run against one version; OwnTests.java has the format.
struct TestRun {
  std::string ending = "not-run";
  std::string printed;
  std::string misledBy;  ///< The arguments, if the version gave it a wrong value for any.
};

bool notices(const TestRun& wrong, const TestRun& right, const TestRun& rightAgain) {
  if (wrong.misledBy.empty() || right.ending != rightAgain.ending) {
    return false;
  }
  if (wrong.ending != right.ending) {
    return wrong.ending != "returned";
  }
  return right.printed == rightAgain.printed && wrong.printed != right.printed;
}

/// An accepted solution in Java, and then the wrong ones. Throws if there are not both.
std::vector<const Sample*> testedVersions(const Samples& samples) {
  const auto isJava = [](const Sample& sample) { return sample.solution.language->name == "Java"; };
  const auto right = std::ranges::find_if(samples.accepted, isJava);
  if (right == samples.accepted.end() || std::ranges::none_of(samples.wrong, isJava)) {
    throw DiagnosticError(Message("own_tests needs an accepted and a wrong solution in Java"));
  }
  std::vector<const Sample*> versions{&*right};
  for (const auto& sample : samples.wrong) {
    if (isJava(sample)) {
      versions.push_back(&sample);
    }
  }
  return versions;
}

/// The student's jar comes first, then the right version's, then the wrong ones'.
std::vector<std::string> commandOnVersions(const std::string& tool, const Limits& limits,
                                           const Signature& tested,
                                           const std::vector<SourceFile>& jars) {
  auto command = javaToolCommand(limits, tool);
  command.push_back(wire::describe(tested));
  for (const auto& jar : jars) {
    command.push_back(sandbox::pathIn(sandbox::filesFolder, jar.name));
  }
  return command;
}

class OwnTestsRun {
 public:
  OwnTestsRun(const Limits& limits, const Signature& tested, const Language& java,
              std::vector<SourceFile> jars, sandbox::Sandbox& sandbox)
      : versions_(jars.size() - 1 + rightRuns - 1),
        request_{.command = commandOnVersions("OwnTests", limits, tested, jars),
                 .quota = quotaFor({.time = Duration(20'000), .memory = limits.memory}, java),
                 .endMarker = wire::endMarker},
        confirmCommand_(commandOnVersions("ConfirmErrors", limits, tested, jars)),
        box_(sandbox, withJavaTools(std::move(jars))) {}

  /// A row for each test, and in it a run for each version.
  std::vector<std::span<const TestRun>> run() {
    std::size_t next = 0;
    for (int process = 0; process < maxProcesses && hangs_ < maxHangs; ++process) {
      next = runFrom(next);
      if (next >= runs_.size()) {
        break;
      }
    }
    std::vector<std::span<const TestRun>> rows;
    for (std::size_t first = 0; first < runs_.size(); first += versions_) {
      rows.emplace_back(&runs_[first], versions_);
    }
    return rows;
  }

  /// How many wrong versions really err on their arguments, given in order. No code of the
  /// student's runs, so this cannot be forged.
  std::size_t countConfirmed(const std::vector<std::string>& arguments) {
    const auto outcome = box_.run({.command = confirmCommand_,
                                   .input = joined(arguments, "\n") + "\n",
                                   .quota = request_.quota});
    const auto records = lines(outcome.channel);
    if (records.empty()) {
      throwHarnessDidNotStart(outcome);
    }
    return std::ranges::count(records, "differs");
  }

 private:
  /// Returns where to go on.
  std::size_t runFrom(std::size_t next) {
    request_.input = std::to_string(next);
    const auto outcome = box_.run(request_);
    const auto records = lines(outcome.channel);
    const auto tests = records.empty() ? std::nullopt : parseNumber<std::uint8_t>(records.front());
    if (!tests) {
      throwHarnessDidNotStart(outcome);
    }
    runs_.resize(*tests * versions_);
    for (const auto record : std::span(records).subspan(1)) {
      const auto parts = words(record);
      if (parts.size() >= 2 && next < runs_.size()) {
        const auto code = parts[0] == "exited" ? std::to_string(outcome.code) : "";
        runs_[next++] = {std::string(parts[0]) + code, std::string(parts[1]),
                         parts.size() > 2 ? std::string(parts[2].begin(), record.end()) : ""};
      }
    }
    const bool hung = next > 0 && runs_[next - 1].ending == "hung";
    if (hung || records.size() == 1) {
      ++hangs_;
      return (next - (hung ? 1 : 0)) / versions_ * versions_ + versions_;
    }
    return next;
  }

  std::size_t versions_;
  sandbox::Request request_;
  std::vector<std::string> confirmCommand_;
  sandbox::Box box_;
  std::vector<TestRun> runs_;
  int hangs_ = 0;
};

}  // namespace

OwnTests runOwnTests(const Problem& problem, const Functions& functions,
                     const SourceFile& studentsJar, const Samples& samples, Toolchain& toolchain) {
  const auto versions = testedVersions(samples);
  // Only a solution with tests has this folder, and a zip file's names are not compressed.
  if (!functions.tested || !contains(studentsJar.bytes, "swapped-build/")) {
    return {.versions = versions.size() - 1};
  }
  const auto& java = *versions.front()->solution.language;
  std::vector<SourceFile> jars{studentsJar};
  for (const auto* version : versions) {
    jars.push_back(
        {std::to_string(jars.size()) + ".jar",
         toolchain.buildSample(problem, *version, withJavaHarness(java, problem.limits, functions))
             .files[0]
             .bytes});
  }
  OwnTestsRun tests(problem.limits, *functions.tested, java, std::move(jars), toolchain.sandbox());
  const auto rows = tests.run();

  OwnTests result{.methods = rows.size(), .versions = versions.size() - 1};
  std::vector<std::string> arguments(result.versions);
  for (std::size_t wrong = 0; wrong < result.versions; ++wrong) {
    const auto row = std::ranges::find_if(rows, [&](std::span<const TestRun> runs) {
      return notices(runs[rightRuns + wrong], runs[0], runs[1]);
    });
    if (row != rows.end()) {
      arguments[wrong] = (*row)[rightRuns + wrong].misledBy;
      ++result.noticed;
    }
  }
  // It takes another JVM, which only points are worth.
  if (result.noticed > 0 && problem.ownTestsPoints > 0) {
    result.noticed = tests.countConfirmed(arguments);
  }
  return result;
}

}  // namespace grader
