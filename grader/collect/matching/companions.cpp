#include "grader/collect/matching/companions.hpp"

#include <algorithm>
#include <tuple>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/choice.hpp"

namespace grader {
namespace {

/// `#include "lib/rank.h"` is not for `old/rank.h`.
bool includesFile(std::string_view line, const Contender& part) {
  const auto start = line.find_first_of("\"<");
  if (start == std::string_view::npos) {
    return false;
  }
  auto written = line.substr(start + 1);
  written = written.substr(0, written.find_first_of("\">"));
  while (written.starts_with("./") || written.starts_with("../")) {
    written.remove_prefix(written.find('/') + 1);
  }
  return ("/" + part.plainName).ends_with("/" + std::string(written));
}

/// `from math import gcd` is not for `gcd.py`, nor `import random` for `old/random.py`.
bool importsModule(std::string_view line, std::string_view module, std::string_view folder,
                   bool isInReach) {
  const auto names = outlineOf(line, true).mentions;
  if (!names.contains(module)) {
    return false;
  }
  const auto source = line.starts_with("from ") ? line.substr(0, line.find(" import")) : line;
  const bool isModule = source.ends_with('.') || outlineOf(source, true).mentions.contains(module);
  return names.contains(fileNameOf(folder)) || (isModule && isInReach);
}

bool namesFile(const Contender& user, const Contender& part, const Contender& first) {
  const bool isPackage = part.stem == "__init__";
  const auto path = isPackage ? folderOf(part.plainName) : std::string_view(part.plainName);
  const auto name = fileNameOf(path);
  const std::string module(isPackage ? name : name.substr(0, name.rfind('.')));
  const auto folder = folderOf(path);
  const bool isInReach = folder == folderOf(user.path()) || folder == folderOf(first.path());
  return std::ranges::any_of(user.outline.imports, [&](std::string_view line) {
    if (!contains(line, module)) {
      return false;
    }
    if (contains(line, "include") && includesFile(line, part)) {
      return true;
    }
    // Where no parser of ours can tell which files are used, any likely one comes along.
    if (user.language->codeReader == nullptr) {
      return !contains(line, "include") &&
             (outlineOf(line, false).mentions.contains(module) || contains(line, "/" + module) ||
              contains(line, "'" + module) || contains(line, '"' + module));
    }
    return user.language->entryWord.empty() && importsModule(line, module, folder, isInReach);
  });
}

/// Whether a program could start from this file.
bool canStart(const Contender& file) {
  const auto& word = file.language->entryWord;
  return word.empty() || file.outline.mentions.contains(word);
}

/// The names that other files can use: in Java, classes; in C, functions.
const auto& exportsOf(const Contender& file) {
  return file.language->headers.empty() ? file.outline.types : file.outline.definitions;
}

/// What `user` mentions, `part` defines, and none of `chosen` does.
std::vector<std::string> namesProvided(const Contender& part, const Contender& user,
                                       const Candidates& chosen) {
  std::vector<std::string> names;
  const bool related = part.language == user.language || (user.isHeader && areKin(user, part));
  if (related && linksBySymbol(part) && (part.language->headers.empty() || !canStart(part))) {
    std::ranges::copy_if(exportsOf(part), std::back_inserter(names), [&](const std::string& name) {
      const auto definesIt = [&](const Contender* file) {
        return !file->isHeader && file->outline.definitions.contains(name);
      };
      return user.outline.mentions.contains(name) && std::ranges::none_of(chosen, definesIt);
    });
  }
  return names;
}

bool isNamedBy(const Contender& user, const Contender& part, const Contender& first) {
  return (part.language == user.language ||
          ((part.isHeader || user.isHeader) && areKin(user, part))) &&
         namesFile(user, part, first);
}

/// Whether `name`, in `user`, can only mean what `part` defines. A variable called `max`, or
/// `java.util.List`, does not mean a draft's.
bool plainlyMeans(const std::string& name, const Contender& user, const Contender& part,
                  const Candidates& others) {
  const auto folder = folderOf(part.path());
  const bool isBeside = folder == folderOf(user.path());
  const auto isOnlyOne = [&] {
    return std::ranges::none_of(others, [&](const Contender* other) {
      return other->plainName != part.plainName && other->language == part.language &&
             exportsOf(*other).contains(name) &&
             (part.language->headers.empty() ? folderOf(other->path()) == folder
                                             : linksBySymbol(*other) && !canStart(*other));
    });
  };
  if (!part.language->headers.empty()) {
    return (user.isHeader && plainStemOf(user) == plainStemOf(part)) ||
           (user.outline.prototypes.contains(name) && isOnlyOne());
  }
  const bool isLibrarys = std::ranges::any_of(user.outline.imports, [&](const std::string& line) {
    return line.starts_with("import java") && contains(line, "." + name + ";");
  });
  return !isLibrarys && (isBeside || user.outline.mentions.contains(fileNameOf(folder))) &&
         (plainStemOf(part) == name || isOnlyOne());
}

bool redefinesAName(const Contender& part, const Candidates& chosen) {
  return std::ranges::any_of(chosen, [&](const Contender* file) {
    return !file->isHeader && std::ranges::any_of(exportsOf(part), [&](const std::string& name) {
      return exportsOf(*file).contains(name);
    });
  });
}

bool plainlyBelongs(const Contender& user, const Contender& part, const Candidates& chosen,
                    const Candidates& others) {
  if (isNamedBy(user, part, *chosen.front())) {
    return true;
  }
  const auto names = namesProvided(part, user, chosen);
  if (names.empty() || part.language->support == nullptr) {
    return !names.empty();
  }
  // Two classes may each have a `size`, and a header vouches for the source of its own name.
  const bool isVouchedFor = user.isHeader && plainStemOf(user) == plainStemOf(part);
  return (isVouchedFor || !redefinesAName(part, chosen)) &&
         std::ranges::any_of(names, [&](const std::string& name) {
           return plainlyMeans(name, user, part, others);
         });
}

/// A student's own tests, where a function problem tries them.
bool isTestOf(const Contender& file, const Contender& first, const Problem& problem) {
  if (!problem.ownTestsPoints || file.language != first.language ||
      !first.language->headers.empty()) {
    return false;
  }
  const auto functions = problem.kind->definitions();
  const auto hasAny = [&](const auto& names) {
    return std::ranges::any_of(functions,
                               [&](const std::string& name) { return names.contains(name); });
  };
  // IDEs name a test method after the method that it tests.
  const bool isDraft = (hasAny(file.outline.definitions) && !usesATestLibrary(file)) ||
                       (linksBySymbol(file) && redefinesAName(file, {&first}));
  return hasAny(file.outline.mentions) && !isDraft &&
         (linksBySymbol(file) || hasTestName(file) || usesATestLibrary(file));
}

}  // namespace

bool standsAlone(const Contender& file, const Problem& problem, const Candidates& all) {
  if (!file.language->entryWord.empty()) {
    return !file.isHeader && canStart(file);
  }
  return std::ranges::any_of(withCompanions(file, problem, all),
                             [](const Contender* part) { return readsInput(*part); });
}

bool linksBySymbol(const Contender& file) {
  return !file.language->entryWord.empty() && !file.isHeader;
}

bool readsInput(const Contender& file) {
  return std::ranges::any_of(
      std::array{"input", "stdin", "open", "fileinput", "read", "STDIN", "gets", "readFileSync"},
      [&](auto word) { return file.outline.mentions.contains(word); });
}

bool usesATestLibrary(const Contender& file) {
  return std::ranges::any_of(words("junit unittest pytest gtest"), [&](std::string_view name) {
    return file.outline.mentions.contains(name);
  });
}

bool isPytestSetUp(const Contender& file) {
  return fileNameOf(file.plainName) == "conftest.py";
}

bool areKin(const Contender& one, const Contender& other) {
  if (one.language == nullptr || other.language == nullptr) {
    return false;
  }
  const auto& headers = one.language->headers;
  return one.language == other.language ||
         std::ranges::find_first_of(headers, other.language->headers) != headers.end();
}

bool needs(const Contender& user, const Contender& part) {
  return areKin(user, part) &&
         (isNamedBy(user, part, user) || !namesProvided(part, user, {&user}).empty());
}

void sortNearestFirst(Candidates& files, const Contender& first) {
  std::ranges::stable_sort(files, {}, [&](const Contender* file) {
    const auto& path = file->path();
    return std::tuple(-std::ssize(sharedFolderOf(path, first.path())),
                      std::ranges::count(path, '/'), path.size());
  });
}

std::string_view sharedFolderOf(std::string_view path, std::string_view other) {
  return folderOf(path.substr(0, std::ranges::mismatch(path, other).in1 - path.begin()));
}

Candidates withCompanions(const Contender& first, const Problem& problem, const Candidates& all) {
  constexpr std::size_t maxFiles = 200;
  Candidates chosen{&first};
  if (first.language == nullptr) {
    return chosen;
  }
  Candidates others;
  std::ranges::copy_if(all, std::back_inserter(others), [&](const Contender* file) {
    return areKin(*file, first) && file != &first;
  });
  // Of two files with one name, the one beside the solution is meant.
  sortNearestFirst(others, first);
  const auto isTaken = [&](const Contender& file) {
    const auto nameOf = [](const Contender* one) {
      return one->stem == "__init__" ? std::string_view(one->plainName)
                                     : fileNameOf(one->plainName);
    };
    return std::ranges::count(chosen, nameOf(&file), nameOf) > 0;
  };
  for (std::size_t next = 0; next < chosen.size(); ++next) {
    for (const auto* file : others) {
      if (chosen.size() < maxFiles &&
          (plainlyBelongs(*chosen[next], *file, chosen, others) ||
           (next == 0 && isTestOf(*file, first, problem))) &&
          !isTaken(*file)) {
        chosen.push_back(file);
      }
    }
  }
  return chosen;
}

}  // namespace grader
