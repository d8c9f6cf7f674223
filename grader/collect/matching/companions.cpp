#include "grader/collect/matching/companions.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

using Files = std::vector<const Candidate*>;

bool namesFile(const Candidate& user, const Candidate& part) {
  const std::string name(fileNameOf(part.plainName));
  const std::string module(part.stem == "__init__" ? fileNameOf(folderOf(part.plainName))
                                                   : name.substr(0, name.rfind('.')));
  if (!contains(user.text, module)) {
    return false;
  }
  return std::ranges::any_of(lines(user.text), [&](std::string_view line) {
    if (contains(line, "include")) {
      return std::ranges::any_of(std::string_view("\"/<"),
                                 [&](char before) { return contains(line, before + name); });
    }
    return (contains(line, "import") || contains(line, "require")) &&
           (outlineOf(line, false).mentions.contains(module) || contains(line, "/" + module));
  });
}

/// Whether a program could start from this file.
bool canStart(const Candidate& file) {
  const auto& word = file.language->entryWord;
  return word.empty() || file.outline.mentions.contains(word);
}

/// A file that is compiled and linked needs no import.
bool linksBySymbol(const Candidate& file) {
  return !file.language->entryWord.empty() && !file.isHeader;
}

/// The names that other files can use: in Java, classes; in C, functions.
bool providesMissingName(const Candidate& part, const Candidate& user, const Files& chosen) {
  const bool byClass = part.language->headers.empty();
  if (!byClass && canStart(part)) {
    return false;
  }
  const auto& names = byClass ? part.outline.types : part.outline.definitions;
  return std::ranges::any_of(names, [&](const std::string& name) {
    const auto definesIt = [&](const Candidate* file) {
      return !file->isHeader && file->outline.definitions.contains(name);
    };
    return user.outline.mentions.contains(name) && std::ranges::none_of(chosen, definesIt);
  });
}

bool needsBeyond(const Candidate& user, const Candidate& part, const Files& chosen) {
  if (part.language == nullptr || user.language == nullptr) {
    return false;
  }
  // C and C++ share the extension of their headers.
  const bool related = part.language == user.language ||
                       ((part.isHeader || user.isHeader) && !part.language->headers.empty() &&
                        !user.language->headers.empty());
  return related && (namesFile(user, part) ||
                     (linksBySymbol(part) && providesMissingName(part, user, chosen)));
}

/// A student's own tests for a function problem.
bool isTestOf(const Candidate& file, const Candidate& first, const Problem& problem) {
  const auto calls = [&](const std::string& name) { return file.outline.mentions.contains(name); };
  const auto redefines = [&](const std::string& name) {
    return name != "main" && first.outline.definitions.contains(name);
  };
  return file.language == first.language && first.language->headers.empty() &&
         linksBySymbol(file) && std::ranges::any_of(problem.kind->definitions(), calls) &&
         std::ranges::none_of(file.outline.definitions, redefines);
}

std::size_t sharedPrefix(std::string_view a, std::string_view b) {
  return std::ranges::mismatch(a, b).in1 - a.begin();
}

}  // namespace

bool standsAlone(const Candidate& file, const Problem& problem, std::span<const Candidate> all) {
  if (!file.language->entryWord.empty()) {
    return !file.isHeader && canStart(file);
  }
  return std::ranges::any_of(withCompanions(file, problem, all), [](const Candidate* part) {
    return std::ranges::any_of(std::array{"input", "stdin", "open", "fileinput", "read"},
                               [&](auto word) { return part->outline.mentions.contains(word); });
  });
}

bool needs(const Candidate& user, const Candidate& part) {
  return needsBeyond(user, part, {&user});
}

std::vector<const Candidate*> withCompanions(const Candidate& first, const Problem& problem,
                                             std::span<const Candidate> all) {
  constexpr std::size_t maxFiles = 200;
  Files chosen{&first};
  if (first.language == nullptr) {
    return chosen;
  }
  Files others;
  for (const auto& file : all) {
    if (file.language != nullptr && &file != &first) {
      others.push_back(&file);
    }
  }
  // Nearest first: of two files with one name, the one beside the solution is meant.
  std::ranges::stable_sort(others, std::greater(), [&](const Candidate* file) {
    return std::pair(sharedPrefix(std::string(folderOf(file->path())) + "/", first.path()),
                     -std::ssize(file->path()));
  });
  const auto isTaken = [&](const Candidate& file) {
    const auto nameOf = [](const Candidate* one) {
      return one->stem == "__init__" ? std::string_view(one->plainName)
                                     : fileNameOf(one->plainName);
    };
    return std::ranges::count(chosen, nameOf(&file), nameOf) > 0;
  };
  for (std::size_t next = 0; next < chosen.size(); ++next) {
    for (const auto* file : others) {
      if (chosen.size() < maxFiles &&
          (needsBeyond(*chosen[next], *file, chosen) ||
           (next == 0 && isTestOf(*file, first, problem))) &&
          !isTaken(*file)) {
        chosen.push_back(file);
      }
    }
  }
  return chosen;
}

}  // namespace grader
