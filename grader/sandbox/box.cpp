#include "grader/sandbox/box.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <system_error>
#include <tuple>
#include <utility>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/process.hpp"
#include "grader/sandbox/protocol.hpp"

namespace grader::sandbox {

namespace {

void checkStaysInside(const std::filesystem::path& name) {
  if (name.is_absolute() || std::ranges::count(name, "..") > 0 || !name.has_filename() ||
      name.filename() == ".") {
    throw DiagnosticError(Message("the file name {} leads out of its folder", name.string()));
  }
}

/// A box cannot get past the hard limits that the grader was started with, and a program that met
/// one would seem to have crashed.
void checkInheritedLimits(const Quota& quota) {
  constexpr auto addressesOfARuntime = mebibytes(8192);
  const auto addresses = (quota.memory + addressesOfARuntime).count;
  for (const auto& [resource, flag, needed] :
       {std::tuple<int, const char*, std::uint64_t>{RLIMIT_STACK, "s", quota.memory.count},
        {RLIMIT_FSIZE, "f", scratchSize.count},
        {RLIMIT_AS, "v", addresses},
        {RLIMIT_DATA, "d", addresses},
        {RLIMIT_CPU, "t", quota.cpu / std::chrono::seconds(1) + 2},
        {RLIMIT_NOFILE, "n", 128},
        {RLIMIT_NPROC, "u", 8 * maxTasks}}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_max < needed) {
      throw DiagnosticError(
          Message("the shell's `ulimit -{}` is lower than a solution may need; grade from a shell "
                  "without that limit",
                  flag));
    }
  }
}

Launch launchFor(Isolation isolation, const Settings& settings,
                 const std::vector<SourceFile>& files, const SharedFolders& shared) {
  for (const auto& file : files) {
    checkStaysInside(file.name);
  }
  if (isolation == Isolation::None) {
    return bareLaunch(files, shared);
  }
  const SystemView view(settings);
  return isolation == Isolation::Landlock ? landlockLaunch(view, files, shared)
                                          : bubblewrapLaunch(view, files, shared);
}

}  // namespace

Box::Box(Sandbox& sandbox, std::vector<SourceFile> files, SharedFolders shared)
    : sandbox_(sandbox),
      files_(std::move(files)),
      shared_(std::move(shared)),
      isolation_(sandbox.isolation()) {}

Box::Box(Sandbox& sandbox, std::vector<SourceFile> files, Isolation isolation)
    : sandbox_(sandbox), files_(std::move(files)), isolation_(isolation) {}

Box::~Box() = default;

Outcome Box::run(const Request& request) {
  checkInheritedLimits(request.quota);
  std::ranges::for_each(request.files, checkStaysInside, &SourceFile::name);
  std::ranges::for_each(request.wantedFiles, checkStaysInside);
  const auto turn = sandbox_.takeTurn();
  if (request.typing != Typing::None && !std::exchange(hasTerminal_, true)) {
    supervisor_.reset();
  }
  if (!supervisor_) {
    auto launch = launchFor(isolation_, sandbox_.settings(), files_, shared_);
    if (hasTerminal_) {
      addTerminal(launch);
    }
    supervisor_ = std::make_unique<Process>(launch);
  }
  const int socket = supervisor_->socket();
  auto reply = send(socket, request) ? receiveReply(socket) : std::nullopt;
  if (!reply) {
    const auto log = std::exchange(supervisor_, nullptr)->finish();
    throw DiagnosticError(Message("the sandbox failed: {}", trimmed(log)));
  }
  // A new box takes a few milliseconds, and cannot be fooled as a clean-up can.
  if (reply->leftTraces) {
    supervisor_.reset();
  }
  if (reply->outcome.ending == Ending::NotStarted) {
    throw DiagnosticError(Message("cannot start {}: {}", request.command.front(),
                                  std::generic_category().message(reply->outcome.code)));
  }
  return std::move(reply->outcome);
}

}  // namespace grader::sandbox
