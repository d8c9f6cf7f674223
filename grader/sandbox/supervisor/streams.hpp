#pragma once

#include <poll.h>

#include <array>
#include <bitset>
#include <string>
#include <string_view>

#include "grader/sandbox/descriptor.hpp"
#include "grader/sandbox/request.hpp"
#include "grader/sandbox/supervisor/spawn.hpp"
#include "grader/sandbox/supervisor/terminal.hpp"

namespace grader::sandbox {

/// The pipes of one run: stdin, stdout, stderr and the channel. The supervisor never blocks on
/// them.
class Streams {
 public:
  static constexpr int count = channelDescriptor + 1;

  Streams(Bytes outputLimit, bool keepInputOpen);

  /// Before the program starts: its stdin becomes a file that it can rewind, as with `< input`.
  void readFrom(std::string_view input);

  /// Or its stdin and stdout become the terminal, and perhaps its stderr too.
  void useTerminal(const Terminal& terminal, bool forErrorsToo);

  /// `input` must stay until it has been pumped through, or the run is over.
  void send(std::string_view input);

  ProgramEnds programEnds() const;
  void closeProgramEnds() { theirs_ = {}; }

  pollfd watch(int descriptor) const;

  /// An output that has just given a few bytes goes unwatched for a moment. Waking for every small
  /// write would cost more than the program does.
  bool isTrickling() const { return resting_.any(); }
  void stopResting() { resting_.reset(); }

  /// Moves what can be moved without waiting. Returns whether there may be more.
  bool pump(int descriptor);

  /// The bytes written to stdout, to the last one.
  std::size_t printedSoFar();

  bool overflowed() const;

  /// Whether the channel holds a line with a length, and that many bytes.
  bool holdsReply() const;

  std::string_view channel() const { return received_[channelDescriptor]; }

  /// Takes all that has been written so far.
  void drainInto(Outcome& outcome);

 private:
  bool feed();

  std::string_view input_;
  Bytes outputLimit_;
  bool keepInputOpen_;
  std::array<Descriptor, count> ours_;
  std::array<Descriptor, count> theirs_;
  std::array<std::string, count> received_;
  std::bitset<count> resting_;
};

}  // namespace grader::sandbox
