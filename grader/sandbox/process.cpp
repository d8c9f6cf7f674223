#include "grader/sandbox/process.hpp"

#include <fcntl.h>
#include <grp.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>

#include <boost/version.hpp>
#if BOOST_VERSION >= 108800
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace bp = boost::process::v1;
#else
#include <sys/mman.h>

#include <cstdio>

#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>

#include "grader/sandbox/launch.hpp"
namespace bp = boost::process;
#endif

#include "grader/base/embedded.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::sandbox {
namespace {

/// Root must step down before the box is made: the kernel does not limit root's processes.
bool dropPrivileges() {
  return geteuid() != 0 || (setgroups(0, nullptr) == 0 && setresgid(nobody, nobody, nobody) == 0 &&
                            setresuid(nobody, nobody, nobody) == 0);
}

/// Boost's own pipes leak into the children of other threads, so descriptors are wired here.
bool wireDescriptors(int socket, int log, const std::vector<Descriptor>& files) {
  const auto inherit = [](const Descriptor& file) { return fcntl(file.get(), F_SETFD, 0) == 0; };
  return close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0 &&
         dup2(socket, STDIN_FILENO) >= 0 && dup2(log, STDOUT_FILENO) >= 0 &&
         dup2(log, STDERR_FILENO) >= 0 && std::ranges::all_of(files, inherit);
}

}  // namespace

struct Process::Child {
  bp::child handle;
};

Process::Process(const Launch& launch, std::unique_ptr<Process> keeper)
    : keeper_(std::move(keeper)) {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  socket_ = Descriptor(ends[0]);
  const Descriptor childEnd(ends[1]);

  const auto prepare = [&](auto& /*executor*/) {
    setsid();  // Out of reach of the terminal's Ctrl-C, so that it lives to clear up.
    if (!wireDescriptors(childEnd.get(), log_.descriptor(), launch.files) || chdir("/") != 0 ||
        !(dropPrivileges() || launch.mayStayRoot)) {
      // Not through Boost, which garbles the message. The log is read when the socket closes.
      dprintf(log_.descriptor(), "cannot start a box as an unprivileged user (errno %d)", errno);
      _exit(1);
    }
  };
  const std::vector<std::string> arguments(launch.command.begin() + 1, launch.command.end());
  child_ = std::make_unique<Child>(
      Child{bp::child(bp::exe = launch.command.front(), bp::args = arguments, bp::environment(),
                      bp::extend::on_exec_setup = prepare)});
}

Process::~Process() {
  shutdown(socket_.get(), SHUT_RDWR);
  std::error_code alreadyGone;
  child_->handle.wait(alreadyGone);
}

Reply Process::ask(const Request& request) {
  if (auto reply = send(socket_.get(), request) ? receiveReply(socket_.get()) : std::nullopt) {
    return std::move(*reply);
  }
  shutdown(socket_.get(), SHUT_RDWR);
  child_->handle.wait();
  const auto log = log_.contents();
  throw DiagnosticError(Message("the sandbox failed: {}", trimmed(log)));
}

std::filesystem::path Process::replaceFiles(std::vector<SourceFile> files) {
  std::ranges::for_each(files, checkStaysInside, &SourceFile::name);
  return (keeper_ ? *keeper_ : *this).ask({.files = std::move(files)}).outcome.out;
}

std::string supervisorPath(Launch& launch) {
  // Copying it would be a quarter of the cost of a box, so all have the same, which none can
  // change.
  static const auto program = [] {
    auto file = MemoryFile(embeddedFile("sandbox/grader_supervisor")).release();
    checked(fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), "fcntl");
    return file;
  }();
  return "/proc/self/fd/" + launch.descriptorOf(program.copy());
}

MemoryFile::MemoryFile(std::string_view bytes)
    : file_(checked(memfd_create("grader", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create")) {
  file_.fill(bytes);
}

std::string MemoryFile::contents() const {
  return file_.contents();
}

}  // namespace grader::sandbox
