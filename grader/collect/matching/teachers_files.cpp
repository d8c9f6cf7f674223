#include "grader/collect/matching/teachers_files.hpp"

#include <algorithm>
#include <iterator>

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_tree.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/choice.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/matching/project_files.hpp"
#include "grader/problems/suite_file.hpp"

namespace grader {
namespace {

/// Alike for `linked_list` and `LinkedList`.
std::string nameKey(std::string_view stem) {
  return joined(nameWords(stem), "");
}

std::string contentOf(const Contender& file) {
  return file.text.empty() ? file.file->bytes : codeOf(file);
}

std::vector<SourceFile> referenceFilesOf(const Problem& problem) {
  const auto path = problem.folder / problem.referenceFile;
  std::vector<SourceFile> files;
  if (is_regular_file(path)) {
    files.push_back({path.filename(), readFile(path)});
  } else if (!problem.referenceFile.empty()) {
    for (auto& [name, bytes] : readTree(path)) {
      files.push_back({name, std::move(bytes)});
    }
  }
  return files;
}

/// The code that a suite's cases run, if that is what they hold.
std::string snippetsOf(const Problem& problem) {
  std::string code;
  if (!problem.kind->callsIntoSolution() || !problem.tests.empty()) {
    return code;
  }
  try {
    for (const auto& group : loadSuite(problem, teachersSuiteFile).groups) {
      for (const auto& test : group.cases) {
        code += test.input + "\n";
      }
    }
  } catch (const InputError&) {
    // It is refused when it is loaded for grading; a problem that is not chosen may be broken.
    code.clear();
  }
  return code;
}

}  // namespace

TeachersFiles::TeachersFiles(const Problem& problem, const std::vector<Language>& languages)
    : problem_(problem), languages_(languages) {
  provided_ = identified(problem.provided);
  starter_ = identified(problem.starter);
  tests_ = identified(problem.tests);
  if (isEmpty()) {
    return;
  }

  const auto snippets = snippetsOf(problem);
  noteCaller(outlineOf(snippets, std::ranges::any_of(languages, [&](const Language& language) {
                         return language.comment == "#" &&
                                problem.languages == std::vector{language.name};
                       })));
  for (const auto& file : files_) {
    if (std::ranges::count(starter_, &file) == 0) {
      noteCaller(file.outline);
    }
  }
  for (const auto* file : provided_) {
    // A header leaves the methods of its classes to the solution.
    std::erase_if(called_, [&](const std::string& name) {
      return !file->isHeader && file->outline.offers.contains(name);
    });
  }

  auto sources = starter_;
  std::ranges::copy(identified(referenceFilesOf(problem)), std::back_inserter(sources));
  findModels(std::move(sources));
}

bool TeachersFiles::writesIn(const Contender& file) const {
  return std::ranges::any_of(files_, [&](const Contender& own) { return areKin(file, own); });
}

bool TeachersFiles::expects(const Contender& file) const {
  return std::ranges::any_of(models_, [&](const Contender* model) {
    return haveOneName(file, *model) &&
           (!hasCommonName(file) || std::ranges::count(starter_, model) > 0);
  });
}

bool TeachersFiles::knows(const Contender& file) const {
  const auto hasItsName = [&](const Contender* own) { return haveOneName(file, *own); };
  return std::ranges::any_of(models_, hasItsName) || std::ranges::any_of(provided_, hasItsName);
}

bool TeachersFiles::hasTestLike(const Contender& file) const {
  return std::ranges::any_of(tests_, [&](const Contender* test) {
    return (hasTestName(*test) || usesATestLibrary(*test)) && haveOneName(file, *test);
  });
}

bool TeachersFiles::isProvidedOrTest(const Contender& file) const {
  return isAmong(file, provided_) || isAmong(file, tests_);
}

bool TeachersFiles::hasExactly(const Contender& file) const {
  const auto text = comparableText(file);
  const auto isIt = [&](const Contender* own) { return comparableText(*own) == text; };
  return std::ranges::any_of(provided_, isIt) || std::ranges::any_of(tests_, isIt);
}

bool TeachersFiles::callsByName(const Contender& file) const {
  const auto stem = plainStemOf(file);
  return (called_.contains(stem) && !hasCommonName(file)) ||
         std::ranges::count(problem_.names(), nameKey(stem), nameKey) > 0;
}

NameSet TeachersFiles::wantedOf(const Contender& file) const {
  Candidates kin;
  std::ranges::copy_if(models_, std::back_inserter(kin), [&](const Contender* model) {
    return areKin(file, *model) && !model->outline.offers.empty();
  });
  auto names = file.outline.offers;
  std::erase_if(names, [&](const std::string& name) {
    const auto offersIt = [&](const Contender* model) {
      return model->outline.offers.contains(name);
    };
    return !called_.contains(name) || (!kin.empty() && std::ranges::none_of(kin, offersIt));
  });
  return names;
}

const Language* TeachersFiles::languageOfHeader(const Contender& header) const {
  std::vector<const Language*> fitting;
  for (const auto& language : languages_) {
    if (language.includes(header.sourceName)) {
      fitting.push_back(&language);
    }
  }
  prefer(fitting, [&](const Language* language) {
    return std::ranges::count(problem_.languages, language->name) > 0;
  });
  prefer(fitting, [&](const Language* language) {
    return std::ranges::any_of(provided_, [&](const Contender* file) {
      return file->language == language && !file->isHeader;
    });
  });
  // C++ reads most of C's headers, besides its own.
  return std::ranges::max(fitting, {}, [](const Language* one) { return one->headers.size(); });
}

Candidates TeachersFiles::identified(const std::vector<SourceFile>& files) {
  Candidates found;
  for (const auto& [name, bytes] : files) {
    if (bytes.size() <= maxSourceSize.count) {
      auto& file =
          files_.emplace_back(identify(handed_.emplace_back(HandedFile{name, bytes}), languages_));
      file.plainName = file.sourceName;
      byContent_.emplace(contentOf(file), &file);
      found.push_back(&file);
    }
  }
  return found;
}

bool TeachersFiles::isAmong(const Contender& file, const Candidates& some) const {
  if (some.empty() || !file.file->unreadable.empty()) {
    return false;
  }
  const auto [first, last] = byContent_.equal_range(contentOf(file));
  return std::any_of(first, last, [&](const auto& entry) {
    return std::ranges::count(some, entry.second) > 0 &&
           (!entry.first.empty() || haveOneName(file, *entry.second));
  });
}

void TeachersFiles::noteCaller(const Outline& outline) {
  called_.insert(outline.mentions.begin(), outline.mentions.end());
  for (const auto& line : outline.imports) {
    called_.merge(outlineOf(replaced(line, "\"", " "), false).mentions);
  }
}

void TeachersFiles::findModels(Candidates sources) {
  std::erase_if(sources, [&](const Contender* file) {
    return file->language == nullptr || hasTestLike(*file) || isPytestSetUp(*file) ||
           (hasTestName(*file) && usesATestLibrary(*file)) ||
           std::ranges::count(provided_, file->path(), &Contender::path) > 0;
  });
  if (!problem_.kind->callsIntoSolution()) {
    models_ = std::move(sources);
    return;
  }
  auto used = sources;
  prefer(used,
         [&](const Contender* file) { return callsByName(*file) || !wantedOf(*file).empty(); });
  for (std::size_t next = 0; next < used.size(); ++next) {
    for (const auto* file : sources) {
      if (std::ranges::count(used, file) == 0 && needs(*used[next], *file)) {
        used.push_back(file);
      }
    }
  }
  models_ = std::move(used);
}

bool haveOneName(const Contender& one, const Contender& other) {
  if (!areKin(one, other) || one.isHeader != other.isHeader) {
    return fileNameOf(one.path()) == fileNameOf(other.path());
  }
  const auto wanted = nameKey(other.stem);
  return nameKey(one.stem) == wanted || nameKey(plainStemOf(one)) == wanted;
}

bool hasCommonName(const Contender& file) {
  return isOneOf(nameKey(plainStemOf(file)),
                 "MAIN APP PROGRAM PROGRAMMA SOLUTION SOLUZIONE SOL ANSWER REFERENCE REF EXAMPLE "
                 "INIT UTIL UTILS HELPER HELPERS FUNCTIONS FUNZIONI");
}

}  // namespace grader
