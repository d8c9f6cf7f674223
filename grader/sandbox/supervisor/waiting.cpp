#include "grader/sandbox/supervisor/waiting.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "grader/sandbox/supervisor/proc_files.hpp"

namespace grader::sandbox {
namespace {

/// The system call that a thread is blocked in.
class BlockedCall {
 public:
  BlockedCall(const std::string& thread, const Terminal& terminal)
      : thread_(thread), terminal_(terminal), text_(readProcFile(thread + "/syscall")) {}

  bool operator==(const BlockedCall& other) const { return text_ == other.text_; }

  bool isForInput() const {
    switch (number()) {
      case SYS_read:
      case SYS_readv:
        return isTerminal(argument(0));
#ifdef SYS_poll
      case SYS_poll:
#endif
      case SYS_ppoll:
        return pollsTerminal();
#ifdef SYS_select
      case SYS_select:
#endif
      case SYS_pselect6:
        return selectsTerminal();
      default:
        return isEventLoop() && listensToTerminal();
    }
  }

  bool isEventLoop() const {
#ifdef SYS_epoll_wait
    if (number() == SYS_epoll_wait) {
      return true;
    }
#endif
    return number() == SYS_epoll_pwait;
  }

  /// For an event loop.
  bool hasTimerSoon() const {
    const auto timeout = static_cast<int>(argument(3));
    return timeout >= 0 && timeout <= longestPause.count();
  }

 private:
  /// The text is "running", or the number and then the arguments in hexadecimal.
  long number() const {
    return text_.find(' ') == std::string::npos ? -1 : static_cast<long>(numberAt(text_, 0, 0));
  }
  std::uint64_t argument(int index) const { return numberAt(text_, 0, index + 1, 16); }

  bool isTerminal(std::uint64_t descriptor) const {
    return terminal_.isAt(thread_ + "/fd/" + std::to_string(static_cast<int>(descriptor)));
  }

  template <typename Item>
  std::vector<Item> itemsAt(std::uint64_t address, std::uint64_t count) const {
    std::vector<Item> items(std::min<std::uint64_t>(count, FD_SETSIZE));
    const Descriptor memory(open((thread_ + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
    const auto size =
        pread(memory.get(), items.data(), items.size() * sizeof(Item), static_cast<off_t>(address));
    items.resize(std::max<ssize_t>(size, 0) / sizeof(Item));
    return items;
  }

  bool pollsTerminal() const {
    return std::ranges::any_of(itemsAt<pollfd>(argument(0), argument(1)), [&](const pollfd& one) {
      return (one.events & (POLLIN | POLLRDNORM)) != 0 && isTerminal(one.fd);
    });
  }

  bool selectsTerminal() const {
    const auto count = static_cast<std::uint32_t>(argument(0));
    const auto set = itemsAt<unsigned long>(argument(1), (count + NFDBITS - 1) / NFDBITS);
    for (std::size_t one = 0; one < std::min<std::size_t>(count, set.size() * NFDBITS); ++one) {
      if ((set[one / NFDBITS] >> (one % NFDBITS) & 1U) != 0 && isTerminal(one)) {
        return true;
      }
    }
    return false;
  }

  /// Each descriptor that it listens to has a line: `tfd: NUMBER events: MASK ...`.
  bool listensToTerminal() const {
    const auto list = readProcFile(thread_ + "/fdinfo/" + std::to_string(argument(0)));
    for (auto at = list.find("tfd:"); at != std::string::npos; at = list.find("tfd:", at + 1)) {
      if ((numberAt(list, list.find("events:", at), 1, 16) & EPOLLIN) != 0 &&
          isTerminal(numberAt(list, at, 1))) {
        return true;
      }
    }
    return false;
  }

  const std::string& thread_;
  const Terminal& terminal_;
  std::string text_;
};

bool anyThreadWorks(const std::vector<std::string>& processes) {
  return std::ranges::any_of(processes, [](const std::string& process) {
    return std::ranges::any_of(numberedEntries(process + "/task"), [](const std::string& thread) {
      const char state = stateOf(thread);
      return state == 'R' || state == 'D';
    });
  });
}

}  // namespace

Wait waitOf(const std::string& thread, const std::vector<std::string>& processes,
            const Terminal& terminal) {
  const BlockedCall call(thread, terminal);
  if (!call.isForInput()) {
    return Wait::No;
  }
  // A read that has taken the last line can still be held up by a page fault, which is no sleep.
  // And all that was read above may be stale, unless the thread is still in the same call.
  const auto timesRun = readProcFile(thread + "/schedstat");
  if (stateOf(thread) != 'S' || call != BlockedCall(thread, terminal)) {
    return Wait::No;
  }
  const bool hasOtherWork =
      call.isEventLoop() && (call.hasTimerSoon() || anyThreadWorks(processes) ||
                             timesRun != readProcFile(thread + "/schedstat"));
  return hasOtherWork ? Wait::AmongOtherWork : Wait::Yes;
}

void checkWaitsCanBeSeen(const std::string& process) {
  const Descriptor file(open((process + "/syscall").c_str(), O_RDONLY | O_CLOEXEC));
  char first = 0;
  if (access("/proc/self/syscall", F_OK) != 0 ||
      (file.isOpen() && read(file.get(), &first, 1) < 0 && errno == EPERM)) {
    throw std::runtime_error(
        "this machine hides when a program waits for input; kernel.yama.ptrace_scope must be 0 or "
        "1");
  }
}

}  // namespace grader::sandbox
