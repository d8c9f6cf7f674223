#include "grader/languages/native/trials/inside/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "grader/sandbox/descriptor.hpp"

namespace grader::native {
namespace {

using sandbox::checked;
using sandbox::Descriptor;

/// The end to read, and the end to write.
std::pair<Descriptor, Descriptor> makePipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// What the child has started may keep the pipe open after it.
ChildReply awaitChild(pid_t child, int pipe) {
  constexpr int patienceMillis = 20;
  constexpr std::size_t maxText = 8U << 20U;
  ChildReply reply;
  for (bool hasEnded = false;;) {
    pollfd watched{pipe, POLLIN};
    if (poll(&watched, 1, hasEnded ? 0 : patienceMillis) <= 0) {
      if (hasEnded) {
        return reply;
      }
      hasEnded = waitpid(child, &reply.status, WNOHANG) == child;
      continue;
    }
    std::array<char, 4096> piece{};
    const auto count = read(pipe, piece.data(), piece.size());
    if (count <= 0) {
      if (!hasEnded) {
        waitpid(child, &reply.status, 0);
      }
      return reply;
    }
    reply.text.append(piece.data(), reply.text.size() < maxText ? count : 0);
  }
}

}  // namespace

ChildReply runChild(std::vector<std::string> command, const std::string& input, int listenedTo,
                    const std::function<void()>& prepare) {
  auto [childsInput, toChild] = makePipe();
  checked(write(toChild.get(), input.data(), input.size()), "write");
  toChild = {};
  auto [fromChild, childsOutput] = makePipe();
  const pid_t child = checked(fork(), "fork");
  if (child == 0) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (auto& argument : command) {
      arguments.push_back(argument.data());
    }
    arguments.push_back(nullptr);
    dup2(childsInput.get(), STDIN_FILENO);
    dup2(childsOutput.get(), listenedTo);
    prepare();
    execvp(arguments.front(), arguments.data());
    _exit(127);
  }
  childsOutput = {};
  return awaitChild(child, fromChild.get());
}

}  // namespace grader::native
