#include "grader/sandbox/box.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <span>
#include <system_error>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/process.hpp"

namespace grader::sandbox {

namespace {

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
  if (isolation == Isolation::None) {
    return bareLaunch(files, shared);
  }
  const SystemView view(settings);
  return isolation == Isolation::Landlock ? landlockLaunch(view, files, shared)
                                          : bubblewrapLaunch(view, files, shared);
}

/// Leaves `supervisor` null if it is no longer fit.
Outcome runUnder(std::unique_ptr<Process>& supervisor, const Request& request) {
  auto running = std::move(supervisor);
  auto [outcome, leftTraces] = running->ask(request);
  if (!leftTraces) {
    supervisor = std::move(running);
  }
  if (outcome.ending == Ending::NotStarted) {
    throw DiagnosticError(Message("cannot start {}: {}", request.command.front(),
                                  std::generic_category().message(outcome.code)));
  }
  return std::move(outcome);
}

/// What two requests must have in common to be run by one supervisor.
std::string keyOf(const Request& request, const std::vector<SourceFile>& files,
                  const SharedFolders& shared) {
  auto key = fmt::format("{} {}", request.isTool, request.quota.memory.count);
  const auto add = [&](std::string_view text) { key += fmt::format(" {}:{}", text.size(), text); };
  if (const auto mark = std::ranges::find_if(request.command, isForkMark);
      mark != request.command.end()) {
    std::for_each(request.command.begin(), mark, add);
  }
  for (const auto& folder : shared) {
    add(folder->path().native());
  }
  for (const auto& [name, bytes] : request.isTool ? std::span<const SourceFile>() : files) {
    add(name);
    add(bytes);
  }
  return key;
}

}  // namespace

void checkStaysInside(const std::filesystem::path& name) {
  if (name.is_absolute() || std::ranges::count(name, "..") > 0 || !name.has_filename() ||
      name.filename() == ".") {
    throw DiagnosticError(Message("the file name {} leads out of its folder", name.string()));
  }
}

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
  if (request.isTool || std::ranges::count(request.command, sharedForkMark) > 0) {
    return runUnderIdleSupervisor(request);
  }
  if (!supervisor_) {
    supervisor_ = start(files_);
  }
  return runUnder(supervisor_, request);
}

std::unique_ptr<Process> Box::start(const std::vector<SourceFile>& files) const {
  auto launch = launchFor(isolation_, sandbox_.settings(), files, shared_);
  if (hasTerminal_) {
    addTerminal(launch);
  }
  return std::make_unique<Process>(launch);
}

std::unique_ptr<Process> Box::startForTools() const {
  if (isolation_ != Isolation::Bubblewrap) {
    return start({});
  }
  // Nothing inside can write to the files folder, so a supervisor outside does.
  std::vector<SourceFile> mountPoints;
  for (const auto& folder : shared_) {
    mountPoints.push_back({folder->name() + "/covered", ""});
  }
  auto keeper = std::make_unique<Process>(bareLaunch(mountPoints, {}));
  const auto folder = keeper->replaceFiles({});
  return std::make_unique<Process>(
      bubblewrapLaunch(SystemView(sandbox_.settings()), {}, shared_, folder), std::move(keeper));
}

Outcome Box::runUnderIdleSupervisor(Request request) {
  std::vector<SourceFile> fixed;
  std::vector<SourceFile> data;
  const auto dataPrefix = pathIn(dataFolder, "");
  for (const auto& [name, bytes] : files_) {
    if (name.starts_with(dataPrefix)) {
      data.push_back({name.substr(dataPrefix.size()), bytes});
      checkStaysInside(data.back().name);
    } else {
      fixed.push_back({name, bytes});
    }
  }
  request.files.insert(request.files.begin(), data.begin(), data.end());

  auto key =
      fmt::format("{} {} {}", nameOf(isolation_), hasTerminal_, keyOf(request, fixed, shared_));
  auto supervisor = sandbox_.idleSupervisors().take(key);
  if (!supervisor) {
    supervisor = request.isTool ? startForTools() : start(fixed);
  }
  if (request.isTool) {
    supervisor->replaceFiles(std::move(fixed));
  }
  auto outcome = runUnder(supervisor, request);
  if (supervisor && outcome.ending != Ending::Replied) {
    sandbox_.idleSupervisors().keep(std::move(key), std::move(supervisor));
  }
  return outcome;
}

}  // namespace grader::sandbox
