#include "tests/benchmarks/measure.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>

#include "grader/base/text/strings.hpp"
#include "grader/sandbox/sandbox.hpp"

namespace grader::benchmark {
namespace {

/// Of all the children that have ended, and of theirs.
double processorSecondsSoFar() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         (static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6);
}

/// Returns its peak memory in MiB.
long runToEnd(std::vector<std::string> command, int highestCode, const auto& addActions) {
  static const int discard = open("/dev/null", O_WRONLY | O_CLOEXEC);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, discard, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, discard, STDERR_FILENO);
  addActions(actions);
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& text) { return text.data(); });
  pid_t pid = 0;
  int status = 0;
  rusage used{};
  const bool ran =
      posix_spawnp(&pid, arguments[0], &actions, nullptr, arguments.data(), environ) == 0 &&
      wait4(pid, &status, 0, &used) == pid;
  posix_spawn_file_actions_destroy(&actions);
  if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) > highestCode) {
    throw std::runtime_error("failed: " + joined(command, " "));
  }
  return used.ru_maxrss / 1024;
}

}  // namespace

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

double secondsOf(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

Cost costOf(const std::function<void()>& work) {
  const auto before = processorSecondsSoFar();
  const auto wall = secondsOf(work);
  return {wall, processorSecondsSoFar() - before};
}

Timing compare(std::string_view workName, const std::function<void()>& work,
               std::string_view baselineName, const std::function<void()>& baseline, int rounds) {
  std::vector<double> workTimes;
  std::vector<double> baselineTimes;
  for (int round = 0; round < rounds; ++round) {
    baselineTimes.push_back(secondsOf(baseline));
    workTimes.push_back(secondsOf(work));
  }
  return {workName, baselineName, median(workTimes), median(baselineTimes)};
}

long spawnAndWait(std::vector<std::string> command) {
  return runToEnd(std::move(command), 1, [](posix_spawn_file_actions_t& /*actions*/) {});
}

void runByHand(std::vector<std::string> command, const std::string& folder,
               const std::string& input) {
  command.front() = sandbox::findCommand(command.front()).value_or(command.front());
  runToEnd(std::move(command), 0, [&](posix_spawn_file_actions_t& actions) {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  });
}

std::string buildTrivialProgram(const test::Scratch& folder) {
  spawnAndWait({"gcc", "-O2", "-s", "-o", folder / "trivial",
                folder.write("trivial.c", "int main(void) { return 0; }\n")});
  return folder / "trivial";
}

}  // namespace grader::benchmark
