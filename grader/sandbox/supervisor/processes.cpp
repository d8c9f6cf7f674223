#include "grader/sandbox/supervisor/processes.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <string>

#include "grader/sandbox/supervisor/proc_files.hpp"

namespace grader::sandbox {
namespace {

using std::chrono::microseconds;

/// Asks the threads, since a process whose first thread has left reports no memory itself.
Bytes residentMemory(const std::string& process) {
  for (const auto& thread : numberedEntries(process + "/task")) {
    if (const auto pages = numberAt(readProcFile(thread + "/statm"), 0, 1); pages > 0) {
      return {pages * sysconf(_SC_PAGESIZE)};
    }
  }
  return {};
}

Bytes proportionalMemory(const std::string& process) {
  const auto rollup = readProcFile(process + "/smaps_rollup");
  const auto size = kibibytes(numberAt(rollup, rollup.find("\nPss:"), 1));
  return size.count > 0 ? size : residentMemory(process);
}

pid_t idOf(const std::string& process) {
  return static_cast<pid_t>(numberAt(process, process.rfind('/') + 1, 0));
}

microseconds durationOf(timeval time) {
  return std::chrono::seconds(time.tv_sec) + microseconds(time.tv_usec);
}

}  // namespace

Processes::Processes() {
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "prctl");
  // Whatever our starter ignored, commands must not inherit.
  for (int signal = 1; signal < NSIG; ++signal) {
    std::signal(signal, SIG_DFL);
  }
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  childSignals_ =
      Descriptor(checked(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "signalfd"));
  // It must live to clear up, and goes anyway when the grader does.
  for (const int signal : {SIGPIPE, SIGHUP, SIGINT, SIGTERM}) {
    sigaddset(&signals, signal);
  }
  checked(sigprocmask(SIG_SETMASK, &signals, nullptr), "sigprocmask");
}

std::vector<std::string> Processes::procFolders() const {
  auto folders = numberedEntries("/proc");
  std::erase_if(folders, [&](const std::string& folder) {
    const auto pid = idOf(folder);
    return ownsNamespace_ ? pid == 1 || pid == kept_ : getpgid(pid) != main_;
  });
  return folders;
}

std::optional<int> Processes::reap() {
  signalfd_siginfo ignored{};
  while (read(events(), &ignored, sizeof ignored) > 0) {
  }
  return collect(everyone(), WNOHANG);
}

std::optional<int> Processes::collect(pid_t whom, int waitOptions) {
  std::optional<int> mainStatus;
  int status = 0;
  rusage used{};
  for (pid_t pid = 0; (pid = wait4(whom, &status, waitOptions | __WALL, &used)) > 0;) {
    if (pid == kept_) {
      kept_ = 0;
      continue;
    }
    ended_.cpu += durationOf(used.ru_utime) + durationOf(used.ru_stime);
    // A child starts with the supervisor's peak, so only a higher one is its own.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    if (used.ru_maxrss > own.ru_maxrss) {
      ended_.memory = std::max(ended_.memory, kibibytes(used.ru_maxrss));
    }
    if (pid == main_) {
      mainStatus = status;
    }
  }
  return mainStatus;
}

Usage Processes::usage(const std::vector<std::string>& processes, Bytes memoryLimit) const {
  Usage now{ended_.cpu};
  for (const auto& process : processes) {
    const auto stat = readProcFile(process + "/stat");
    const auto ticks =
        statField(stat, 14) + statField(stat, 15) + statField(stat, 16) + statField(stat, 17);
    now.cpu += microseconds(ticks * 1'000'000 / sysconf(_SC_CLK_TCK));
    now.memory = now.memory + residentMemory(process);
    now.tasks += statField(stat, 20);
  }
  if (now.memory > memoryLimit && processes.size() > 1) {
    now.memory = {};
    for (const auto& process : processes) {
      now.memory = now.memory + proportionalMemory(process);
    }
  }
  return now;
}

microseconds Processes::longestWait() const {
  std::uint64_t nanoseconds = 0;
  for (const auto& process : procFolders()) {
    for (const auto& thread : numberedEntries(process + "/task")) {
      nanoseconds = std::max(nanoseconds, numberAt(readProcFile(thread + "/schedstat"), 0, 1));
    }
  }
  return microseconds(nanoseconds / 1000);
}

void Processes::endKept() {
  if (kept_ != 0) {
    kill(-kept_, SIGKILL);
    collect(kept_, 0);
  }
}

bool Processes::endEachInNamespace() {
  // An empty list cannot be outrun: whatever lives has an ancestor that stays until we collect it.
  constexpr int rounds = 3;
  kill(-main_, SIGKILL);
  for (int round = 0; round < rounds; ++round) {
    const auto processes = procFolders();
    if (processes.empty()) {
      return true;
    }
    for (const auto& process : processes) {
      kill(idOf(process), SIGKILL);
      collect(idOf(process), 0);
    }
  }
  return false;
}

Usage Processes::endAll() {
  // While a child of ours is in the group, its id cannot have passed to someone else.
  siginfo_t child{};
  if (main_ > 0 && !(ownsNamespace_ && kept_ != 0 && endEachInNamespace()) &&
      waitid(ownsNamespace_ ? P_ALL : P_PGID, main_, &child,
             WEXITED | WNOHANG | WNOWAIT | __WALL) == 0) {
    kill(everyone(), SIGKILL);
    collect(everyone(), 0);
  }
  main_ = 0;
  return std::exchange(ended_, {});
}

}  // namespace grader::sandbox
