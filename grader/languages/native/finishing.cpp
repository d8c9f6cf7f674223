// The second half of Builder: from the last build to a program with its warnings, or a refusal.

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/allowances.hpp"
#include "grader/languages/native/builder.hpp"
#include "grader/languages/native/provided.hpp"
#include "grader/languages/native/undefined_behaviour.hpp"

namespace grader::native {

/// A teacher's command does not ask for the warning about `main`, so ours is asked.
CompilerLog Builder::warningsOf(const Build& build) {
  if (isOurCommand_ || dialect_.isCpp || !sandbox::findCommand(dialect_.compile.front())) {
    return build.log;
  }
  std::string said = build.outcome.err;
  for (const auto& unit : build.plan.units) {
    said += isStudents(unit) ? inspect(build.plan, unit, {"-fsyntax-only"}).err : "";
  }
  return CompilerLog(said);
}

void Builder::rebuildIf(Build& build, const std::function<bool(Plan&)>& edit) {
  if (auto plan = build.plan; isOurCommand_ && edit(plan)) {
    if (auto rebuilt = compiler_.build(std::move(plan)); rebuilt.succeeded()) {
      build = std::move(rebuilt);
    }
  }
}

/// Whether the student's `main` is linked but never runs.
bool Builder::mainIsLeftover(Plan plan) {
  return std::exchange(plan.firstMainWins, false) &&
         contains(compiler_.build(std::move(plan)).outcome.err, recipe_.twoPrograms);
}

std::vector<SourceFile> Builder::watchedPrograms(const Plan& plan) {
  std::vector<SourceFile> programs;
  for (const auto watch : watchesFor(problem_.memoryChecks)) {
    auto watched = plan;
    watched.watch = watch;
    if (watch == Watch::Sanitizer) {
      // A vector's spare room can only be marked if all the code that uses it does so.
      if (plan.libraries.empty()) {
        watched.options.emplace_back("-D_GLIBCXX_SANITIZE_VECTOR");
      }
      watched.options.emplace_back("-fno-common");  // Or C's globals would have no guards.
    }
    auto build = compiler_.build(watched);
    if (!build.succeeded() && std::erase(watched.options, "-fno-common") > 0) {
      build = compiler_.build(watched);
    }
    if (!build.succeeded()) {
      throw DiagnosticError({Message("the program could not be built for its memory checks"),
                             {},
                             excerpt(build.log.shown)});
    }
    programs.push_back({watchedProgram(watch), std::move(build.outcome.collected)});
  }
  return programs;
}

void Builder::refuse(Build build) {
  throwIfTeachersFault(build, dialect_, compiler_);
  if (doubtAboutSpare_ && build.lacksSymbols()) {
    throw DiagnosticError(*doubtAboutSpare_);
  }
  if (!build.plan.partialHeader.empty() &&
      (build.lacksSymbols() ||
       (!build.log.errors.empty() && build.log.errors.front().isAboutUnknownName()))) {
    throw DiagnosticError({Message("the program may need more of {} than this machine has; try it "
                                   "on Windows and set its score",
                                   build.plan.partialHeader),
                           {},
                           excerpt(build.log.shown)});
  }
  build.outcome.err = build.log.shown;
  Toolchain::executableFrom(std::move(build.outcome), problem_, build.plan.files, recipe_);
  throw std::logic_error("a failed build was not refused");
}

Executable Builder::finish(Build build) {
  if (!build.succeeded()) {
    refuse(std::move(build));
  }
  const auto log = warningsOf(build);
  auto warnings = chanceWarnings(log, build.plan);
  rebuildIf(build, [&](Plan& plan) { return translateFormats(plan, build.log); });
  // Not for a harness, where an empty function would earn the cases that expect 0.
  if (dialect_.isCpp && std::ranges::none_of(build.plan.units, isOurs)) {
    rebuildIf(build, [&](Plan& plan) { return supplyReturns(plan, build.log); });
  }
  const auto watched =
      build.plan.units.empty() ? std::vector<SourceFile>() : watchedPrograms(build.plan);
  rebuildIf(build, [&](Plan& plan) {
    return leaveLargeArraysAlone(plan, build.log, problem_.limits.memory, dialect_.isCpp);
  });
  auto executable =
      Toolchain::executableFrom(std::move(build.outcome), problem_, build.plan.files, recipe_);
  executable.files.insert(executable.files.end(), watched.begin(), watched.end());
  const bool isVoid = build.plan.hasVoidMain || mainIsVoid(log);
  executable.exitCodeIsChance = (isVoid || mainReturnsNothing(log)) && !mainIsLeftover(build.plan);
  if (executable.exitCodeIsChance && isVoid) {
    warnings.insert(warnings.begin(),
                    {Message("main should return int, not void; this costs no points")});
  } else if (executable.exitCodeIsChance) {
    warnings.push_back({Message("main has a return with no value; this costs no points")});
  }
  executable.warnings = std::move(warnings);
  for (const auto& file : solution_.spare) {
    if (build.plan.find(file.name) != nullptr) {
      executable.spareUsed.push_back(file.name);
    }
  }
  return executable;
}

}  // namespace grader::native
