#include "grader/languages/native/compiler.hpp"

#include <algorithm>
#include <filesystem>

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/precompiled.hpp"
#include "grader/languages/native/tracing.hpp"
#include "grader/languages/sources.hpp"

namespace grader::native {
namespace {

constexpr const char* cpp17 = "-std=gnu++17";

bool linksNothing(const Plan& plan) {
  return std::ranges::count(plan.options, "-c") > 0;
}

bool isObjectFile(const std::string& unit) {
  return unit.ends_with(".o");
}

/// Whether a student's `"string.h"` would have been found in place of one in this rule for make.
bool couldBeShadowed(std::string_view dependencies, const Plan& plan) {
  return std::ranges::any_of(words(dependencies), [&](std::string_view path) {
    const auto name = std::filesystem::path(path).filename();
    return path.starts_with('/') && std::ranges::any_of(plan.files, [&](const SourceFile& file) {
             return isStudents(file.name) && std::filesystem::path(file.name).filename() == name;
           });
  });
}

/// A `main` that we renamed is no longer excused from returning a value or having a prototype.
bool isPromotedWarning(const Remark& error, const CompilerLog& lenient) {
  const bool isOurDoing =
      error.name().starts_with("grader") ||
      (plainName(error.function).starts_with("grader") && error.text.ends_with("return-type]"));
  // Some that `-pedantic-errors` promotes name no option.
  const bool isWarning = contains(error.text, "[-W") ||
                         std::ranges::count(lenient.warnings, error.text, &Remark::text) > 0;
  return isStudents(error.place.file) && isWarning && !isOurDoing;
}

void addBoundsReport(Plan& plan) {
  const std::string unit = ".grader/bounds_report.c";
  plan.put({unit, std::string(embeddedFile("languages/native/bounds_report.c"))});
  plan.units.push_back(unit);
  plan.apart.insert(unit);
}

}  // namespace

Plan teachersPart(const Plan& plan) {
  Plan part{.options = plan.options,
            .isApart = true,
            .firstMainWins = plan.firstMainWins,
            .watch = plan.watch};
  std::ranges::copy_if(plan.files, std::back_inserter(part.files),
                       [](const SourceFile& file) { return isProvided(file.name); });
  return part;
}

Compiler::Compiler(const Problem& problem, const Language& recipe, const Dialect& dialect,
                   Toolchain& toolchain)
    : problem_(problem),
      recipe_(recipe),
      dialect_(dialect),
      toolchain_(toolchain),
      commandLine_(problem, recipe, dialect) {}

Build Compiler::build(Plan plan) {
  const bool isOurCommand = commandLine_.isOurs() || plan.watch != Watch::None;
  auto outcome = isOurCommand ? runQuickly(plan) : runTeachersCommand(plan);
  CompilerLog log(outcome.err);
  if (commandLine_.forget(log.unknownOptions)) {
    return build(std::move(plan));
  }
  return {std::move(plan), std::move(outcome), std::move(log)};
}

sandbox::Outcome Compiler::run(Plan plan, const std::vector<std::string>& more) {
  auto command = commandLine_.toBuild(plan);
  command.insert(command.begin() + 1, more.begin(), more.end());
  return toolchain_.runTool(command, plan.files, plan.shared);
}

sandbox::Outcome Compiler::runTeachersCommand(Plan plan) {
  auto recipe = recipe_;
  std::ranges::stable_partition(plan.units, isOurs);
  extend(recipe.compile, commandLine_.options(plan));
  return toolchain_.runCompiler(problem_, plan.files, plan.units, recipe);
}

sandbox::Outcome Compiler::runQuickly(const Plan& plan) {
  auto plain = plan;
  if (plan.watch == Watch::Sanitizer && !linksNothing(plan)) {
    addBoundsReport(plain);
  }
  for (auto& unit : plain.units) {
    if (const auto* object = objectOf(unit, plain)) {
      if (linksNothing(plan)) {
        return *object;
      }
      unit += ".o";
      plain.put({unit, object->collected});
    }
  }
  if (auto traced = plan.isTraced ? runAsCpp17(plain) : std::nullopt) {
    return std::move(*traced);
  }
  auto quick = plain;
  const bool hasHeadStart = addPrecompiledHeaders(quick);
  auto outcome = run(std::move(quick));
  if (hasHeadStart && !plan.isEdited && outcome.ending == sandbox::Ending::Exited &&
      !outcome.succeeded()) {
    headStart_.emplace();
    outcome = run(plain);
  }
  return outcome.ending == sandbox::Ending::Disk && !linksNothing(plan)
             ? linkInSteps(std::move(plain))
             : outcome;
}

/// The headers of C++17 take two thirds of the time of C++20's, and serve most beginners. Only for
/// a build that decides no grade. Nothing if it fails, or if the standard is not ours to choose.
std::optional<sandbox::Outcome> Compiler::runAsCpp17(Plan plan) {
  if (!dialect_.isCpp || failedAsCpp17_ || !plan.firstHeader.empty() ||
      commandLine_.flags().namesStandard() || BuildFlags{plan.options}.namesStandard()) {
    return std::nullopt;
  }
  plan.options.emplace_back(cpp17);
  addPrecompiledHeaders(plan);
  if (auto outcome = run(std::move(plan)); outcome.succeeded()) {
    return outcome;
  }
  failedAsCpp17_ = true;
  headStart_.reset();
  return std::nullopt;
}

/// For a program so big that scratch space cannot hold both it and its objects.
sandbox::Outcome Compiler::linkInSteps(Plan plan) {
  std::string said;
  auto each = plan;
  for (auto& unit : plan.units) {
    if (isObjectFile(unit)) {
      continue;
    }
    each.units = {unit};
    auto outcome = run(each, {"-c"});
    if (!outcome.succeeded()) {
      return outcome;
    }
    said += outcome.err;
    unit = asArgument(unit) + ".o";
    plan.put({unit, std::move(outcome.collected)});
  }
  auto outcome = run(std::move(plan));
  outcome.err.insert(0, said);
  return outcome;
}

const sandbox::Outcome& Compiler::buildApart(Plan plan) {
  const auto command = commandLine_.toBuild(plan);
  const auto& outcome = toolchain_.madeOnce().get(
      keyOfRun(command, plan.files), [&] { return toolchain_.runTool(command, plan.files); });
  return commandLine_.forget(CompilerLog(outcome.err).unknownOptions) ? buildApart(std::move(plan))
                                                                      : outcome;
}

/// Null unless the unit is the same for every solution.
const sandbox::Outcome* Compiler::objectOf(const std::string& unit, const Plan& plan) {
  if (!isProvided(unit) && !plan.apart.contains(unit)) {
    return nullptr;
  }
  auto part = teachersPart(plan);
  if (!isProvided(unit)) {
    part.files.clear();
    part.options.clear();
    part.apart = plan.apart;
    for (const auto& name : plan.apart) {
      part.put(*plan.find(name));
    }
  }
  part.units = {unit};
  extend(part.options, {"-c", "-w", "-fpermissive", "-MD", "-MF", "-"});
  const auto& object = buildApart(std::move(part));
  const bool serves = !isProvided(unit) || !couldBeShadowed(object.out, plan);
  return object.succeeded() && serves ? &object : nullptr;
}

bool Compiler::addPrecompiledHeaders(Plan& plan) {
  if (!dialect_.isCpp || plan.watch != Watch::None || !plan.firstHeader.empty() ||
      !plan.allowances.empty()) {
    return false;
  }
  if (!headStart_) {
    headStart_ = {plan.units, plan.options, precompiledFor(plan)};
  }
  if (!headStart_->folder || headStart_->units != plan.units ||
      headStart_->options != plan.options) {
    return false;
  }
  plan.shared.push_back(headStart_->folder);
  plan.firstHeader = precompiledHeader();
  return true;
}

std::shared_ptr<const sandbox::SharedFolder> Compiler::precompiledFor(const Plan& plan) {
  auto options = plan.options;
  extend(options, commandLine_.flags().lenient());
  // Such options may bring in files of the student's, or macros that must come first.
  if (std::ranges::any_of(options, [](const std::string& option) {
        return option.starts_with("-I") || option.starts_with("-i") || option == "-x";
      })) {
    return nullptr;
  }
  std::vector<std::string> command{dialect_.compile[0], dialect_.compile[1]};
  extend(command, includeFolders(plan, "-iquote"));
  // Without those that bear on no `#include`, a traced build asks what the graded one has asked.
  std::ranges::remove_copy_if(options, std::back_inserter(command), [&](const std::string& option) {
    return (option.starts_with("-W") && !contains(option, ",")) || option.starts_with("-O") ||
           (plan.isTraced && (option == tracedFlag || option.starts_with("-f") || option == cpp17));
  });
  std::vector<std::string> sources;
  std::ranges::remove_copy_if(plan.units, std::back_inserter(sources), isObjectFile);
  const auto headers = leadingHeaders(command, sources, plan.files, toolchain_);

  auto part = teachersPart(plan);
  part.isApart = false;  // It is compiled as the student's units are.
  part.firstMainWins = false;
  const auto settings = commandLine_.toBuild(part);
  return precompiled(keyOfRun(settings, part.files), headers, toolchain_, [&](SourceFile header) {
    auto making = settings;
    // Those headers come after it in every build.
    for (auto at = making.begin();
         (at = std::find(at, making.end(), "-include")) != making.end();) {
      at = making.erase(at, at + 2);
    }
    extend(making, {"-c", "-x", "c++-header", header.name});
    header.bytes += plan.isTraced ? earlyInstantiations() : "";
    part.put(std::move(header));
    return toolchain_.runTool(making, part.files);
  });
}

std::vector<std::string> Compiler::asSource(const std::string& unit) const {
  return {"-x", dialect_.isCpp ? "c++" : "c", asArgument(unit)};
}

std::optional<Build> Compiler::judge(const Build& build) {
  if (!commandLine_.flags().makesSomeWarningsErrors() ||
      std::ranges::none_of(build.log.warnings, [](const Remark& warning) {
        return warning.place.line > 0 && isStudents(warning.place.file);
      })) {
    return std::nullopt;
  }
  auto plan = build.plan;
  const auto start = commandLine_.toJudge(plan);
  for (const auto& unit : plan.units) {
    if (isCompiledOnce(unit, build.plan)) {
      continue;
    }
    auto command = start;
    command.emplace_back("-S");
    extend(command, asSource(unit));
    auto outcome = toolchain_.runTool(command, plan.files, plan.shared);
    CompilerLog log(outcome.err);
    if (std::ranges::any_of(
            log.errors, [&](const Remark& error) { return isPromotedWarning(error, build.log); })) {
      return Build{build.plan, std::move(outcome), std::move(log)};
    }
  }
  return std::nullopt;
}

sandbox::Outcome Compiler::inspect(Plan plan, const std::string& unit,
                                   const std::vector<std::string>& options,
                                   const std::vector<std::string>& prefix) {
  auto command = prefix;
  plan.libraries.clear();
  extend(command, commandLine_.toInspect(plan));
  extend(command, options);
  extend(command, asSource(unit));
  return toolchain_.runTool(command, plan.files, plan.shared);
}

std::set<std::string> Compiler::includedBy(const std::vector<std::string>& units,
                                           const Plan& plan) {
  // Without the system's headers, which would take most of the time.
  std::vector<std::string> command{dialect_.compile[0], "-M", "-MG", "-H", "-nostdinc", "-w"};
  extend(command, includeFolders(plan));
  extend(command, commandLine_.flags().lenient());
  for (const auto& unit : units) {
    extend(command, asSource(unit));
  }
  const auto outcome = toolchain_.runTool(command, plan.files);
  std::set<std::string> included;
  for (const auto line : lines(outcome.err)) {  // A dot for each level, a space and the path.
    if (const auto space = line.find_first_not_of('.');
        space > 0 && space != std::string_view::npos && line[space] == ' ') {
      included.insert(std::filesystem::path(line.substr(space + 1)).lexically_normal());
    }
  }
  return included;
}

}  // namespace grader::native
