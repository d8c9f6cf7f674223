#include "grader/languages/toolchain.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/sources.hpp"
#include "grader/languages/support.hpp"

namespace grader {
namespace {

constexpr sandbox::Quota compilerQuota{Duration(15'000), Duration(30'000), mebibytes(1536),
                                       mebibytes(1)};
constexpr std::size_t maxCompilerLog = 4000;

/// Hidden, like no file of a student's.
constexpr const char* programName = ".program";

bool uses(const std::vector<std::string>& command, std::string_view placeholder) {
  return std::ranges::any_of(
      command, [&](const std::string& argument) { return contains(argument, placeholder); });
}

/// Fills in the placeholders of `command`. `{program}` is in `programFolder`.
std::vector<std::string> expand(const std::vector<std::string>& command, const Problem& problem,
                                const std::vector<SourceFile>& sources,
                                const std::vector<std::string>& units, const Language& language,
                                const char* programFolder) {
  std::vector<std::string> expanded;
  for (auto argument : command) {
    if (argument == "{sources}") {
      std::ranges::transform(units, std::back_inserter(expanded), asArgument);
      continue;
    }
    argument = replaced(argument, "{program}", sandbox::pathIn(programFolder, programName));
    argument = replaced(argument, "{heap}",
                        std::to_string((problem.limits.memory + language.heapMargin).count >> 20U));
    argument = replaced(argument, "{memory}", std::to_string(problem.limits.memory.count >> 20U));
    argument = replaced(argument, "{names}", joined(problem.names(), ","));
    expanded.push_back(
        replaced(argument, "{main}", sandbox::pathIn(sandbox::filesFolder, sources.front().name)));
  }
  return expanded;
}

/// What each run finds in its working folder. A provided file replaces a student's.
std::vector<SourceFile> workingFiles(const Problem& problem, const Solution& solution) {
  std::vector<SourceFile> files;
  std::ranges::copy_if(problem.provided, std::back_inserter(files), [&](const SourceFile& file) {
    return std::ranges::count(solution.language->libraries, extensionOf(file.name)) == 0;
  });
  std::ranges::copy_if(solution.data, std::back_inserter(files), [&](const SourceFile& data) {
    return std::ranges::none_of(problem.provided, [&](const SourceFile& file) {
      return (file.name + "/").starts_with(data.name + "/") ||
             data.name.starts_with(file.name + "/");
    });
  });
  return files;
}

[[noreturn]] void refuseBuild(const sandbox::Outcome& outcome, const Language& language) {
  using sandbox::Ending;
  const auto log = excerpt(trimmedEnd(outcome.err + outcome.out), maxCompilerLog);
  if (outcome.ending == Ending::CpuTime || outcome.ending == Ending::WallTime) {
    throw CompileError(Message("the compiler did not finish within {}", toText(compilerQuota.cpu)));
  }
  if (outcome.ending == Ending::Memory) {
    throw CompileError(Message("the compiler needed more than {}", toText(compilerQuota.memory)));
  }
  if (!language.twoPrograms.empty() && contains(log, language.twoPrograms)) {
    throw DiagnosticError(
        {Message("the files hold more than one version of the program"), {}, log});
  }
  if (outcome.ending == Ending::Disk) {
    throw DiagnosticError(
        Message("the program is too big to build in {}, probably for a large array with starting "
                "values; run it yourself and set its score",
                toText(sandbox::scratchSize)));
  }
  if (outcome.ending == Ending::Output ||
      (outcome.ending == Ending::Exited && outcome.code >= 1 && outcome.code <= 3)) {
    throw CompileError({Message("does not compile"), {}, log});
  }
  throw DiagnosticError({Message("the compiler failed"), {}, log});
}

}  // namespace

sandbox::Outcome Toolchain::runCompiler(const Problem& problem,
                                        const std::vector<SourceFile>& sources,
                                        const std::vector<std::string>& units,
                                        const Language& recipe,
                                        const sandbox::SharedFolders& shared) {
  const auto command =
      expand(recipe.compile, problem, sources, units, recipe, sandbox::scratchFolder);
  if (command.front() == residentCompiler) {
    return residentCompilers_.compile(recipe, {command.begin() + 1, command.end()}, sources,
                                      compilerQuota, shared);
  }
  return runTool(command, sources);
}

sandbox::Outcome Toolchain::runTool(const std::vector<std::string>& command,
                                    const std::vector<SourceFile>& files,
                                    const sandbox::SharedFolders& shared) {
  auto outcome = sandbox::Box(sandbox_, files, shared)
                     .run({.command = command,
                           .quota = compilerQuota,
                           .folder = sandbox::filesFolder,
                           .collect = productPath(),
                           .isTool = true});
  // A tool that fills the scratch space may tidy up and end before the box has looked.
  if (!outcome.succeeded() && contains(outcome.err, "No space left on device")) {
    outcome.ending = sandbox::Ending::Disk;
  }
  return outcome;
}

std::string Toolchain::productPath() {
  return sandbox::pathIn(sandbox::scratchFolder, programName);
}

Executable Toolchain::compile(const Problem& problem, std::vector<SourceFile> sources,
                              const Language& recipe) {
  auto outcome = recipe.compile.empty()
                     ? sandbox::Outcome()
                     : runCompiler(problem, sources, compilationUnits(sources, recipe), recipe);
  return executableFrom(std::move(outcome), problem, std::move(sources), recipe);
}

Executable Toolchain::executableFrom(sandbox::Outcome outcome, const Problem& problem,
                                     std::vector<SourceFile> sources, const Language& recipe) {
  Executable executable{.command =
                            expand(recipe.run, problem, sources, compilationUnits(sources, recipe),
                                   recipe, sandbox::filesFolder)};
  if (!recipe.compile.empty()) {
    const bool needsProgram = uses(recipe.run, "{program}");
    if (!outcome.succeeded() || (needsProgram && outcome.collected.empty())) {
      refuseBuild(outcome, recipe);
    }
    if (needsProgram) {
      sources = {{programName, std::move(outcome.collected)}};
    }
  }
  executable.files = std::move(sources);
  return executable;
}

Executable Toolchain::build(const Problem& problem, const Solution& solution,
                            const Language& recipe) {
  // With no compiler to fail, a missing interpreter would only show in the tests.
  if (const auto broken = recipe.compile.empty() ? trouble(*solution.language) : std::nullopt) {
    throw DiagnosticError(*broken);
  }
  auto decoded = solution;
  decoded.files = decodedSources(solution.files, recipe);
  decoded.spare = decodedSources(solution.spare, recipe);
  const auto compileIt = [&] {
    auto executable = supportOf(recipe).compile(problem, decoded, recipe, *this);
    for (const auto& [name, bytes] : workingFiles(problem, solution)) {
      executable.files.push_back({sandbox::pathIn(sandbox::dataFolder, name), bytes});
    }
    return executable;
  };
  try {
    try {
      return compileIt();
    } catch (const CompileError&) {
      // Only now, since a no-break space may be meant in a program that compiles with it.
      bool changed = false;
      for (auto* files : {&decoded.files, &decoded.spare}) {
        for (auto& file : *files) {
          changed |= std::exchange(file.bytes, withPlainSpaces(file.bytes)) != file.bytes;
        }
      }
      if (!changed) {
        throw;
      }
      return compileIt();
    }
  } catch (const CompileError&) {
    if (const auto broken = trouble(*solution.language)) {
      throw DiagnosticError(*broken);
    }
    throw;
  }
}

const Executable& Toolchain::buildSample(const Problem& problem, const Sample& sample,
                                         const Language& recipe) {
  const std::lock_guard lock(buildingSamples_);
  if (!samples_.contains(&sample)) {
    try {
      samples_[&sample] = build(problem, sample.solution, recipe);
    } catch (const CompileError& error) {
      throw DiagnosticError({Message("the problem's own solution {} does not compile", sample.name),
                             {},
                             error.diagnostic().log});
    }
  }
  return samples_.at(&sample);
}

std::optional<Diagnostic> Toolchain::trouble(const Language& language) {
  const std::lock_guard lock(probing_);
  const auto [entry, isNew] = troubles_.try_emplace(language.name);
  if (!isNew || language.probe.empty()) {
    return entry->second;
  }
  try {
    const Problem problem{.id = "probe"};
    auto executable =
        compile(problem, {{"probe" + language.extensions.front(), language.probe}}, language);
    const auto outcome =
        sandbox::Box(sandbox_, std::move(executable.files), executable.shared)
            .run({.command = executable.command, .quota = quotaFor(problem.limits, language)});
    if (!outcome.succeeded() || trimmed(outcome.out) != "ok") {
      throw DiagnosticError({Message("a right program fails"), {}, excerpt(outcome.err)});
    }
  } catch (const std::exception& error) {
    const auto cause = diagnosticOf(error);
    entry->second = {Message("{} does not work on this machine: {}", language.name, cause.message),
                     {},
                     cause.log};
  }
  return entry->second;
}

}  // namespace grader
