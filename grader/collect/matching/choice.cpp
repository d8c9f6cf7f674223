#include "grader/collect/matching/choice.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/bystanders.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/data_files.hpp"
#include "grader/collect/matching/function_shares.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/matching/spare_sources.hpp"

namespace grader {
namespace {

/// Comparing rivals takes time with the square of their number.
constexpr std::size_t mostRivalsCompared = 200;

bool isNamedAsTest(const ClaimedFile& one) {
  return one.claim != Claim::Name && hasTestName(*one.candidate);
}

/// Leaves out the files that are only parts of a program, or tests of it.
void keepStartingFiles(const Problem& problem, ClaimedFiles& files, const Candidates& all) {
  const auto isComplete = [&](const ClaimedFile& one) {
    return !problem.kind->definitions().empty() ? definesFunctionOf(problem, *one.candidate)
                                                : standsAlone(*one.candidate, problem, all);
  };
  prefer(files, [](const ClaimedFile& one) { return !one.candidate->isHeader; });
  prefer(files, isComplete);
  prefer(files, std::not_fn(isNamedAsTest));
  prefer(files, [&](const ClaimedFile& one) {
    const auto isTestedByIt = [&](const ClaimedFile& other) {
      return other.candidate != one.candidate && needs(*one.candidate, *other.candidate);
    };
    return !usesATestLibrary(*one.candidate) || std::ranges::none_of(files, isTestedByIt);
  });
  prefer(files, [&](const ClaimedFile& one) {
    const auto usesIt = [&](const ClaimedFile& other) {
      return other.candidate->plainName != one.candidate->plainName &&
             needs(*other.candidate, *one.candidate);
    };
    // A whole program with the problem's name stays a rival of whatever calls it.
    const bool isWholeAndNamed =
        one.claim == Claim::Name && isComplete(one) && !one.candidate->language->entryWord.empty();
    return isWholeAndNamed || std::ranges::none_of(files, usesIt);
  });
  prefer(files, [&](const ClaimedFile& one) {
    return !isIdeGreeting(*one.candidate) || !hasVariedCases(problem);
  });
}

/// Whether `v1/main.c` and `v2/main.c` have different versions of a spare source or of data.
bool neighboursDiffer(const Contender& one, const Contender& other, const Candidates& all) {
  const auto prefixOf = [](const Contender& file) {
    return file.path().substr(0, file.path().rfind('/') + 1);
  };
  const auto here = prefixOf(one);
  const auto there = prefixOf(other);
  if (one.language == nullptr || here == there) {
    return false;
  }
  std::map<std::string, const Contender*> twins;
  for (const auto* file : all) {
    if (file->path().starts_with(here) && (areKin(*file, one) || !file->isSource())) {
      twins[there + file->path().substr(here.size())] = file;
    }
  }
  return std::ranges::any_of(all, [&](const Contender* file) {
    const auto twin = twins.find(file->path());
    return twin != twins.end() && comparableText(*file) != comparableText(*twin->second);
  });
}

/// Each rival with its companions. Copies of one program are one answer.
std::vector<Candidates> distinctPrograms(const Problem& problem, Candidates rivals,
                                         const Candidates& all) {
  std::ranges::stable_sort(rivals, {}, [](const Contender* one) { return one->path().size(); });
  std::vector<Candidates> programs;
  std::map<std::set<std::string>, const Contender*> seen;
  for (const auto* rival : rivals) {
    auto files = withCompanions(*rival, problem, all);
    std::set<std::string> texts;
    for (const auto* file : rivals.size() > 1 ? files : Candidates()) {
      texts.insert(comparableText(*file));
    }
    const auto [same, isNew] = seen.emplace(std::move(texts), rival);
    if (isNew || neighboursDiffer(*same->second, *rival, all)) {
      programs.push_back(std::move(files));
    }
  }
  return programs;
}

Choice decide(const Problem& problem, const Candidates& rivals, const Candidates& all) {
  auto undecided = rivals;
  if (rivals.size() <= mostRivalsCompared) {
    auto programs = distinctPrograms(problem, rivals, all);
    joinSharesOfFunctions(problem, programs);
    if (programs.size() == 1) {
      const auto& program = programs.front();
      const auto versions = versionsOfAPart(std::span(program).subspan(1), all);
      if (versions.empty()) {
        return solutionOf(program, all);
      }
      auto used = program;
      used.push_back(versions.back());
      return {Diagnostic{Message("more than one file could be part of the answer: {}; list the "
                                 "right files under 'file' in adjustments.yaml",
                                 quotedPaths(versions))},
              used};
    }
    undecided.clear();
    std::ranges::transform(programs, std::back_inserter(undecided),
                           [](const Candidates& program) { return program.front(); });
  }
  return {doubtBetween(undecided), {}};
}

}  // namespace

bool hasTestName(const Contender& file) {
  return std::ranges::any_of(nameWords(file.stem), [](const std::string& word) {
    return word == "TEST" || word == "TESTS" || word == "TESTER";
  });
}

bool takes(const Problem& problem, const Contender& file) {
  return file.suits(problem) &&
         (file.language == nullptr || file.isHeader || problem.languages.empty() ||
          std::ranges::count(problem.languages, file.language->name) > 0);
}

bool definesFunctionOf(const Problem& problem, const Contender& candidate) {
  return std::ranges::any_of(problem.kind->definitions(), [&](const std::string& name) {
    return candidate.outline.definitions.contains(name);
  });
}

Candidates candidatesOf(const ClaimedFiles& files) {
  Candidates candidates;
  std::ranges::transform(files, std::back_inserter(candidates), &ClaimedFile::candidate);
  return candidates;
}

Choice solutionOf(const Candidates& files, const Candidates& all, bool isComplete) {
  Solution solution{.language = files.front()->language};
  for (const auto* file : files) {
    solution.files.push_back(
        {file == files.front() ? file->sourceName : file->plainName, file->file->bytes});
  }
  if (solution.language != nullptr) {
    solution.spare =
        isComplete ? std::vector<SourceFile>() : spareSources(files, solution.files, all);
    if (auto trouble = addDataFiles(files, all, solution)) {
      return {std::move(*trouble), files};
    }
  }
  return {std::move(solution), files};
}

Candidates versionsOfAPart(std::span<const Contender* const> parts, const Candidates& all) {
  for (const auto* part : parts) {
    for (const auto* other : all) {
      if (other != part && other->plainName == part->plainName &&
          comparableText(*other) != comparableText(*part)) {
        return {part, other};
      }
    }
  }
  return {};
}

Diagnostic doubtBetween(const Candidates& rivals) {
  return {
      Message("more than one file could be the answer: {}; name the right one "
              "under 'file' in adjustments.yaml",
              quotedPaths(rivals))};
}

Choice chooseSolution(const Problem& problem, ClaimedFiles rivals, const Candidates& all) {
  // A project in another language may hold scripts that its tools wrote.
  prefer(rivals, [](const ClaimedFile& one) {
    const auto* language = one.candidate->language;
    return one.claim == Claim::Name || language == nullptr || !language->isOptional;
  });
  if (rivals.size() > 1 && rivals.size() <= mostRivalsCompared) {
    prefer(rivals, [](const ClaimedFile& one) { return !one.candidate->isBlank; });
    if (problem.kind->format() == nullptr) {
      keepStartingFiles(problem, rivals, all);
    }
  }
  prefer(rivals, [](const ClaimedFile& one) { return one.claim != Claim::Unclaimed; });
  const auto files = candidatesOf(rivals);
  auto choice = decide(problem, files, all);
  choice.used.insert(choice.used.end(), files.begin(), files.end());
  return choice;
}

Choice imposeSolution(const Problem& problem, const Candidates& files, const Candidates& all) {
  const bool isProgram = problem.kind->format() == nullptr;
  Candidates sources;
  Candidates data;
  for (const auto* file : files) {
    if (!file->unusable.empty() || (isProgram && file->language == nullptr && sources.empty())) {
      return unsuitable(problem, *file);
    }
    (isProgram && file->language == nullptr ? data : sources).push_back(file);
  }
  auto choice = files.size() > 1 ? solutionOf(sources, all, /*isComplete=*/true)
                                 : solutionOf(withCompanions(*files.front(), problem, all), all);
  choice.used.insert(choice.used.end(), data.begin(), data.end());
  return choice;
}

Choice unsuitable(const Problem& problem, const Contender& file) {
  auto cause = file.unusable;
  if (cause.empty()) {
    const auto* format = problem.kind->format();
    cause = format != nullptr ? format->mismatch(file.text)
                              : Message("is not in a language that can be graded here");
  }
  return {Diagnostic{cause, {file.path()}}, {&file}};
}

std::string quotedPaths(const Candidates& files) {
  constexpr std::size_t mostShown = 10;
  std::vector<std::string> paths;
  for (const auto* file : std::span(files).first(std::min(files.size(), mostShown))) {
    paths.push_back("'" + file->path() + "'");
  }
  return joined(paths) + (files.size() > mostShown ? ", …" : "");
}

}  // namespace grader
