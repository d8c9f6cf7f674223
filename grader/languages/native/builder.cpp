#include "grader/languages/native/builder.hpp"

#include <algorithm>
#include <atomic>
#include <memory>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/allowances.hpp"
#include "grader/languages/native/headers.hpp"
#include "grader/languages/native/inspection.hpp"
#include "grader/languages/native/libraries.hpp"
#include "grader/languages/native/provided.hpp"
#include "grader/languages/native/tracing.hpp"
#include "grader/languages/sources.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader::native {
namespace {

/// A slip that no compiler forgives, and so is not worth another try.
bool isSlip(const Remark& error) {
  return error.isAboutSyntax() || contains(error.text, "not declared") ||
         contains(error.text, "No such file");
}

bool missesTheSameHeader(const CompilerLog& before, const CompilerLog& after) {
  return std::ranges::equal(before.errors, after.errors, [](const Remark& a, const Remark& b) {
    return a.place.file == b.place.file && a.place.line == b.place.line &&
           a.text.ends_with("or directory") == b.text.ends_with("or directory");
  });
}

}  // namespace

Builder::Builder(const Problem& problem, const Solution& solution, const Language& recipe,
                 const Dialect& dialect, Toolchain& toolchain)
    : problem_(problem),
      solution_(withoutProvided(solution, problem)),
      recipe_(recipe),
      dialect_(dialect),
      toolchain_(toolchain),
      compiler_(problem, recipe, dialect, toolchain),
      isOurCommand_(compiler_.commandLine().isOurs()),
      flags_(compiler_.commandLine().flags()),
      includable_(otherProvidedFiles(problem, recipe)) {
  includable_.insert(includable_.end(), solution_.spare.begin(), solution_.spare.end());
}

Plan Builder::firstPlan() const {
  Plan plan{.files = solution_.files, .units = compilationUnits(solution_.files, recipe_)};
  plan.isTraced = flags_.has(tracedFlag);
  plan.isEdited =
      dialect_.isCpp && solution_.probe && !solution_.probe->isHurried() && !plan.isTraced;
  addProvided(plan, problem_, recipe_);
  return plan;
}

Build Builder::tryOnce(Plan plan) {
  if (--triesLeft_ < 0) {
    throw DiagnosticError(
        Message("too many files could belong to the program; remove the drafts and grade again"));
  }
  auto build = compiler_.build(std::move(plan));
  auto judged = build.plan.watch == Watch::None ? compiler_.judge(build) : std::nullopt;
  return judged ? std::move(*judged) : std::move(build);
}

sandbox::Outcome Builder::inspect(Plan plan, const std::string& unit,
                                  const std::vector<std::string>& options,
                                  const std::vector<std::string>& prefix) {
  return compiler_.inspect(std::move(plan), unit, options, prefix);
}

sandbox::Outcome Builder::callGraphOf(const Plan& plan, const std::string& unit,
                                      std::vector<std::string> options) {
  extend(options, {"-S", "-w", "-fcallgraph-info", "-fkeep-static-functions"});
  // Only the product comes back from a box, and GCC writes the graph beside it.
  return inspect(plan, unit, options,
                 {"sh", "-c", R"("$@" && cat "$0.ci" > "$0")", Toolchain::productPath()});
}

bool Builder::dropIncludedUnits(Plan& plan) {
  if (std::ranges::none_of(plan.units, isProvided) || plan.units.size() < 2) {
    return false;
  }
  const auto included = compiler_.includedBy(plan.units, plan);
  return std::erase_if(plan.units, [&](const auto& unit) { return included.contains(unit); }) > 0;
}

/// Beside a harness, the teacher's own `main` may be a second copy of the whole solution.
bool Builder::dropTeachersDrivers(Plan& plan, const Build& failed) {
  if (std::ranges::none_of(plan.units, isOurs) ||
      !contains(failed.outcome.err, "multiple definition")) {
    return false;
  }
  const auto whole = plan;
  return std::erase_if(plan.units, [&](const std::string& unit) {
           return isProvided(unit) &&
                  compiler_.includedBy({unit}, whole).contains(solution_.files.front().name);
         }) > 0;
}

