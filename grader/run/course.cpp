#include "grader/run/course.hpp"

#include <algorithm>

#include "grader/base/system/file.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/collect/samples.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/kinds/table.hpp"
#include "grader/languages/table.hpp"
#include "grader/problems/inputs/described_reference.hpp"
#include "grader/problems/languages_file.hpp"
#include "grader/problems/problem_tools.hpp"
#include "grader/problems/suite_file.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

CourseSettings withDefaults(CourseSettings settings) {
  if (settings.folder.empty()) {
    settings.folder = fs::is_directory("problems") ? "problems" : installedProblems();
  }
  settings.sandbox.secrets.emplace_back(settings.folder);
  settings.sandbox.secrets.push_back(installedProblems());
  return settings;
}

sandbox::Settings withFoldersOf(const std::vector<Language>& languages,
                                sandbox::Settings settings) {
  for (const auto& language : languages) {
    std::ranges::copy(language.folders, std::back_inserter(settings.extraFolders));
  }
  return settings;
}

/// A source file and the headers beside it; or just a folder.
std::vector<fs::path> withHeaders(const fs::path& path, const std::vector<Language>& languages) {
  std::vector paths{path};
  for (const auto& language : languages) {
    if (language.compiles(path)) {
      std::ranges::copy_if(listFolder(path.parent_path()), std::back_inserter(paths),
                           [&](const fs::path& other) { return language.includes(other); });
    }
  }
  return paths;
}

bool holdsAProgram(const fs::path& path, const std::vector<Language>& languages) {
  if (is_directory(path)) {
    return std::ranges::any_of(
        listFolder(path), [&](const fs::path& inside) { return holdsAProgram(inside, languages); });
  }
  return std::ranges::any_of(languages, [&](const Language& one) { return one.compiles(path); });
}

}  // namespace

fs::path installedProblems() {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/grader/problems";
}

Course::Course(CourseSettings settings, const Builtins& builtins)
    : settings_(withDefaults(std::move(settings))),
      catalog_(loadCatalog(settings_.folder, settings_.only, builtins)),
      languages_(loadLanguages(settings_.folder, builtinLanguages())),
      sandbox_(withFoldersOf(languages_, settings_.sandbox)),
      toolchain_(sandbox_),
      runners_(runnersOn(toolchain_)) {
  for (const auto& problem : problems()) {
    built_.try_emplace(problem.id);
    for (const auto& [name, place] : problem.languagePlaces) {
      if (std::ranges::count(languages_, name, &Language::name) == 0) {
        throw InputError(unknownWord("language", name, languages_, &Language::name), place);
      }
    }
  }
}

Solution Course::toolSource(const Problem& problem, const std::string& file) const {
  return readSolution(asProgram(problem.id), withHeaders(problem.folder / file, languages_),
                      languages_);
}

Solution Course::referenceSource(const Problem& problem) const {
  if (problem.kind->format() != nullptr &&
      holdsAProgram(problem.folder / problem.referenceFile, languages_)) {
    return toolSource(problem, problem.referenceFile);
  }
  return readSolution(problem, withHeaders(problem.folder / problem.referenceFile, languages_),
                      languages_);
}

std::vector<Solution> Course::judgingSources(const Problem& problem) const {
  std::vector<Solution> sources;
  if (!problem.referenceFile.empty()) {
    sources.push_back(referenceSource(problem));
  }
  for (const auto& file : {problem.checker.value_or(CheckerFile()).file, problem.validatorFile}) {
    if (!file.empty()) {
      sources.push_back(toolSource(problem, file));
    }
  }
  return sources;
}

const Course::Built& Course::builtFor(const Problem& problem) {
  auto& built = built_.at(problem.id);
  std::call_once(built.once, [&] {
    if (!problem.validatorFile.empty()) {
      built.judges.validator =
          makeValidator(problem, toolSource(problem, problem.validatorFile), toolchain_);
    }
    if (problem.builtinOnlyJudges) {
      built.judges.validator = [rules = problem.builtin](std::string_view input) {
        return rules->whyInvalid(input);
      };
    }
    if (problem.checker) {
      built.judges.checker =
          makeChecker(problem, toolSource(problem, problem.checker->file), toolchain_);
    }
    if (!problem.referenceFile.empty() && problem.kind->referenceGivesAnswers()) {
      auto program =
          makeProgramReference(problem, referenceSource(problem), built.judges.validator, runners_);
      built.judges.runReference = [reference = program.get()](auto cases) {
        return reference->attempts(cases);
      };
      built.program = std::move(program);
    }
    if (problem.inputs) {
      built.described =
          withDescribedInputs(problem, built.program ? *built.program : *problem.builtin);
    }
  });
  return built;
}

const Reference* Course::referenceOf(const Problem& problem) {
  if (problem.builtinOnlyJudges) {
    return nullptr;
  }
  const auto& built = builtFor(problem);
  if (built.described) {
    return built.described.get();
  }
  return built.program ? built.program.get() : problem.builtin;
}

Judges Course::judgesOf(const Problem& problem) {
  return builtFor(problem).judges;
}

std::unique_ptr<CheckedSuite> Course::suiteOf(const Problem& problem) {
  auto groups = loadSuite(problem, teachersSuiteFile).groups;
  std::ranges::move(loadSuite(problem, generatedSuiteFile).groups, std::back_inserter(groups));
  Samples samples{readSamples(problem, "accepted", languages_),
                  readSamples(problem, "wrong", languages_)};
  try {
    const auto reference = problem.referenceFile.empty() ? Solution() : referenceSource(problem);
    problem.kind->settleGroups(groups, problem, reference.files.empty() ? nullptr : &reference,
                               toolchain_);
    return std::make_unique<CheckedSuite>(problem, std::move(groups), referenceOf(problem),
                                          std::move(samples), judgesOf(problem));
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    return std::make_unique<CheckedSuite>(problem, diagnosticOf(error));
  }
}

CheckedSuites Course::suites() {
  CheckedSuites all(problems().size());
  inParallel(all.size(), jobs(),
             [&](std::size_t index) { all[index] = suiteOf(problems()[index]); });
  return all;
}

}  // namespace grader
