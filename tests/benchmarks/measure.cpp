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

namespace grader::benchmark {
namespace {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace

double secondsOf(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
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
  static const int discard = open("/dev/null", O_WRONLY | O_CLOEXEC);
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_adddup2(&quiet, discard, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&quiet, discard, STDERR_FILENO);
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& text) { return text.data(); });
  pid_t pid = 0;
  int status = 0;
  rusage used{};
  const bool ran =
      posix_spawnp(&pid, arguments[0], &quiet, nullptr, arguments.data(), environ) == 0 &&
      wait4(pid, &status, 0, &used) == pid;
  posix_spawn_file_actions_destroy(&quiet);
  if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) > 1) {
    throw std::runtime_error("failed: " + joined(command, " "));
  }
  return used.ru_maxrss / 1024;
}

std::string buildTrivialProgram(const test::Scratch& folder) {
  spawnAndWait({"gcc", "-O2", "-s", "-o", folder / "trivial",
                folder.write("trivial.c", "int main(void) { return 0; }\n")});
  return folder / "trivial";
}

}  // namespace grader::benchmark
