#include "grader/sandbox/supervisor/typist.hpp"

#include <algorithm>

#include "grader/sandbox/keyboard_codes.hpp"
#include "grader/sandbox/supervisor/proc_files.hpp"

namespace grader::sandbox {
namespace {

constexpr std::chrono::microseconds shortestRest{20};
constexpr std::chrono::microseconds longestRest{2000};

/// A terminal holds no more of a line than 4,095 bytes.
constexpr std::size_t keysAtOnce = 4000;

/// A program that reads on past this many ends gets them in bulk, and soon meets a limit.
constexpr std::size_t endsOneByOne = 1000;

}  // namespace

Typist::Typist(const Request& request, const Terminal& terminal, const Processes& processes,
               Streams& streams)
    : terminal_(terminal),
      processes_(processes),
      streams_(streams),
      isDialogue_(request.typing == Typing::Dialogue),
      untyped_(request.input) {
  std::ranges::for_each(processes.procFolders(), checkWaitsCanBeSeen);
}

bool Typist::attend() {
  const auto now = Clock::now();
  const auto sinceLastLook = now - std::exchange(lastLook_, now);
  const auto wait = look();
  if (wait == Wait::No) {
    return true;
  }
  delay_ += sinceLastLook;
  // Other work comes first, unless it turns out to have no end, as with a clock that ticks.
  if (leftToOtherWork_ <= longestPause) {
    if (wait == Wait::AmongOtherWork) {
      leftToOtherWork_ += sinceLastLook;
      return true;
    }
    leftToOtherWork_ = {};
  }
  if (!isWithinLine_ && endsTyped_ < endsOneByOne) {
    waits_.push_back(streams_.printedSoFar());
  }
  if (isDialogue_ && untyped_.empty()) {
    return false;
  }
  terminal_.type(nextKeys());
  lastTyped_ = Clock::now();
  return true;
}

Typist::Clock::duration Typist::rest() const {
  return std::clamp<Clock::duration>((Clock::now() - lastTyped_) / 8, shortestRest, longestRest);
}

Wait Typist::look() {
  if (terminal_.holdsUnreadInput()) {
    return Wait::No;
  }
  auto found = reader_.empty() ? Wait::No : waitOf(reader_, procFolders_, terminal_);
  if (found == Wait::Yes || lastLook_ < lastSearch_ + longestRest / 2) {
    return found;
  }
  lastSearch_ = lastLook_;
  procFolders_ = processes_.procFolders();
  for (const auto& process : procFolders_) {
    for (const auto& thread : numberedEntries(process + "/task")) {
      if (const auto wait = waitOf(thread, procFolders_, terminal_); wait > found) {
        found = wait;
        reader_ = thread;
      }
    }
  }
  return found;
}

std::string Typist::nextKeys() {
  std::string keys;
  if (untyped_.empty()) {
    return keys.append(++endsTyped_ > endsOneByOne ? keysAtOnce : 1, handOverKey);
  }
  while (!untyped_.empty() && !keys.ends_with('\n') && keys.size() < keysAtOnce) {
    if (untyped_.front() == handOverKey || untyped_.front() == literalKey) {
      keys += literalKey;
    }
    keys += untyped_.front();
    untyped_.remove_prefix(1);
  }
  isWithinLine_ = !keys.ends_with('\n') && !untyped_.empty();
  return keys.ends_with('\n') ? keys : keys + handOverKey;
}

}  // namespace grader::sandbox
