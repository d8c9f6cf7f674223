#include "grader/explain/native/traced_run.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "grader/base/text/strings.hpp"
#include "grader/explain/native/warnings.hpp"
#include "grader/languages/native/tracing.hpp"
#include "grader/languages/native/trials/driver_files.hpp"
#include "grader/languages/sources.hpp"
#include "grader/run/case_runner.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader::native {
namespace {

/// Gives each run its steps, and keeps the trace and the program of the last.
class TraceProbe : public sandbox::Probe {
 public:
  explicit TraceProbe(std::uint64_t steps) : steps_(steps) {}

  void before(sandbox::Request& request) override {
    const std::string name = ".trace";
    request.files.push_back(
        {name,
         fmt::format("{:x} {:x} {:x} {:x} {:x} {:x}\n", steps_, chance.pastTheEnd, chance.leftover,
                     chance.function.first, chance.function.last, chance.skipsRestOfLine)});
    request.wantedFiles.push_back(name);
    request.collect = programPath;
    request.quota.output = std::max(request.quota.output, mebibytes(16));
  }

  void after(sandbox::Outcome& outcome) override {
    trace.clear();
    if (!outcome.wantedFiles.empty()) {
      trace = std::move(outcome.wantedFiles.back()).value_or("");
      outcome.wantedFiles.pop_back();
    }
    program = std::exchange(outcome.collected, {});
  }

  Chance chance;
  std::string programPath = inBox(firstProgram);
  std::string program;
  std::string trace;

 private:
  std::uint64_t steps_;
};

/// The teacher's flags, without those that would fail the build or undo ours.
std::vector<std::string> tracedFlags(std::vector<std::string> flags, const Tracing& tracing,
                                     bool isC) {
  std::erase_if(flags, [](const std::string& flag) {
    const bool isWarning = flag.starts_with("-W") && !contains(flag, ",");
    return isWarning || flag == "-s" || flag == "-w" ||
           std::ranges::any_of(
               std::array{"-O", "-g", "-pedantic", "-fsanitize", "-static", "-flto"},
               [&](const char* start) { return flag.starts_with(start); });
  });
  extend(flags, {tracedFlag, tracing.followsValues ? "-Og" : "-O0", "-Wno-vla"});
  extend(flags, tellingWarningFlags(isC));
  if (tracing.unset == Unset::Marked) {
    flags.emplace_back("-ftrivial-auto-var-init=pattern");
  }
  return flags;
}

Problem tracedProblem(const Subject& subject, const Tracing& tracing) {
  auto problem = subject.problem();
  problem.memoryChecks = {};
  problem.rules.clear();
  // The steps run out long before these.
  problem.limits.time = Duration(3000);
  problem.limits.memory = problem.limits.memory + mebibytes(256);
  for (const std::string language : {"C", "C++"}) {  // The unit tests of C are in C++.
    auto& flags = problem.buildFlags[language];
    flags = tracedFlags(std::move(flags), tracing, language == "C");
    // Or C's globals would have no margins. With more files, it could fail the link.
    if (subject.standsAlone()) {
      flags.emplace_back("-fno-common");
    }
  }
  return problem;
}

bool canBeTraced(const Subject& subject) {
  const auto& command = subject.solution.language->compile;
  const auto compiler = command.empty() ? "" : command.front();
  const auto flags = buildFlagsOf(subject.problem(), *subject.solution.language);
  return (compiler == "gcc" || compiler == "g++") && std::ranges::count(flags, "-m32") == 0 &&
         !contains(joined(command), "-m32") && !contains(joined(command), "-static") &&
         !contains(joined(command), "-fsanitize");
}

/// A runner refers to its problem and solution, so they are kept together.
struct TracedBuild {
  TracedBuild(const Subject& subject, const Tracing& tracing)
      : suite(subject.suite),
        problem(tracedProblem(subject, tracing)),
        solution(subject.solution),
        probe(std::make_shared<TraceProbe>(tracing.steps)) {
    solution.probe = probe;
    runner = subject.runners(problem, solution);
  }

  Judgement run(const Case& test, const Chance& chance = {}) const {
    probe->chance = chance;
    return CaseRunner(suite, *runner, solution.options).run(test);
  }

  const CheckedSuite& suite;
  Problem problem;
  Solution solution;
  std::shared_ptr<TraceProbe> probe;
  std::unique_ptr<Runner> runner;
};

CompilerLog logOfTraced(const Runner& runner) {
  std::string log;
  for (const auto& warning : runner.observations().warnings) {
    log += warning.log;
  }
  return CompilerLog(log);
}

}  // namespace

std::optional<TracedRun> runTraced(const Subject& subject, const Case& test,
                                   const Tracing& tracing) {
  if (!canBeTraced(subject)) {
    return std::nullopt;
  }
  try {
    const auto build = std::make_shared<const TracedBuild>(subject, tracing);
    const auto& probe = build->probe;
    TracedRun run{build->run(test), parseTrace(probe->trace)};
    // Unit tests may make several programs, and only running shows which has this test.
    if (const auto& path = run.trace.program;
        path.starts_with(probe->programPath + ".") &&
        parseNumber<int>(path.substr(probe->programPath.size() + 1))) {
      probe->programPath = path;
      run = {build->run(test), parseTrace(probe->trace)};
    }
    if (run.trace.program.empty()) {
      return std::nullopt;
    }
    run.map = SourceMap(subject, std::move(probe->program), run.trace);
    run.log = logOfTraced(*build->runner);
    run.again = [build, test](const Chance& chance) { return build->run(test, chance); };
    return run;
  } catch (const CompileError&) {
    return std::nullopt;
  }
}

}  // namespace grader::native
