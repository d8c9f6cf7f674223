#include "grader/languages/native/memory_watch.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/plan.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

using native::Watch;

sandbox::Quota roomy(sandbox::Quota quota) {
  quota.cpu = 20 * quota.cpu + Duration(10'000);
  quota.wall = std::max(2 * quota.cpu, quota.wall);
  quota.memory = {3 * quota.memory.count + mebibytes(512).count};
  return quota;
}

std::string memoryReportPath() {
  return sandbox::pathIn(sandbox::scratchFolder, ".memory-report");
}

std::vector<std::string> valgrindCommand(const MemoryChecks& checks, Bytes memory) {
  const auto yesIf = [](bool wanted) { return wanted ? "yes" : "no"; };
  return {"valgrind",
          "--vgdb=no",
          "--xml=yes",
          "--xml-fd=9",
          "--command-line-only=yes",  // Not a student's `.valgrindrc`.
          "--read-inline-info=no",
          "--num-callers=40",
          "--redzone-size=128",  // Or a short overflow would ruin valgrind's own records.
          fmt::format("--main-stacksize={}", memory.count),
          fmt::format("--max-stackframe={}", memory.count),
          fmt::format("--undef-value-errors={}", yesIf(checks.uninitialised)),
          fmt::format("--track-origins={}", yesIf(checks.uninitialised)),
          "--expensive-definedness-checks=yes",
          checks.leaks ? "--show-leak-kinds=definite" : "--show-leak-kinds=none"};
}

/// Both tools write to descriptor 9, where each process adds to what is there.
std::vector<std::string> watchedCommand(Watch watch, const MemoryChecks& checks, Bytes memory) {
  std::vector<std::string> command{"sh", "-c", R"(exec "$@" 9>>"$0")", memoryReportPath()};
  if (watch == Watch::Valgrind) {
    native::extend(command, valgrindCommand(checks, memory));
  } else {
    native::extend(command, {"env",
                             "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0:"
                             "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                             "detect_odr_violation=0:allocator_may_return_null=1:"
                             "malloc_fill_byte=0:detect_stack_use_after_return=1"});
  }
  command.push_back(sandbox::pathIn(sandbox::filesFolder, native::watchedProgram(watch)));
  return command;
}

}  // namespace

MemoryWatch::MemoryWatch(const Problem& problem, const Solution& solution,
                         const Executable& executable, sandbox::Sandbox& sandbox)
    : checks_(problem.memoryChecks), watches_(native::watchesFor(checks_)) {
  std::erase_if(watches_, [&](Watch watch) {
    return std::ranges::count(executable.files, native::watchedProgram(watch), &SourceFile::name) ==
           0;
  });
  if (!isOn()) {
    return;
  }
  if (watches_.back() == Watch::Valgrind && !sandbox::findCommand("valgrind")) {
    throw DiagnosticError(
        Message("the memory checks need valgrind, which this machine lacks; install it and grade "
                "again"));
  }
  for (auto file : providedSources(problem, *solution.language)) {
    sources_.push_back({std::string(native::providedFolder) + file.name, std::move(file.bytes)});
  }
  for (const auto* files : {&solution.files, &solution.spare}) {
    std::ranges::move(decodedSources(*files, *solution.language), std::back_inserter(sources_));
  }
  box_.emplace(sandbox, executable.files, executable.shared);
}

MemoryWatch::Watched MemoryWatch::run(Watch watch, sandbox::Request request) {
  request.quota = roomy(request.quota);
  request.collect = memoryReportPath();
  request.endMarker.clear();  // Leaks are only looked for at the very end.
  auto& command = request.command;
  const auto program =
      std::ranges::find(command, sandbox::pathIn(sandbox::filesFolder, ".program"));
  if (program == command.end() || !box_) {
    throw std::logic_error("there is no program to watch");
  }
  const auto start = watchedCommand(watch, checks_, request.quota.memory);
  command.insert(command.erase(program), start.begin(), start.end());

  using sandbox::Ending;
  const auto outcome = box_->run(request);
  Watched watched{
      .findings = native::findingsIn(outcome.collected, checks_),
      .reachedEnd = outcome.ending == Ending::Exited || outcome.ending == Ending::Waiting};
  // That is how valgrind starts to say that it has given up. On a terminal, it says so in `out`.
  const auto& said = request.typing == sandbox::Typing::Dialogue ? outcome.out : outcome.err;
  if (watched.findings.empty() || contains(said, "\nvalgrind: ")) {
    watched.toolsFailure = {Message("the memory checks could not be run"), {}, excerpt(said)};
  }
  watched.findings.resize(std::max<std::size_t>(watched.findings.size(), 1));
  return watched;
}

