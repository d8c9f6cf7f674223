#include "grader/sandbox/supervisor/warm_interpreter.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <span>

#include "grader/sandbox/supervisor/proc_files.hpp"

namespace grader::sandbox {
namespace {

constexpr Duration longestStart{60'000};

auto markIn(const std::vector<std::string>& command) {
  return std::ranges::find(command, forkMark);
}

bool sendDescriptors(int socket, const ProgramEnds& ends, int orders) {
  constexpr std::size_t size = sizeof ends + sizeof orders;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(size)> control{};
  char byte = 0;
  iovec data{&byte, 1};
  const msghdr message{.msg_iov = &data,
                       .msg_iovlen = 1,
                       .msg_control = control.data(),
                       .msg_controllen = control.size()};
  auto* header = CMSG_FIRSTHDR(&message);
  header->cmsg_len = CMSG_LEN(size);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(header), ends.data(), sizeof ends);
  std::memcpy(CMSG_DATA(header) + sizeof ends, &orders, sizeof orders);
  return sendmsg(socket, &message, MSG_NOSIGNAL) == 1;
}

/// Empty if the other side has gone, or the grader has.
std::string receiveLine(int socket) {
  std::string line;
  while (!line.ends_with('\n')) {
    std::array watched{pollfd{socket, POLLIN}, pollfd{STDIN_FILENO, POLLRDHUP}};
    poll(watched.data(), watched.size(), longestStart.count());
    std::array<char, 32> buffer{};
    const auto size = recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (size <= 0) {
      return {};
    }
    line.append(buffer.data(), size);
  }
  return line;
}

}  // namespace

void Fork::release(const Request& request) {
  std::string text;
  for (const auto& word : std::span(markIn(request.command) + 1, request.command.end())) {
    text.append(word).push_back('\0');
  }
  text += "go";
  checked(write(std::exchange(orders, {}).get(), text.data(), text.size()), "write");
}

std::optional<Fork> WarmInterpreter::fork(const Request& request, const ProgramEnds& ends) {
  if (markIn(request.command) == request.command.end() || hasFailed_ ||
      (confinement_ != nullptr && confinement_->knowsOnlyFirstProcess())) {
    return std::nullopt;
  }
  auto forked = serves(request) ? ask(ends) : std::nullopt;
  if (!forked && start(request)) {
    forked = ask(ends);
  }
  if (!forked) {
    hasFailed_ = true;
    processes_.endKept();
  }
  return forked;
}

bool WarmInterpreter::serves(const Request& request) const {
  return processes_.kept() != 0 &&
         std::ranges::equal(started_.command,
                            std::span(request.command.begin(), markIn(request.command))) &&
         started_.quota.memory == request.quota.memory && started_.folder == request.folder &&
         started_.typing == request.typing;
}

bool WarmInterpreter::start(const Request& request) {
  processes_.endKept();
  socket_ = {};
  started_ = {.command = {request.command.begin(), markIn(request.command)},
              .quota = request.quota,
              .folder = request.folder,
              .typing = request.typing};
  std::array<int, 2> pair{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair.data()), "socketpair");
  const Descriptor theirs(pair[0]);
  socket_ = Descriptor(fcntl(Descriptor(pair[1]).get(), F_DUPFD_CLOEXEC, maxOpenFiles));
  if (!socket_.isOpen()) {
    return false;
  }
  const Descriptor nothing(checked(open("/dev/null", O_WRONLY | O_CLOEXEC), "open"));
  const auto [pid, error] =
      spawn(started_, {theirs.get(), nothing.get(), nothing.get(), nothing.get()}, confinement_);
  processes_.keep(pid);
  return error == 0;
}

std::optional<Fork> WarmInterpreter::ask(const ProgramEnds& ends) {
  kill(processes_.kept(), SIGCONT);
  std::array<int, 2> pipe{};
  checked(pipe2(pipe.data(), O_CLOEXEC), "pipe");
  Descriptor orders(pipe[1]);
  if (!sendDescriptors(socket_.get(), ends, Descriptor(pipe[0]).get())) {
    return std::nullopt;
  }
  // This works only on a child of ours, and the command itself may not be allowed to do it.
  const auto pid = static_cast<pid_t>(numberAt(receiveLine(socket_.get()), 0, 0));
  if (pid <= 0 || setpgid(pid, pid) != 0) {
    return std::nullopt;
  }
  return Fork{pid, std::move(orders)};
}

}  // namespace grader::sandbox
