#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "grader/sandbox/request.hpp"
#include "grader/sandbox/supervisor/processes.hpp"
#include "grader/sandbox/supervisor/streams.hpp"
#include "grader/sandbox/supervisor/terminal.hpp"
#include "grader/sandbox/supervisor/waiting.hpp"

namespace grader::sandbox {

/// Types a request's input, a line each time that the command waits for one. The kernel tells
/// nobody when that is, so it has to look; how often it looks changes nothing but the speed.
class Typist {
 public:
  using Clock = std::chrono::steady_clock;

  Typist(const Request& request, const Terminal& terminal, const Processes& processes,
         Streams& streams);

  /// Looks, and types if it should. False if a dialogue is asked for more than it has.
  bool attend();

  /// How long until the next look is worth its cost.
  Clock::duration rest() const;

  /// How long the command may have been kept waiting by us.
  Clock::duration delay() const { return delay_; }

  std::ptrdiff_t countOfWaits() const { return std::ssize(waits_); }
  std::vector<std::size_t> takeWaits() { return std::move(waits_); }

 private:
  Wait look();
  std::string nextKeys();

  const Terminal& terminal_;
  const Processes& processes_;
  Streams& streams_;
  bool isDialogue_;
  std::string_view untyped_;
  bool isWithinLine_ = false;
  std::size_t endsTyped_ = 0;
  std::vector<std::size_t> waits_;

  std::vector<std::string> procFolders_;
  std::string reader_;  ///< The thread that waited last, and so is likely to be the next.
  Clock::time_point lastSearch_;
  Clock::time_point lastLook_ = Clock::now();
  Clock::time_point lastTyped_ = lastLook_;
  Clock::duration delay_{0};
  Clock::duration leftToOtherWork_{0};
};

}  // namespace grader::sandbox
