#pragma once

#include <string>
#include <vector>

#include "grader/collect/downloads/hand_in.hpp"
#include "grader/collect/matching/outline.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/solution.hpp"

namespace grader {

/// A handed file, and what its name and content say that it is.
struct Contender {
  const HandedFile* file = nullptr;
  std::string stem;        ///< Its name without extensions.
  std::string sourceName;  ///< Its path, with the extension that a compiler expects.
  std::string plainName;   ///< The same, less a copy suffix that other files cannot know of.
  std::string text;        ///< The same however the file was saved.
  const Language* language = nullptr;
  bool isHeader = false;
  const SourceFormat* format = nullptr;  ///< If it is in a kind's own, and in no language.
  bool isPlainText = false;              ///< Neither its extension nor its content says more.
  Message unusable;                      ///< Why no problem could take it, such as being a PDF.
  Outline outline;
  bool isBlank = false;           ///< Nothing but comments, or an IDE's untouched sample.
  bool isKnownByContent = false;  ///< Its name does not say that it is source, so it may be data.
  bool isProjectFile = false;     ///< An IDE's or a build tool's.
  bool isCompiled = false;

  bool isSource() const { return format != nullptr || language != nullptr; }
  const std::string& path() const { return file->path; }
  bool suits(const Problem& problem) const {
    const auto* wanted = problem.kind->format();
    return wanted != nullptr ? format == wanted : language != nullptr;
  }
};

using Candidates = std::vector<const Contender*>;

Contender identify(const HandedFile& file, const std::vector<Language>& languages);

/// Sets each file's `plainName`, since `helper (1).py` is imported as `helper`.
void restoreNames(std::vector<Contender>& candidates);

/// The file's name without its folders, its extension and a copy suffix.
std::string_view plainStemOf(const Contender& file);

/// The same for two files that differ only in how they were saved or pasted.
std::string comparableText(const Contender& candidate);

/// The same for two files that differ only in layout, in comments or in an IDE's `package` line.
std::string codeOf(const Contender& candidate);

}  // namespace grader
