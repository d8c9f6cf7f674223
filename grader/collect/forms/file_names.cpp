#include "grader/collect/forms/file_names.hpp"

#include <algorithm>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// `Python 3`, `C++17` or `java`.
const Language* languageCalled(std::string_view text, const std::vector<Language>& languages) {
  const auto lower = asciiLowerCased(std::string(text));
  const auto word = lower.substr(0, lower.find_first_of(" 0123456789("));
  const auto found = std::ranges::find_if(languages, [&](const Language& language) {
    return asciiLowerCased(language.name) == word || language.compiles("a." + word);
  });
  return found != languages.end() ? &*found : nullptr;
}

/// Content tells C from Java poorly in a short function, but either from Python well.
bool mayBeIn(const Contender& pasted, const Language& language) {
  return pasted.format == nullptr &&
         (pasted.language == nullptr || pasted.language->comment == language.comment);
}

/// Null where the content's own guess is as good.
const Language* expectedLanguage(const Contender& pasted, const Problem& problem,
                                 const std::vector<Language>& languages) {
  const auto isExpected = [&](const Language& language) {
    const auto isInIt = [&](const SourceFile& file) { return language.compiles(file.name); };
    return problem.languages.empty() ? std::ranges::any_of(problem.starter, isInIt) ||
                                           std::ranges::any_of(problem.provided, isInIt) ||
                                           std::ranges::any_of(problem.tests, isInIt)
                                     : std::ranges::count(problem.languages, language.name) > 0;
  };
  const auto* guess = pasted.language;
  std::vector<const Language*> fitting;
  for (const auto& language : languages) {
    // C and C++ have markers in common.
    const bool fits =
        guess == nullptr || problem.languages.size() == 1 ||
        std::ranges::find_first_of(guess->markers, language.markers) != guess->markers.end();
    if (fits && isExpected(language)) {
      fitting.push_back(&language);
    }
  }
  return fitting.size() == 1 ? fitting.front() : nullptr;
}

}  // namespace

std::string fileNameInHeading(std::string_view heading, const std::vector<Language>& languages) {
  static const Pattern fileName(R"(\b\w[-\w]{0,60}\.[a-z]{1,4}\b)");
  auto names = fileName.matchesIn(heading, 10);
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::none_of(languages, [&](const Language& language) {
      return language.compiles(name) || language.includes(name);
    });
  });
  return names.size() == 1 ? names.front() : "";
}

bool mayBeCalled(const Contender& pasted, const std::string& name,
                 const std::vector<Language>& languages) {
  return std::ranges::any_of(languages, [&](const Language& language) {
    return (language.compiles(name) || language.includes(name)) && mayBeIn(pasted, language);
  });
}

std::string endingOfPasted(const Contender& pasted, std::string_view chosenLanguage,
                           const Problem* problem, const KnownProblems& known) {
  problem = problem != nullptr ? problem : known.loneProblem();
  if (pasted.format != nullptr || (problem != nullptr && problem->kind->format() != nullptr)) {
    return ".txt";
  }
  const auto* language = languageCalled(chosenLanguage, known.languages);
  if (language == nullptr && problem != nullptr) {
    language = expectedLanguage(pasted, *problem, known.languages);
  }
  return language != nullptr && mayBeIn(pasted, *language) ? language->extensions.front() : ".txt";
}

}  // namespace grader
