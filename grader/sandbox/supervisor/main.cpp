// How this works: the supervisor is the first process of a box, and stays while one solution is
// graded, so a test costs a spawn and not a new sandbox. It reads a request from the socket on its
// stdin, runs the command and watches it, kills whatever is left, and replies.
//
// The commands have its user id. Under bubblewrap it is safe from them because the kernel drops
// signals sent to a PID 1 that has no handlers; under Landlock they may signal only their own kin.
// It is not dumpable, and the seccomp filter denies the other calls that act on a process. When
// the grader goes, however it goes, the socket closes and the supervisor clears up and exits.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <exception>

#include "grader/sandbox/protocol.hpp"
#include "grader/sandbox/supervisor/case_files.hpp"
#include "grader/sandbox/supervisor/run.hpp"

namespace grader::sandbox {
namespace {

/// As far as the hard limit allows.
void setLimit(int resource, rlim_t value) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "getrlimit");
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  checked(setrlimit(resource, &limit), "setrlimit");
}

/// A backstop between inspections. Outside a namespace the kernel counts all the user's tasks.
rlim_t taskLimit() {
  struct sysinfo machine{};
  checked(sysinfo(&machine), "sysinfo");
  return getpid() == 1 ? 2 * maxTasks : machine.procs + 32 * maxTasks;
}

void harden() {
  prctl(PR_SET_NAME, "supervisor");
  checked(prctl(PR_SET_DUMPABLE, 0), "prctl");
  checked(close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC), "close_range");
  // A soft limit of the teacher's shell is none of the student's business.
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU}) {
    setLimit(resource, RLIM_INFINITY);
  }
  setLimit(RLIMIT_CORE, 0);
  setLimit(RLIMIT_NPROC, taskLimit());
  setLimit(RLIMIT_NOFILE, maxOpenFiles + 1);  // The last leads to a warm interpreter.
  setLimit(RLIMIT_FSIZE, scratchSize.count);
}

Reply runAndClearUp(const Request& request, Commands& commands, Workspace& workspace) {
  Reply reply{commands.run(request)};
  bringBackWantedFiles(request, reply.outcome);
  if (!request.collect.empty()) {
    reply.outcome.collected =
        Descriptor(open(request.collect.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK)).contents();
  }
  workspace.dropOwnName(reply.outcome.err);
  if (const auto& waits = reply.outcome.waits; request.typing == Typing::Dialogue) {
    workspace.dropOwnName(reply.outcome.out, waits.empty() ? 0 : waits.back());
  }
  reply.leftTraces =
      reply.outcome.ending == Ending::Replied ? workspace.wasTouched() : !workspace.wipe();
  return reply;
}

void serve(std::span<char*> arguments) {
  umask(S_IWGRP | S_IWOTH);
  setLimit(RLIMIT_FSIZE, RLIM_INFINITY);
  Workspace workspace(arguments);
  harden();
  Commands commands(workspace);
  while (const auto request = receiveRequest(STDIN_FILENO)) {
    send(STDIN_FILENO, request->command.empty()
                           ? Reply{{.out = workspace.replaceFiles(request->files)}}
                           : runAndClearUp(*request, commands, workspace));
  }
}

}  // namespace
}  // namespace grader::sandbox

int main(int argc, char** argv) {
  try {
    grader::sandbox::serve(std::span(argv, argc).subspan(1));
    return 0;
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}
