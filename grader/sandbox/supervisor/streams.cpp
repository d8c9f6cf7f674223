#include "grader/sandbox/supervisor/streams.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>

namespace grader::sandbox {
namespace {

/// Compilers put what matters first and runtimes put it last, so both ends of stderr are kept.
constexpr std::size_t keptAtEachEnd = 16'384;
constexpr ssize_t smallRead = 4000;  ///< Less than a terminal gives at once.

void dropMiddle(std::string& text) {
  if (text.size() > 4 * keptAtEachEnd) {
    text.replace(keptAtEachEnd, text.size() - 2 * keptAtEachEnd, "\n[...]\n");
  }
}

}  // namespace

Streams::Streams(Bytes outputLimit, bool keepInputOpen)
    : outputLimit_(outputLimit), keepInputOpen_(keepInputOpen) {
  for (int descriptor = 0; descriptor < count; ++descriptor) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
    const bool weWrite = descriptor == STDIN_FILENO;
    ours_[descriptor] = Descriptor(ends[weWrite ? 1 : 0]);
    theirs_[descriptor] = Descriptor(ends[weWrite ? 0 : 1]);
    checked(fcntl(ours_[descriptor].get(), F_SETFL, O_NONBLOCK), "fcntl");
  }
}

void Streams::readFrom(std::string_view input) {
  // Nameless, so that it leaves no trace; a file system that has no such files keeps the pipe.
  Descriptor file(open(scratchFolder, O_TMPFILE | O_RDWR | O_CLOEXEC, S_IRUSR));
  if (file.isOpen()) {
    file.fill(input);
    theirs_[STDIN_FILENO] = std::move(file);
    ours_[STDIN_FILENO] = {};
  }
}

void Streams::useTerminal(const Terminal& terminal, bool forErrorsToo) {
  theirs_[STDIN_FILENO] = terminal.openForProgram();
  ours_[STDIN_FILENO] = {};
  theirs_[STDOUT_FILENO] = theirs_[STDIN_FILENO].copy();
  ours_[STDOUT_FILENO] = terminal.screen().copy();
  if (forErrorsToo) {
    theirs_[STDERR_FILENO] = theirs_[STDIN_FILENO].copy();
  }
}

void Streams::send(std::string_view input) {
  if (ours_[STDIN_FILENO].isOpen()) {
    input_ = input;
    feed();
  }
}

ProgramEnds Streams::programEnds() const {
  ProgramEnds ends{};
  std::ranges::transform(theirs_, ends.begin(), &Descriptor::get);
  return ends;
}

pollfd Streams::watch(int descriptor) const {
  if (descriptor == STDIN_FILENO) {
    return {input_.empty() ? -1 : ours_[descriptor].get(), POLLOUT};
  }
  return {resting_[descriptor] ? -1 : ours_[descriptor].get(), POLLIN};
}

bool Streams::feed() {
  const auto written = write(ours_[STDIN_FILENO].get(), input_.data(), input_.size());
  input_.remove_prefix(std::max<ssize_t>(written, 0));
  if ((input_.empty() && !keepInputOpen_) || (written < 0 && errno != EAGAIN)) {
    ours_[STDIN_FILENO] = {};
  }
  return written > 0 && !input_.empty();
}

bool Streams::pump(int descriptor) {
  if (!ours_[descriptor].isOpen()) {
    return false;
  }
  if (descriptor == STDIN_FILENO) {
    return feed();
  }
  std::array<char, 65'536> buffer;
  const auto size = read(ours_[descriptor].get(), buffer.data(), buffer.size());
  if (size == 0) {
    ours_[descriptor] = {};
  }
  resting_[descriptor] = size > 0 && size < smallRead;
  received_[descriptor].append(buffer.data(), std::max<ssize_t>(size, 0));
  dropMiddle(received_[STDERR_FILENO]);
  return size > 0;
}

std::size_t Streams::printedSoFar() {
  while (!overflowed() && pump(STDOUT_FILENO)) {
  }
  return std::min(received_[STDOUT_FILENO].size(), outputLimit_.count);
}

bool Streams::overflowed() const {
  return std::max(received_[STDOUT_FILENO].size(), received_[channelDescriptor].size()) >
         outputLimit_.count;
}

bool Streams::holdsReply() const {
  const auto& channel = received_[channelDescriptor];
  const auto lineEnd = channel.find('\n');
  return lineEnd != std::string::npos &&
         channel.size() - lineEnd > std::strtoull(channel.c_str(), nullptr, 10);
}

void Streams::drainInto(Outcome& outcome) {
  for (int descriptor = STDOUT_FILENO; descriptor < count; ++descriptor) {
    while (pump(descriptor)) {
    }
  }
  if (overflowed()) {
    outcome.ending = Ending::Output;
    // Where it was caught depends on timing; what is reported must not.
    for (const int descriptor : {STDOUT_FILENO, channelDescriptor}) {
      received_[descriptor].resize(std::min(received_[descriptor].size(), outputLimit_.count));
    }
  }
  outcome.out = std::move(received_[STDOUT_FILENO]);
  outcome.err = std::move(received_[STDERR_FILENO]);
  outcome.channel = std::move(received_[channelDescriptor]);
  received_ = {};
}

}  // namespace grader::sandbox