void MemoryWatch::acceptAsClean(const Watched& watched) {
  if (watched.toolsFailure) {
    throw DiagnosticError(*watched.toolsFailure);
  }
  wasCutShort_ = wasCutShort_ || !watched.reachedEnd;
}

/// With the student's line, or else a provided file's, but never a test's.
Fault MemoryWatch::faultFrom(native::MemoryFinding finding) const {
  const native::Plan sources{.files = sources_};
  auto& places = finding.places;
  std::erase_if(places, [&](const Place& place) { return sources.lineAt(place).empty(); });
  std::ranges::stable_partition(places, native::isStudents, &Place::file);
  Fault fault{.verdict = Verdict::RuntimeError, .cause = std::move(finding.cause)};
  if (!places.empty()) {
    fault.place = places.front();
    fault.place.sourceLine = excerpt(sources.lineAt(fault.place));
  }
  return fault;
}

std::optional<Fault> MemoryWatch::faultIn(const sandbox::Request& request, bool hasFailed) {
  for (const auto watch : watches_) {
    if (hasFailed && watch == Watch::Valgrind && !checks_.uninitialised) {
      continue;
    }
    const auto watched = run(watch, request);
    if (const auto& finding = watched.findings.front();
        finding && !(hasFailed && finding->isLeak)) {
      return faultFrom(*finding);
    }
    if (!hasFailed) {
      acceptAsClean(watched);
    }
  }
  return std::nullopt;
}

bool MemoryWatch::blame(std::optional<Fault>& fault, const Watched& watched,
                        const std::optional<native::MemoryFinding>& own) {
  const auto& before = watched.findings.front();
  const auto finding = before && !before->isLeak ? before : own;
  if (finding && !(finding->isLeak && fault)) {
    fault = faultFrom(*finding);
    return true;
  }
  if (!fault) {
    acceptAsClean(watched);
  }
  return false;
}

void MemoryWatch::review(sandbox::Request request, std::span<Attempt> attempts,
                         const std::function<std::string_view(std::size_t)>& inputFor) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (const auto& fault = attempts[i].fault; !fault || fault->verdict == Verdict::RuntimeError) {
      open.push_back(i);
    }
  }
  for (const auto watch : watches_) {
    std::vector<std::size_t> clean;
    for (std::span left = open; !left.empty();) {
      request.input.clear();
      for (const auto i : left) {
        request.input += inputFor(i);
      }
      auto watched = run(watch, request);
      // The first part is what came before any call, such as the constructors of globals. A call
      // that met the limits in company starts the next run.
      auto& findings = watched.findings;
      const bool dropsLast = !watched.reachedEnd && findings.size() > 2;
      findings.resize(
          std::clamp<std::size_t>(findings.size() - (dropsLast ? 1 : 0), 2, left.size() + 1));
      watched.reachedEnd = watched.reachedEnd || dropsLast;
      for (const auto& own : std::span(findings).subspan(1)) {
        if (!blame(attempts[left.front()].fault, watched, own)) {
          clean.push_back(left.front());
        }
        left = left.subspan(1);
      }
    }
    open = std::move(clean);
  }
}

Observations MemoryWatch::withWarning(Observations observed) const {
  if (wasCutShort_) {
    observed.warnings.push_back({Message(
        "some cases were too long to check their use of memory to the end; this costs no points")});
  }
  return observed;
}

Duration MemoryWatch::cost() const {
  Duration cost{0};
  for (const auto watch : watches_) {
    cost += Duration(watch == Watch::Valgrind ? 600 : 20);
  }
  return cost;
}

}  // namespace grader
