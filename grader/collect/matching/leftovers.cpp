#include "grader/collect/matching/leftovers.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/matching/project_files.hpp"

namespace grader {
namespace {

bool liesInFolderCalled(std::string_view path, std::string_view names) {
  for (auto folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
    if (isOneOf(asciiLowerCased(std::string(fileNameOf(folder))), names)) {
      return true;
    }
  }
  return false;
}

/// Sources that a project needs, or that an IDE wrote for it.
bool isScaffolding(const Contender& file) {
  const auto name = asciiLowerCased(std::string(fileNameOf(file.path())));
  const auto& mentions = file.outline.mentions;
  return (file.isHeader && file.outline.definitions.empty()) ||
         isOneOf(name, "pch.cpp stdafx.cpp conftest.py") ||
         (name == "setup.py" && mentions.contains("setuptools")) ||
         (contains(file.path(), ".jar/") && liesInFolderCalled(file.path(), "lib libs"));
}

/// Notes, a program's inputs and outputs, and what a build or a documentation tool wrote.
bool isNotesOrData(const Contender& file) {
  constexpr auto endings =
      ".csv .tsv .json .xml .yaml .yml .toml .ini .cfg .conf .properties .dat .data .bin .db .ser "
      ".in .out .ans .log .lst .css .form .fxml";
  constexpr auto names =
      "NOTE NOTES APPUNTI TODO AUTHORS INPUT OUTPUT IN OUT EXPECTED DATA DATI LOG INDEX";
  constexpr auto folders = "build target dist obj debug release x64 gradle javadoc apidocs";
  const auto extension = extensionOf(file.path());
  const auto words = nameWords(file.stem);
  const bool isText =
      file.unusable.empty() && isOneOf(extension.empty() ? ".txt" : extension, ".txt .md .html");
  const bool isJavadoc =
      liesInFolderCalled(file.path(), "doc") &&
      (extension.empty() || isOneOf(extension, ".html .js .png .gif .svg .md .txt"));
  return isOneOf(extension, endings) || isReadMe(file.path()) || isJavadoc ||
         (isText && !words.empty() && isOneOf(words.front(), names)) ||
         liesInFolderCalled(file.path(), folders);
}

}  // namespace

Leftovers::Leftovers(const Candidates& answers, bool hasOtherWork)
    : answers_(answers), hasOtherWork_(hasOtherWork) {}

bool Leftovers::couldBeWork(const Contender& file) const {
  if (file.isProjectFile || file.isBlank) {
    return false;
  }
  if (!hasOtherWork_) {
    return true;
  }
  if (!file.isSource() ||
      (file.language != nullptr && file.language->isOptional && isNotesOrData(file))) {
    return !file.isCompiled && !isNotesOrData(file) && !isNamedInAnAnswer(file);
  }
  const bool isData = file.isKnownByContent && isNamedInAnAnswer(file);
  const bool isTest = hasTestName(file) && (usesATestLibrary(file) || usesAnAnswer(file));
  return !isData && !isTest && !isScaffolding(file) && !isCopyOfAnAnswer(file);
}

bool Leftovers::isSeparateProgram(const Contender& file) const {
  const auto& entry = file.language->entryWord;
  return !file.isHeader && !hasTestName(file) && !usesAnAnswer(file) &&
         (entry.empty() ? readsInput(file) : file.outline.mentions.contains(entry));
}

bool Leftovers::usesAnAnswer(const Contender& file) const {
  return std::ranges::any_of(answers_, [&](const Contender* one) { return needs(file, *one); });
}

bool Leftovers::isNamedInAnAnswer(const Contender& file) const {
  const std::string name(fileNameOf(file.path()));
  return std::ranges::any_of(answers_, [&](const Contender* one) {
    return one->language != nullptr &&
           (contains(one->text, name + '"') || contains(one->text, name + '\''));
  });
}

bool Leftovers::isCopyOfAnAnswer(const Contender& file) const {
  if (answerTexts_.empty()) {
    for (const auto* answer : answers_) {
      answerTexts_.insert(comparableText(*answer));
    }
  }
  return answerTexts_.contains(comparableText(file));
}

}  // namespace grader
