#include "grader/sandbox/box.hpp"

#include <sys/resource.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <iterator>
#include <system_error>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/sandbox/launch.hpp"
#include "grader/sandbox/probe.hpp"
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

bool isData(const SourceFile& file) {
  return file.name.starts_with(pathIn(dataFolder, ""));
}

bool isHidden(const SourceFile& file) {
  return file.name.starts_with('.') && !file.name.starts_with("./");
}

bool forks(const Request& request) {
  return std::ranges::count(request.command, forkMark) > 0;
}

/// Whether a supervisor that other boxes have had will do. Making one costs as much as ten runs.
bool mayBorrow(Isolation isolation, const Request& request, const std::vector<SourceFile>& files) {
  static const bool tmpCanHoldPrograms = [] {
    struct statvfs tmp{};
    return statvfs("/tmp", &tmp) == 0 && (tmp.f_flag & (ST_NOEXEC | ST_RDONLY)) == 0;
  }();
  // With no isolation, a program could leave files beside its own.
  return tmpCanHoldPrograms && isolation != Isolation::None && !request.resident &&
         (forks(request) || std::ranges::none_of(files, isData));
}

/// A supervisor that serves many boxes gets the data with each request.
Request withData(Request request, const std::vector<SourceFile>& files) {
  std::vector<SourceFile> data;
  for (const auto& file : files) {
    if (isData(file)) {
      data.push_back({file.name.substr(file.name.find('/') + 1), file.bytes});
      checkStaysInside(data.back().name);
    }
  }
  request.files.insert(request.files.begin(), data.begin(), data.end());
  return request;
}

/// What two requests must have in common to be run by one supervisor.
std::string loanKeyOf(const Request& request, const std::vector<SourceFile>& files,
                      const SharedFolders& shared) {
  auto key = std::to_string(request.quota.memory.count);
  const auto add = [&](std::string_view text) { key += fmt::format(" {}:{}", text.size(), text); };
  for (const auto& folder : shared) {
    add(folder->path().native());
  }
  if (const auto mark = std::ranges::find(request.command, forkMark);
      mark != request.command.end()) {
    std::for_each(request.command.begin(), mark, add);
    for (const auto& file : files) {
      if (isHidden(file) && !isData(file)) {
        add(file.name);
        add(file.bytes);
      }
    }
  }
  return key;
}

/// Gives back one that was borrowed, and ends any other.
void dismiss(std::unique_ptr<Process> supervisor, Sandbox& sandbox) {
  if (auto key = supervisor ? supervisor->loanKey() : ""; !key.empty()) {
    sandbox.idleSupervisors().keep(std::move(key), std::move(supervisor));
  }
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

}  // namespace

void checkStaysInside(const std::filesystem::path& name) {
  if (name.is_absolute() || std::ranges::count(name, "..") > 0 || !name.has_filename() ||
      name.filename() == ".") {
    throw DiagnosticError(Message("the file name {} leads out of its folder", name.string()));
  }
}

Box::Box(Sandbox& sandbox, std::vector<SourceFile> files, SharedFolders shared,
         std::shared_ptr<Probe> probe)
    : sandbox_(sandbox),
      files_(std::move(files)),
      shared_(std::move(shared)),
      probe_(std::move(probe)),
      isolation_(sandbox.isolation()) {}

Box::Box(Sandbox& sandbox, std::vector<SourceFile> files, Isolation isolation)
    : sandbox_(sandbox), files_(std::move(files)), isolation_(isolation) {}

Box::~Box() {
  dismiss(std::move(supervisor_), sandbox_);
}

Outcome Box::run(const Request& request) {
  if (!probe_) {
    return runAsAsked(request);
  }
  auto changed = request;
  probe_->before(changed);
  auto outcome = runAsAsked(changed);
  probe_->after(outcome);
  return outcome;
}

Outcome Box::runAsAsked(const Request& request) {
  checkInheritedLimits(request.quota);
  std::ranges::for_each(request.files, checkStaysInside, &SourceFile::name);
  std::ranges::for_each(request.wantedFiles, checkStaysInside);
  const auto turn = sandbox_.takeTurn();
  if (request.typing != Typing::None && !std::exchange(hasTerminal_, true)) {
    dismiss(std::move(supervisor_), sandbox_);
  }
  if (mayBorrow(isolation_, request, files_)) {
    return runUnderIdleSupervisor(request);
  }
  if (!supervisor_ || !supervisor_->loanKey().empty()) {
    dismiss(std::exchange(supervisor_, start(files_)), sandbox_);
  }
  return runUnder(supervisor_, request);
}

Outcome Box::runUnderIdleSupervisor(Request request) {
  const bool replacesFiles = !forks(request) || !std::ranges::all_of(files_, isHidden);
  const auto key = fmt::format("{} {} {} {}", nameOf(isolation_), hasTerminal_, replacesFiles,
                               loanKeyOf(request, files_, shared_));
  if (!supervisor_ || supervisor_->loanKey() != key) {
    dismiss(std::move(supervisor_), sandbox_);
    std::vector<SourceFile> files;
    std::ranges::remove_copy_if(files_, std::back_inserter(files), isData);
    auto borrowed = sandbox_.idleSupervisors().take(key);
    if (!borrowed) {
      borrowed = replacesFiles ? startReusable() : start(files);
      borrowed->lendUnder(key);
    }
    if (replacesFiles) {
      borrowed->replaceFiles(std::move(files));
    }
    supervisor_ = std::move(borrowed);
  }
  return runUnder(supervisor_, withData(std::move(request), files_));
}

std::unique_ptr<Process> Box::start(const std::vector<SourceFile>& files) const {
  auto launch = launchFor(isolation_, sandbox_.settings(), files, shared_);
  if (hasTerminal_) {
    addTerminal(launch);
  }
  return std::make_unique<Process>(launch);
}

std::unique_ptr<Process> Box::startReusable() const {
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
  auto launch = bubblewrapLaunch(SystemView(sandbox_.settings()), {}, shared_, folder);
  if (hasTerminal_) {
    addTerminal(launch);
  }
  return std::make_unique<Process>(launch, std::move(keeper));
}

}  // namespace grader::sandbox
