#include "grader/sandbox/syscall_filter.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>

#include <cerrno>
#include <memory>
#include <string_view>

#include "grader/base/text/strings.hpp"
#include "grader/sandbox/landlock_version.hpp"
#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/request.hpp"

namespace grader::sandbox {
namespace {

// Everything else fails with ENOSYS, from which libraries know how to fall back. Absent on purpose:
// sockets, tracing, mounts and namespaces; SysV IPC, keys and extended attributes, which outlive a
// process; memfd, whose memory no process shows; io_uring and clone3, which a filter cannot see
// into.
constexpr std::string_view allowedCalls = R"(
  read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile
  copy_file_range creat close close_range dup dup2 dup3 pipe pipe2
  stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
  getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir rename renameat renameat2 link linkat
  symlink symlinkat unlink unlinkat ftruncate fsync fdatasync fadvise64 umask

  brk mmap munmap mremap mprotect madvise msync membarrier

  execve fork vfork exit exit_group wait4 waitid arch_prctl set_tid_address set_robust_list
  rseq futex sched_yield sched_getaffinity sched_getparam sched_getscheduler
  sched_get_priority_max sched_get_priority_min getpriority getcpu
  getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid
  getresuid getresgid getgroups getrlimit setrlimit getrusage times sysinfo uname getrandom

  rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack
  signalfd4 pause restart_syscall

  time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep alarm getitimer setitimer
  timer_create timer_settime timer_gettime timer_delete timerfd_create timerfd_settime

  poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
  socketpair recvfrom recvmsg shutdown getsockname getsockopt
)";

// Landlock does not stop these from reaching other processes and files; namespaces do.
constexpr std::string_view allowedInNamespaces =
    "prctl kill tkill tgkill setpgid setsid chmod fchmod fchmodat utime utimes utimensat truncate";

constexpr auto namespaceFlags = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
                                CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;

// TCGETS2 and TCSETS2, which glibc uses since 2.42. Their header clashes with glibc's own.
constexpr scmp_datum_t getModeWithSpeeds = 0x802C'542A;
constexpr scmp_datum_t setModeWithSpeeds = 0x402C'542B;

void checkSeccomp(int result) {
  if (result < 0) {
    throw std::system_error(-result, std::generic_category(), "seccomp");
  }
}

}  // namespace

std::string syscallFilter(Isolation isolation) {
  const std::unique_ptr<void, decltype(&seccomp_release)> filter(
      seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), &seccomp_release);
  const auto allowAll = [&](std::string_view names) {
    for (const auto name : words(names)) {
      // Not every processor has every call.
      if (const int call = seccomp_syscall_resolve_name(std::string(name).c_str()); call >= 0) {
        checkSeccomp(seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, call, 0));
      }
    }
  };
  const auto allowIf = [&](int call, scmp_arg_cmp condition) {
    checkSeccomp(seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, 1, &condition));
  };
  checkSeccomp(seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));
  allowAll(allowedCalls);
  allowIf(SCMP_SYS(clone), {0, SCMP_CMP_MASKED_EQ, namespaceFlags, 0});
  allowIf(SCMP_SYS(prlimit64), {0, SCMP_CMP_EQ, 0, 0});  // Its own limits only.
  allowIf(SCMP_SYS(sendto), {4, SCMP_CMP_EQ, 0, 0});     // To the other end of a pair only.
  // Before Linux 6.2, Landlock lets a file be emptied by an `open` that does not ask to write.
  for (const auto& [call, flags] : {std::pair{SCMP_SYS(open), 1U}, {SCMP_SYS(openat), 2U}}) {
    allowIf(call, {flags, SCMP_CMP_MASKED_EQ, O_TRUNC, 0});
    allowIf(call, {flags, SCMP_CMP_MASKED_EQ, O_ACCMODE, O_WRONLY});
    allowIf(call, {flags, SCMP_CMP_MASKED_EQ, O_ACCMODE, O_RDWR});
  }
  // Not F_SETOWN or its ioctl twins, which send signals, nor locks, which other boxes would meet.
  for (const scmp_datum_t command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    allowIf(SCMP_SYS(fcntl), {1, SCMP_CMP_EQ, command, 0});
  }
  for (const scmp_datum_t command : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    allowIf(SCMP_SYS(ioctl), {1, SCMP_CMP_EQ, command, 0});
  }
  allowIf(SCMP_SYS(ioctl), {1, SCMP_CMP_EQ, getModeWithSpeeds, 0});
  // Asking for a password or for single keys seems to work, and the terminal stays as it is.
  for (const auto command : std::initializer_list<scmp_datum_t>{
           TCSETS, TCSETSW, TCSETSF, TCFLSH, TCSBRK, setModeWithSpeeds, setModeWithSpeeds + 1,
           setModeWithSpeeds + 2}) {
    const scmp_arg_cmp condition{1, SCMP_CMP_EQ, command, 0};
    checkSeccomp(
        seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(0), SCMP_SYS(ioctl), 1, &condition));
  }
  if (isolation == Isolation::Bubblewrap) {
    allowAll(allowedInNamespaces);
    // For the supervisor, which this filter binds too. No command can have so high a descriptor.
    allowIf(SCMP_SYS(sendmsg), {0, SCMP_CMP_EQ, maxOpenFiles, 0});
  } else {
    // Not PR_SET_DUMPABLE, which would hide its open files from the supervisor.
    for (const scmp_datum_t option : {PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG}) {
      allowIf(SCMP_SYS(prctl), {0, SCMP_CMP_EQ, option, 0});
    }
    if (landlockVersion() >= landlockWithScopes) {
      allowAll("kill tkill tgkill");
    } else {
      allowIf(SCMP_SYS(kill), {0, SCMP_CMP_EQ, ownIdPlaceholder, 0});
      allowIf(SCMP_SYS(tgkill), {0, SCMP_CMP_EQ, ownIdPlaceholder, 0});
    }
  }

  const MemoryFile program;
  checkSeccomp(seccomp_export_bpf(filter.get(), program.descriptor()));
  return program.contents();
}

}  // namespace grader::sandbox
