#include "grader/languages/native/builder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/embedded.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/allowances.hpp"
#include "grader/languages/native/headers.hpp"
#include "grader/languages/native/inspection.hpp"
#include "grader/languages/native/libraries.hpp"
#include "grader/languages/native/undefined_behaviour.hpp"
#include "grader/languages/sources.hpp"

namespace grader::native {
namespace {

constexpr const char* heapHeader = ".grader/zeroed_heap.h";

/// One program gets one verdict, and that of the unoptimised build which its author tried.
std::vector<std::string> predictableOptions() {
  return {"-ftrivial-auto-var-init=zero",
          "-fwrapv",
          "-fno-strict-aliasing",
          "-fno-aggressive-loop-optimizations",
          "-no-pie",
          "-Wl,--wrap=malloc",
          "-Wformat",
          "-Wvla",
          "-Wuninitialized",
          "-Wmaybe-uninitialized",
          fmt::format("-Wlarger-than={}", largeArray.count)};
}

void extend(std::vector<std::string>& list, const std::vector<std::string>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

bool isStudentsUnit(const std::string& unit) {
  return !isOurs(unit);
}

/// A slip that no compiler forgives, and so is not worth another try.
bool isSlip(const Remark& error) {
  return error.text.starts_with("expected '") || error.text.starts_with("stray ") ||
         error.text.starts_with("missing terminating") || contains(error.text, "not declared") ||
         contains(error.text, "No such file");
}

bool missesTheSameHeader(const CompilerLog& before, const CompilerLog& after) {
  return std::ranges::equal(before.errors, after.errors, [](const Remark& a, const Remark& b) {
    return a.place.file == b.place.file && a.place.line == b.place.line &&
           a.text.ends_with("or directory") == b.text.ends_with("or directory");
  });
}

bool failedInLinker(const Build& build) {
  return !build.log.undefined.empty();
}

}  // namespace

Builder::Builder(const Problem& problem, const Solution& solution, const Language& recipe,
                 const Dialect& dialect, Toolchain& toolchain)
    : problem_(problem),
      solution_(solution),
      recipe_(recipe),
      dialect_(dialect),
      toolchain_(toolchain),
      isOurCommand_(recipe.compile == dialect.compile),
      ourOptions_(predictableOptions()) {
  extend(ourOptions_, dialect.options);
}

Plan Builder::firstPlan() const {
  return {.files = solution_.files, .units = compilationUnits(solution_.files, recipe_)};
}

/// Also brings the plan's own headers up to date.
std::vector<std::string> Builder::optionsFor(Plan& plan) const {
  const auto allowances = allowancesHeader(plan);
  plan.put(allowances);
  std::vector<std::string> options;
  if (isOurCommand_) {
    plan.put({heapHeader, std::string(embeddedFile("languages/native/zeroed_heap.h"))});
    options = ourOptions_;
    extend(options, {"-include", heapHeader, "-include", allowances.name});
  }
  extend(options, plan.options);
  return options;
}

Build Builder::tryOnce(Plan plan) {
  if (--triesLeft_ < 0) {
    throw DiagnosticError(
        Message("too many files could belong to the program; remove the drafts and grade again"));
  }
  auto recipe = recipe_;
  extend(recipe.compile, optionsFor(plan));
  auto outcome = toolchain_.runCompiler(problem_, plan.files, plan.units, recipe);
  if (outcome.ending == sandbox::Ending::Disk && isOurCommand_) {
    outcome = linkInSteps(plan, recipe);
  }
  CompilerLog log(outcome.err);
  const auto isUnknown = [&](const std::string& option) {
    return std::ranges::count(log.unknownOptions, option) > 0;
  };
  if (std::erase_if(ourOptions_, isUnknown) > 0) {
    return tryOnce(std::move(plan));
  }
  return {std::move(plan), std::move(outcome), std::move(log)};
}

/// For a program so big that scratch space cannot hold both it and its objects.
sandbox::Outcome Builder::linkInSteps(const Plan& plan, Language recipe) {
  std::vector<SourceFile> objects;
  std::vector<std::string> names;
  std::string said;
  recipe.compile.emplace_back("-c");
  for (const auto& unit : plan.units) {
    auto outcome = toolchain_.runCompiler(problem_, plan.files, {unit}, recipe);
    if (!outcome.succeeded()) {
      return outcome;
    }
    said += outcome.err;
    names.push_back(fmt::format("{}.o", names.size()));
    objects.push_back({names.back(), std::move(outcome.collected)});
  }
  recipe.compile.pop_back();
  *std::next(std::ranges::find(recipe.compile, "-x")) = "none";
  auto outcome = toolchain_.runCompiler(problem_, objects, names, recipe);
  outcome.err.insert(0, said);
  return outcome;
}

sandbox::Outcome Builder::inspect(Plan plan, const std::string& unit,
                                  const std::vector<std::string>& options,
                                  const std::vector<std::string>& prefix) {
  auto command = prefix;
  extend(command, {dialect_.compile[0], dialect_.compile[1], "-o", Toolchain::productPath()});
  if (!isOurCommand_) {
    extend(command, dialect_.options);
    std::ranges::copy_if(recipe_.compile, std::back_inserter(command), [](const auto& option) {
      return option.starts_with("-std=") ||
             (option.size() > 2 && (option.starts_with("-I") || option.starts_with("-D")));
    });
  }
  extend(command, optionsFor(plan));
  extend(command, options);
  extend(command, {"-x", dialect_.isCpp ? "c++" : "c", asArgument(unit)});
  return toolchain_.runTool(command, plan.files);
}

Build Builder::trySupplying(Plan plan) {
  auto build = tryOnce(plan);
  while (!build.succeeded()) {
    if (findHeaders(plan, build.log, solution_.spare)) {
      auto next = tryOnce(plan);
      if (missesTheSameHeader(build.log, next.log)) {
        break;  // The error is to show the line as the student wrote it.
      }
      build = std::move(next);
      continue;
    }
    auto linked = linkOtherFiles(build);
    if ((linked && linked->succeeded()) ||
        !(grantAllowances(plan, build.log) || (isOurCommand_ && linkLibraries(plan, build.log)))) {
      return linked ? std::move(*linked) : build;
    }
    build = tryOnce(plan);
  }
  return build;
}

/// Empty if it does not compile.
const std::set<std::string>& Builder::symbolsOf(const SourceFile& file, const Plan& plan) {
  const auto [entry, isNew] = symbols_.try_emplace(file.name);
  auto alone = plan;
  alone.put(file);
  for (bool again = isNew; again;) {
    auto outcome = inspect(alone, file.name, {"-c"});
    if (outcome.succeeded()) {
      entry->second = symbolsIn(std::move(outcome.collected), toolchain_);
      break;
    }
    const CompilerLog log(outcome.err);
    try {
      again = findHeaders(alone, log, solution_.spare) || grantAllowances(alone, log);
    } catch (const DiagnosticError& error) {
      doubtAboutSpare_ = error.diagnostic();  // It matters only if a symbol stays undefined.
      break;
    }
  }
  return entry->second;
}

/// Nothing if no other file defines anything that is undefined.
std::optional<Build> Builder::linkOtherFiles(const Build& failed) {
  const auto& plan = failed.plan;
  const auto& first = solution_.files.front().name;
  for (const auto& symbol : failed.log.undefined) {
    std::vector<SourceFile> offers;
    for (const auto* files : {&solution_.files, &solution_.spare}) {
      std::ranges::copy_if(*files, std::back_inserter(offers), [&](const SourceFile& file) {
        return (recipe_.compiles(file.name) || extensionOf(file.name) == ".c") &&
               file.name != first && std::ranges::count(plan.units, file.name) == 0 &&
               symbolsOf(file, plan).contains(symbol) && !symbolsOf(file, plan).contains("main");
      });
    }
    if (!offers.empty()) {
      return linkOneOf(std::move(offers), symbol, plan);
    }
  }
  return std::nullopt;
}

Build Builder::linkOneOf(std::vector<SourceFile> offers, const std::string& symbol,
                         const Plan& plan) {
  Build best;
  std::vector<SourceFile> working;
  while (working.empty() && !offers.empty()) {
    for (const auto& offer : nearestFiles(offers, solution_.files.front().name)) {
      std::erase_if(offers, [&](const SourceFile& file) { return file.bytes == offer.bytes; });
      auto wider = plan;
      if (wider.find(offer.name) == nullptr) {
        wider.put(offer);
      }
      wider.units.push_back(offer.name);
      auto build = trySupplying(std::move(wider));
      if (build.succeeded()) {
        working.push_back(offer);
      }
      if (best.plan.units.empty() || build.succeeded()) {
        best = std::move(build);
      }
    }
  }
  if (working.size() > 1) {
    throwSeveralCouldServe(symbol, working);
  }
  return best;
}

Build Builder::tryOtherCompilers(Build failed) {
  if (failed.succeeded() || !isOurCommand_ || failed.log.errors.empty() || failedInLinker(failed)) {
    return failed;
  }
  auto closest = failed;
  if (std::ranges::any_of(failed.log.errors, &Remark::isAboutUnknownName)) {
    auto plan = failed.plan;
    for (const auto& header : dialect_.leakedHeaders) {
      extend(plan.options, {"-include", header});
    }
    if (auto build = trySupplying(plan); build.log.errors.size() < failed.log.errors.size()) {
      closest = std::move(build);
    }
  }
  if (closest.log.errors.empty() || failedInLinker(closest) || isSlip(closest.log.errors.front())) {
    return closest;
  }
  for (const auto& standard : dialect_.otherStandards) {
    auto plan = closest.plan;
    plan.options.push_back(standard);
    if (auto build = trySupplying(plan); build.succeeded()) {
      return build;
    }
  }
  return closest;
}

Build Builder::tryEverything(const Plan& plan) {
  auto whole = tryOtherCompilers(trySupplying(plan));
  // Another unit may be a draft, or be included by the first. The linker asks for those it needs.
  auto fewer = plan;
  std::erase_if(fewer.units, [&](const std::string& unit) {
    return isStudentsUnit(unit) && unit != solution_.files.front().name;
  });
  if (whole.succeeded() || whole.outcome.ending != sandbox::Ending::Exited ||
      fewer.units.size() == plan.units.size() || contains(whole.outcome.err, recipe_.twoPrograms)) {
    return whole;
  }
  auto build = tryOtherCompilers(trySupplying(fewer));
  return failedInLinker(build) ? whole : build;
}

/// A teacher's command does not ask for the warning about `main`, so ours is asked.
CompilerLog Builder::warningsOf(const Build& build) {
  if (isOurCommand_ || dialect_.isCpp || !sandbox::findCommand(dialect_.compile.front())) {
    return build.log;
  }
  std::string said = build.outcome.err;
  for (const auto& unit : build.plan.units) {
    said += isStudentsUnit(unit) ? inspect(build.plan, unit, {"-fsyntax-only"}).err : "";
  }
  return CompilerLog(said);
}

Build Builder::withoutSurprises(Build build) {
  const auto change = [&](const auto& edit) {
    if (auto plan = build.plan; isOurCommand_ && edit(plan)) {
      if (auto rebuilt = tryOnce(std::move(plan)); rebuilt.succeeded()) {
        build = std::move(rebuilt);
      }
    }
  };
  change([&](Plan& plan) {
    return leaveLargeArraysAlone(plan, build.log, problem_.limits.memory, dialect_.isCpp);
  });
  change([&](Plan& plan) { return translateFormats(plan, build.log); });
  // Not for a harness, where an empty function would earn the cases that expect 0.
  if (dialect_.isCpp && std::ranges::all_of(build.plan.units, isStudentsUnit)) {
    change([&](Plan& plan) { return supplyReturns(plan, build.log); });
  }
  return build;
}

void Builder::refuse(Build build) const {
  if (doubtAboutSpare_ && failedInLinker(build)) {
    throw DiagnosticError(*doubtAboutSpare_);
  }
  if (!build.plan.partialHeader.empty() &&
      (failedInLinker(build) ||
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
  build = withoutSurprises(std::move(build));
  const auto& plan = build.plan;
  auto executable =
      Toolchain::executableFrom(std::move(build.outcome), problem_, plan.files, recipe_);
  if (plan.hasVoidMain || mainIsVoid(log)) {
    executable.exitCodeIsChance = true;
    warnings.insert(warnings.begin(),
                    {Message("main should return int, not void; this costs no points")});
  } else if (mainReturnsNothing(log)) {
    executable.exitCodeIsChance = true;
    warnings.push_back({Message("main has a return with no value; this costs no points")});
  }
  executable.warnings = std::move(warnings);
  for (const auto& file : solution_.spare) {
    if (plan.find(file.name) != nullptr) {
      executable.spareUsed.push_back(file.name);
    }
  }
  return executable;
}

}  // namespace grader::native
