#include "grader/languages/calls/own_tests.hpp"

#include <algorithm>
#include <span>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {
namespace {

/// The right version is run twice, to find the tests that print something else every time.
constexpr std::size_t rightRuns = 2;
constexpr int maxProcesses = 24;
constexpr int maxHangs = 2;

/// For all the runs of a process, and for the test framework.
Limits roomForTests(const Limits& limits, std::size_t versions) {
  return {.time = Duration(20'000) + static_cast<int>(versions) * Duration(3000),
          .memory = limits.memory + mebibytes(64)};
}

/// One test method run against one version.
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

class OwnTestsRun {
 public:
  OwnTestsRun(const Limits& limits, const Language& language, OwnTestsProgram program,
              sandbox::Sandbox& sandbox, TriedTests& tried)
      : versions_(rightRuns + program.wrongVersions),
        request_{.command = std::move(program.executable.command),
                 .quota = quotaFor(roomForTests(limits, versions_), language),
                 .endMarker = wire::endMarker},
        confirmCommand_(std::move(program.confirmCommand)),
        box_(sandbox, std::move(program.executable.files), program.executable.shared),
        tried_(tried) {}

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
    auto records = lines(outcome.channel);
    std::erase_if(records, [&](std::string_view record) { return noteTrouble(record, tried_); });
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
  TriedTests& tried_;
  std::vector<TestRun> runs_;
  int hangs_ = 0;
};

}  // namespace

std::vector<const Sample*> testedVersions(const Samples& samples, const Language& language) {
  const auto fits = [&](const Sample& sample) {
    return sample.solution.language->name == language.name;
  };
  const auto right = std::ranges::find_if(samples.accepted, fits);
  if (right == samples.accepted.end() || std::ranges::none_of(samples.wrong, fits)) {
    throw DiagnosticError(
        Message("own_tests needs an accepted and a wrong solution in {}", language.name));
  }
  std::vector<const Sample*> versions{&*right};
  for (const auto& sample : samples.wrong) {
    if (fits(sample)) {
      versions.push_back(&sample);
    }
  }
  return versions;
}

bool noteTrouble(std::string_view record, TriedTests& tried) {
  constexpr std::string_view broken = "broken ";
  throwIfLacking(record);
  if (!record.starts_with(broken)) {
    return false;
  }
  const auto value = wire::decode(record.substr(broken.size()), {Scalar::String});
  if (const auto* log = value ? std::get_if<std::string>(&value->content) : nullptr) {
    tried.warning = {
        Message("some of your own tests could not be run"), {}, excerpt(trimmed(*log))};
  }
  return true;
}

TriedTests runOwnTests(const Problem& problem, const Language& language, OwnTestsProgram program,
                       Toolchain& toolchain) {
  TriedTests tried{{.versions = program.wrongVersions}};
  OwnTestsRun tests(problem.limits, language, std::move(program), toolchain.sandbox(), tried);
  const auto rows = tests.run();

  auto& result = tried.counts;
  result.methods = rows.size();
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
  // It takes another process, which only points are worth.
  if (result.noticed > 0 && problem.ownTestsPoints > 0) {
    result.noticed = tests.countConfirmed(arguments);
  }
  return tried;
}

}  // namespace grader
