#include "grader/sandbox/supervisor/run.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <stdexcept>

#include "grader/sandbox/supervisor/spawn.hpp"

namespace grader::sandbox {
namespace {

constexpr Duration inspectionInterval{5};
/// Each look costs a compiler some of its speed, and its limits are far off.
constexpr Duration toolInspectionInterval{40};
constexpr Duration trickleRest{1};

/// What a command may spend on going to sleep for a line and waking up, which a file would spare
/// it.
constexpr std::chrono::microseconds costOfLine{50};

/// However busy the machine, a run ends after this many times its wall limit.
constexpr int maxWallStretch = 50;

}  // namespace

Outcome Commands::run(const Request& request) {
  peakMemory_ = {};
  costOfTyping_ = {};
  before_ = streams_ ? processes_.usage(processes_.procFolders(), request.quota.memory) : Usage();
  if (const int error = streams_ ? 0 : start(request); error != 0) {
    processes_.endAll();
    streams_.reset();
    return {.ending = Ending::NotStarted, .code = error};
  }
  if (request.typing != Typing::None) {
    typist_.emplace(request, workspace_.terminal(), processes_, *streams_);
  }
  streams_->send(request.input);
  auto outcome = follow(request);
  if (typist_) {
    outcome.waits = typist_->takeWaits();
    typist_.reset();
  }
  if (outcome.ending == Ending::Replied) {
    streams_->drainInto(outcome);
    return outcome;
  }

  // A program that ends between two inspections is held to the same limits.
  const auto used = processes_.endAll();
  outcome.cpu = used.cpu - before_.cpu;
  outcome.memory = std::max(peakMemory_, used.memory);
  if (outcome.memory > request.quota.memory) {
    outcome.ending = Ending::Memory;
  } else if (workspace_.isOverfull({})) {
    outcome.ending = Ending::Disk;
  } else if (outcome.cpu > request.quota.cpu + costOfTyping_ && outcome.ending != Ending::Tasks) {
    outcome.ending = Ending::CpuTime;
  }
  streams_->drainInto(outcome);
  streams_.reset();
  return outcome;
}

int Commands::start(const Request& request) {
  streams_ = std::make_unique<Streams>(request.quota.output, request.resident);
  if (request.typing != Typing::None) {
    streams_->useTerminal(workspace_.terminal(), request.typing == Typing::Dialogue);
  } else if (!request.resident && request.endMarker.empty()) {
    // A harness keeps a pipe: a call that it forks would move a file's position by exiting.
    streams_->readFrom(request.input);
  }
  // In this order, so that an interpreter that is to be kept starts among no solution's files.
  auto forked = warm_.fork(request, streams_->programEnds());
  workspace_.fillScratch(request.files);
  const auto [pid, error] = forked
                                ? Spawned{forked->pid}
                                : spawn(request, streams_->programEnds(), workspace_.confinement());
  processes_.follow(pid);
  if (forked) {
    forked->release(request);
  }
  streams_->closeProgramEnds();
  return error;
}

Outcome Commands::follow(const Request& request) {
  const auto began = Clock::now();
  const auto interval = request.isTool ? toolInspectionInterval : inspectionInterval;
  for (auto lastInspection = began;;) {
    if (const auto status = awaitEvents(interval) ? processes_.reap() : std::nullopt) {
      return WIFEXITED(*status) ? Outcome{Ending::Exited, WEXITSTATUS(*status)}
                                : Outcome{Ending::Signalled, WTERMSIG(*status)};
    }
    if (streams_->overflowed()) {
      return {Ending::Output};
    }
    if (request.resident && streams_->holdsReply()) {
      return {Ending::Replied};
    }
    if (!request.endMarker.empty() && streams_->channel().ends_with(request.endMarker)) {
      return {Ending::Exited};
    }
    const auto now = Clock::now();
    if (typist_ && !typist_->attend()) {
      return {Ending::Waiting};
    }
    costOfTyping_ = costOfLine * (typist_ ? typist_->countOfWaits() : 0);
    if (now >= lastInspection + interval) {
      const auto delay = typist_ ? typist_->delay() : Clock::duration();
      if (const auto ending = inspect(request.quota, now - began - delay)) {
        return {*ending};
      }
      lastInspection = Clock::now();
    }
  }
}

bool Commands::awaitEvents(Duration longest) {
  constexpr int children = Streams::count;
  constexpr int grader = children + 1;
  std::array<pollfd, grader + 1> watched{};
  for (int descriptor = 0; descriptor < Streams::count; ++descriptor) {
    watched[descriptor] = streams_->watch(descriptor);
  }
  watched[children] = {processes_.events(), POLLIN};
  watched[grader] = {STDIN_FILENO, POLLRDHUP};
  std::chrono::nanoseconds rest = streams_->isTrickling() ? trickleRest : longest;
  if (typist_) {
    rest = std::min(rest, typist_->rest());
  }
  const timespec timeout{0, rest.count()};
  ppoll(watched.data(), watched.size(), &timeout, nullptr);
  streams_->stopResting();
  if (watched[grader].revents != 0) {
    throw std::runtime_error("the grader has gone");
  }
  for (int descriptor = 0; descriptor < Streams::count; ++descriptor) {
    if (watched[descriptor].revents != 0) {
      streams_->pump(descriptor);
    }
  }
  return watched[children].revents != 0;
}

std::optional<Ending> Commands::inspect(const Quota& quota, Clock::duration elapsed) {
  const auto processes = processes_.procFolders();
  const auto usage = processes_.usage(processes, quota.memory);
  peakMemory_ = std::max(peakMemory_, usage.memory);
  if (usage.memory > quota.memory) {
    return Ending::Memory;
  }
  if (usage.cpu - before_.cpu > quota.cpu + costOfTyping_) {
    return Ending::CpuTime;
  }
  if (usage.tasks > maxTasks) {
    return Ending::Tasks;
  }
  if (workspace_.isOverfull(processes)) {
    return Ending::Disk;
  }
  const bool overdue = elapsed > quota.wall && (elapsed - processes_.longestWait() > quota.wall ||
                                                elapsed > quota.wall * maxWallStretch);
  return overdue ? std::optional(Ending::WallTime) : std::nullopt;
}

}  // namespace grader::sandbox
