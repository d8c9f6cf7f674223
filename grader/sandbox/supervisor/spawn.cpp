#include "grader/sandbox/supervisor/spawn.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

namespace grader::sandbox {
namespace {

/// Roomier than the memory limit, so that endless recursion always meets that limit first.
void allowStack(Bytes memory) {
  rlimit limit{};
  checked(getrlimit(RLIMIT_STACK, &limit), "getrlimit");
  limit.rlim_cur = std::min<rlim_t>((memory + mebibytes(64)).count, limit.rlim_max);
  checked(setrlimit(RLIMIT_STACK, &limit), "setrlimit");
}

/// Runs on the supervisor's memory, and returns only if it fails.
[[gnu::noinline]] void become(char* const* arguments, const ProgramEnds& ends,
                              Confinement* confinement) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // In case the supervisor itself is killed.
  // Before the streams are wired, since one of them may take the number of Landlock's descriptor.
  if (setpgid(0, 0) != 0 || (confinement != nullptr && !confinement->enter())) {
    return;
  }
  for (int descriptor = 0; descriptor <= channelDescriptor; ++descriptor) {
    dup2(ends[descriptor], descriptor);
  }
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max = std::min<rlim_t>(files.rlim_max, maxOpenFiles);
  if (setrlimit(RLIMIT_NOFILE, &files) != 0) {
    return;
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execvp(arguments[0], arguments);
}

/// `vfork`, since `posix_spawn` cannot apply Landlock and `fork` is slower.
[[gnu::noinline]] Spawned start(char* const* arguments, const ProgramEnds& ends,
                                Confinement* confinement) {
  volatile int error = 0;
  const pid_t pid = vfork();  // NOLINT(*.vfork, bugprone-unsafe-functions)
  if (pid == 0) {
    become(arguments, ends, confinement);  // NOLINT(*.Vfork): it makes only system calls.
    error = errno;
    _exit(1);
  }
  return {checked(pid, "vfork"), error};
}

}  // namespace

Spawned spawn(const Request& request, const ProgramEnds& ends, Confinement* confinement) {
  checked(chdir(request.folder.c_str()), "chdir");
  allowStack(request.quota.memory);
  // No colours, and no moving of the cursor.
  checked(request.typing == Typing::None ? unsetenv("TERM") : setenv("TERM", "dumb", 1), "setenv");
  auto command = request.command;
  std::erase(command, forkMark);
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (auto& argument : command) {
    arguments.push_back(argument.data());
  }
  arguments.push_back(nullptr);
  return start(arguments.data(), ends, confinement);
}

}  // namespace grader::sandbox
