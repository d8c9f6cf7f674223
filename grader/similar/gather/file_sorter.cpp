#include "grader/similar/gather/file_sorter.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/claims.hpp"
#include "grader/collect/matching/project_files.hpp"
#include "grader/collect/matching/submission_file.hpp"

namespace grader::similar {
namespace {

constexpr std::size_t mostBytesCompared = 1U << 20U;

std::vector<Contender> identifyAll(const std::vector<HandedFile>& handed,
                                   const std::vector<Language>& languages) {
  std::vector<Contender> files;
  files.reserve(handed.size());
  for (const auto& file : handed) {
    files.push_back(identify(file, languages));
  }
  return files;
}

const Entry* entryFor(const Problem& problem, const Submission& matched) {
  const auto found = matched.entries.find(problem.id);
  return found != matched.entries.end() ? &found->second : nullptr;
}

bool isAmong(const std::vector<SourceFile>& files, const Contender& file) {
  return std::ranges::count(files, file.file->bytes, &SourceFile::bytes) > 0;
}

/// If not, it is part of some answer, or is the teacher's own.
bool isUnmatched(const Contender& file, const Submission& matched) {
  return std::ranges::count(matched.unmatched, file.path()) > 0;
}

/// A header is in the language of the sources that it comes with.
ComparedFile comparedFile(const Contender& file, const std::vector<Contender>& all) {
  const auto* language = file.language;
  for (const auto& other : all) {
    if (file.isHeader && other.language != nullptr && !other.isHeader &&
        other.language->includes(file.sourceName)) {
      language = other.language;
    }
  }
  Syntax syntax{file.format != nullptr ? file.format->name : ""};
  if (language != nullptr) {
    syntax = {language->name, language->comment == "#"};
  }
  // Compilers pass over a null, but it would make the text look like UTF-16.
  auto text = file.text;
  std::ranges::replace(text, '\0', ' ');
  return {excerpt(file.path()), std::move(text), std::move(syntax)};
}

/// Perhaps it is in a language that the course does not list.
bool mayBeCode(const Contender& file) {
  constexpr std::string_view dataEndings = ".csv .dat .in .json .log .md .out .xml .yaml .yml";
  return file.unusable.empty() && !file.isPlainText && !file.isBlank && !isReadMe(file.path()) &&
         !isOneOf(extensionOf(file.path()), dataEndings) &&
         file.text.find('\0') == std::string::npos;
}

std::size_t bytesIn(const std::vector<ComparedFile>& files) {
  std::size_t bytes = 0;
  for (const auto& file : files) {
    bytes += file.text.size();
  }
  return bytes;
}

}  // namespace

FileSorter::FileSorter(const Catalog& catalog, const std::vector<Language>& languages,
                       bool takesUnclaimed)
    : catalog_(catalog),
      languages_(languages),
      takesUnclaimed_(takesUnclaimed),
      matcher_(catalog, languages, Naming::AsHandedIn),
      names_(catalog.all()) {}

SortedFiles FileSorter::sort(const HandIn& handIn, const StudentDecisions& decisions) const {
  const auto matched = matcher_.match(handIn, decisions);
  auto files = identifyAll(handIn.files, languages_);
  std::erase_if(files, [](const Contender& file) {
    return file.isProjectFile || file.isCompiled || isSubmissionFile(*file.file);
  });
  const auto sources = std::ranges::count_if(files, &Contender::isSource);

  SortedFiles sorted;
  for (const auto& refusal : handIn.refusals) {
    sorted.leftOut.push_back({"", refusal.place.file, refusal.message});
  }
  for (const auto& file : files) {
    const auto leaveOut = [&](const Message& why) {
      sorted.leftOut.push_back({"", excerpt(file.path()), why});
    };
    if (!file.isSource() && (sources > 0 || !mayBeCode(file))) {
      leaveOut(file.unusable.empty() ? Message("is not source code") : file.unusable);
      continue;
    }
    const auto problems = problemsOf(file, sources == 1, matched);
    if (problems.empty() && isUnmatched(file, matched)) {
      leaveOut(Message("answers none of the problems compared"));
    }
    for (const auto* problem : problems) {
      if (auto& own = sorted.byProblem[problem];
          bytesIn(own) + file.text.size() <= mostBytesCompared) {
        own.push_back(comparedFile(file, files));
      } else {
        leaveOut(Message("is past the 1 MiB that is compared of one solution"));
      }
    }
  }
  std::erase_if(sorted.byProblem, [](const auto& entry) { return entry.second.empty(); });
  return sorted;
}

/// From the surest sign to the weakest.
FileSorter::Problems FileSorter::problemsOf(const Contender& file, bool isOnlySource,
                                            const Submission& matched) const {
  const auto holdsIt = [&](auto Solution::* part) {
    return chosenProblemsThat([&](const Problem& problem) {
      const auto* solution = std::get_if<Solution>(entryFor(problem, matched));
      return solution != nullptr && isAmong(solution->*part, file);
    });
  };
  const auto suits = [&](const Problem& problem) {
    return file.isSource() ? file.suits(problem) : problem.kind->format() == nullptr;
  };
  if (auto answered = holdsIt(&Solution::files); !answered.empty()) {
    return answered;
  }
  auto unsettled = chosenProblemsThat([&](const Problem& problem) {
    return suits(problem) && std::get_if<Diagnostic>(entryFor(problem, matched)) != nullptr;
  });
  const auto label = labelOf(file, names_).problems;
  // A student's only file may be `es1` because it is the homework's first.
  const bool mayBeMisnamed = isOnlySource && catalog_.chosen.size() == 1 && !unsettled.empty();
  if (label.size() == 1 && suits(*label[0]) && !mayBeMisnamed) {
    return chosenProblemsThat([&](const Problem& problem) { return &problem == label[0]; });
  }
  const bool isProgram = file.language != nullptr && file.outline.defines("main");
  if (auto nearby = holdsIt(&Solution::spare); nearby.size() == 1 && !isProgram) {
    return nearby;
  }
  const bool isAllThatLacks = unsettled.size() == 1 && matched.entries.size() > 1;
  if (isAllThatLacks || !isUnmatched(file, matched)) {
    return unsettled;
  }
  if (catalog_.chosen.size() == 1 && suits(catalog_.chosen.front())) {
    return {&catalog_.chosen.front()};
  }
  return takesUnclaimed_ ? Problems{nullptr} : Problems();
}

FileSorter::Problems FileSorter::chosenProblemsThat(
    const std::function<bool(const Problem&)>& fits) const {
  Problems found;
  for (const auto& problem : catalog_.chosen) {
    if (fits(problem)) {
      found.push_back(&problem);
    }
  }
  return found;
}

std::vector<ComparedFile> FileSorter::givenWith(const Problem& problem) const {
  std::vector<HandedFile> handed;
  for (const auto* files : {&problem.starter, &problem.provided, &problem.tests}) {
    for (const auto& [name, bytes] : *files) {
      handed.push_back({name, bytes});
    }
  }
  const auto files = identifyAll(handed, languages_);
  std::vector<ComparedFile> given;
  for (const auto& file : files) {
    if (file.isSource()) {
      given.push_back(comparedFile(file, files));
    }
  }
  return given;
}

}  // namespace grader::similar