bool Builder::allowWhatOthersDo(Plan& plan, const CompilerLog& log) const {
  return !flags_.makesAllWarningsErrors() && grantAllowances(plan, log);
}

Build Builder::trySupplying(Plan plan) {
  auto build = tryOnce(plan);
  while (!build.succeeded()) {
    if (findHeaders(plan, build.log, includable_)) {
      dropIncludedUnits(plan);
      auto next = tryOnce(plan);
      if (missesTheSameHeader(build.log, next.log)) {
        break;  // The error is to show the line as the student wrote it.
      }
      build = std::move(next);
      continue;
    }
    if (dropIncludedUnits(plan) || dropTeachersDrivers(plan, build) ||
        renameLeftoverMain(plan, build.log)) {
      build = tryOnce(plan);
      continue;
    }
    auto linked = linkOtherFiles(build);
    if ((linked && linked->succeeded()) || !(allowWhatOthersDo(plan, build.log) ||
                                             (isOurCommand_ && linkLibraries(plan, build.log)))) {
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
      again = findHeaders(alone, log, includable_) || allowWhatOthersDo(alone, log);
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
               symbolsOf(file, plan).contains(symbol) &&
               (plan.firstMainWins || !symbolsOf(file, plan).contains("main"));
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
  if (failed.succeeded() || !isOurCommand_ || failed.log.errors.empty() || failed.lacksSymbols()) {
    return failed;
  }
  auto closest = failed;
  if (!flags_.makesAllWarningsErrors() &&
      std::ranges::any_of(failed.log.errors, &Remark::isAboutUnknownName)) {
    auto plan = failed.plan;
    for (const auto& header : dialect_.leakedHeaders) {
      if (header != "stdbool.h" || !flags_.namesStandard()) {  // It stands in for C23.
        extend(plan.options, {"-include", header});
      }
    }
    if (auto build = trySupplying(plan); build.log.errors.size() < failed.log.errors.size()) {
      closest = std::move(build);
    }
  }
  if (flags_.namesStandard() || flags_.makesSomeWarningsErrors() || closest.log.errors.empty() ||
      closest.lacksSymbols() || isSlip(closest.log.errors.front())) {
    return closest;
  }
  // Most edits that do not compile would fail in each standard in turn, at five times the cost.
  auto& isOfStandard =
      *toolchain_.madeOnce().get("mended by a standard: " + closest.log.errors.front().text,
                                 [] { return std::make_shared<std::atomic<bool>>(); });
  if (closest.plan.isEdited && !isOfStandard) {
    return closest;
  }
  for (const auto& standard : dialect_.otherStandards) {
    auto plan = closest.plan;
    plan.options.push_back(standard);
    if (auto build = trySupplying(plan); build.succeeded()) {
      isOfStandard = true;
      return build;
    }
  }
  return closest;
}

Build Builder::tryEverything(Plan plan) {
  if (std::ranges::any_of(plan.units, [&](const std::string& unit) {
        return isProvided(unit) && !compiler_.isCompiledOnce(unit, plan);
      })) {
    dropIncludedUnits(plan);  // It may well include the student's, so this saves a try.
  }
  auto whole = tryOtherCompilers(trySupplying(plan));
  // Another unit may be a draft, or be included by the first. The linker asks for those it needs.
  auto fewer = plan;
  std::erase_if(fewer.units, [&](const std::string& unit) {
    return isStudents(unit) && unit != solution_.files.front().name;
  });
  if (whole.succeeded() || whole.outcome.ending != sandbox::Ending::Exited ||
      fewer.units.size() == plan.units.size() || contains(whole.outcome.err, recipe_.twoPrograms)) {
    return whole;
  }
  auto build = tryOtherCompilers(trySupplying(fewer));
  return build.lacksSymbols() ? whole : build;
}

}  // namespace grader::native
