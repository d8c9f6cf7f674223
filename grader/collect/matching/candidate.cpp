#include "grader/collect/matching/candidate.hpp"

#include <algorithm>

#include "grader/base/system/file_type.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/matching/project_files.hpp"
#include "grader/collect/matching/tokens.hpp"
#include "grader/kinds/table.hpp"

namespace grader {
namespace {

/// By content, since a document is often just renamed.
Message documentKind(FileType type, std::string_view bytes) {
  switch (type == FileType::Zip && contains(bytes, "word/") ? FileType::OldOffice : type) {
    case FileType::Pdf:
      return Message("is a PDF document, not source text");
    case FileType::Rtf:
      return Message("is an RTF document, not source text: save it as plain text");
    case FileType::OldOffice:
      return Message("is a Word document, not source text: save it as plain text");
    case FileType::OpenDocument:
      return Message("is an OpenDocument file, not source text: save it as plain text");
    case FileType::Picture:
      return Message("is a picture, not source text");
    case FileType::Zip:
    case FileType::Program:
      return Message("is a binary file, not source text");
    default:
      return {};
  }
}

const SourceFormat* firstFormatThat(const std::function<bool(const SourceFormat&)>& fits) {
  static const auto kinds = allKinds();
  const auto found = std::ranges::find_if(
      kinds, [&](const auto& kind) { return kind->format() != nullptr && fits(*kind->format()); });
  return found != kinds.end() ? (*found)->format() : nullptr;
}

const Language* likeliestLanguage(std::string_view text, const std::vector<Language>& languages) {
  const auto hits = [&](const Language& language) {
    return std::ranges::count_if(language.markers,
                                 [&](const std::string& marker) { return contains(text, marker); });
  };
  const auto best = std::ranges::max_element(languages, {}, hits);
  return best != languages.end() && hits(*best) > 0 ? &*best : nullptr;
}

/// `es.7`, `1. dadi` and `rossi.mastermind` have no extension.
bool isExtension(std::string_view ending) {
  return ending.size() >= 2 && ending.size() <= 6 && ending[1] >= 'a' && ending[1] <= 'z';
}

void identifyByExtension(Contender& candidate, const std::filesystem::path& path,
                         const std::vector<Language>& languages) {
  const auto extension = extensionOf(path);
  candidate.format = firstFormatThat([&](const SourceFormat& format) {
    return std::ranges::count(format.extensions, extension) > 0;
  });
  for (const auto& language : languages) {
    if (candidate.language == nullptr && (language.compiles(path) || language.includes(path))) {
      candidate.language = &language;
      candidate.isHeader = !language.compiles(path);
    }
  }
}

/// For a file whose extension says nothing.
void identifyByContent(Contender& candidate, bool savedAsText,
                       const std::vector<Language>& languages) {
  candidate.format = firstFormatThat(
      [&](const SourceFormat& format) { return format.recognises(candidate.text); });
  if (savedAsText && candidate.format == nullptr) {
    candidate.language = likeliestLanguage(candidate.text, languages);
    candidate.isPlainText = candidate.language == nullptr;
  }
}

}  // namespace

Contender identify(const HandedFile& file, const std::vector<Language>& languages) {
  Contender candidate{.file = &file, .sourceName = file.path};
  std::filesystem::path path = file.path;
  const bool savedAsText = extensionOf(path) == ".txt" || !isExtension(extensionOf(path));
  while (extensionOf(path) == ".txt") {
    path.replace_extension();
  }
  candidate.stem = isExtension(extensionOf(path)) ? path.stem() : path.filename();
  identifyByExtension(candidate, path, languages);
  const auto type = typeOf(file.bytes);
  candidate.isCompiled = type == FileType::Program || isBuildProduct(file.path);
  candidate.isProjectFile = !candidate.isCompiled && isProjectFile(file.path, candidate.isSource());
  candidate.unusable = file.unreadable.empty() ? documentKind(type, file.bytes) : file.unreadable;
  if (!candidate.unusable.empty() || candidate.isProjectFile) {
    candidate.language = nullptr;
    candidate.format = nullptr;
    candidate.isHeader = false;
    return candidate;
  }

  candidate.text = withPlainSpaces(withUnixLineEnds(decodeText(file.bytes)));
  if (!candidate.isSource() && !isReadMe(file.path)) {
    identifyByContent(candidate, savedAsText, languages);
    candidate.isKnownByContent = candidate.isSource();
    if (candidate.isSource() || candidate.isPlainText) {
      candidate.stem = path.filename();
      path += candidate.language != nullptr ? candidate.language->extensions[0] : "";
    }
  }
  if (candidate.language != nullptr) {
    candidate.sourceName = path;
    candidate.outline = outlineOf(candidate.text, candidate.language->comment == "#");
    candidate.isBlank =
        candidate.outline.mentions.empty() || isIdeSample(candidate.text, candidate.outline);
  } else {
    candidate.isBlank = std::ranges::all_of(lines(candidate.text), [](std::string_view line) {
      return trimmed(line).empty() || trimmed(line).starts_with('#');
    });
  }
  return candidate;
}

void restoreNames(std::vector<Contender>& candidates) {
  constexpr std::size_t mostWorthSearching = 1000;
  for (auto& candidate : candidates) {
    candidate.plainName = candidate.sourceName;
    const auto plainStem = withoutCopySuffix(candidate.stem);
    if (candidate.language == nullptr || plainStem == candidate.stem ||
        candidates.size() > mostWorthSearching) {
      continue;
    }
    const auto usesThatName = [&](const Contender& other) {
      return other.language != nullptr && &other != &candidate &&
             contains(other.text, candidate.stem);
    };
    if (std::ranges::none_of(candidates, usesThatName)) {
      const auto name = fileNameOf(candidate.sourceName);
      candidate.plainName =
          joinedPath(folderOf(candidate.sourceName),
                     std::string(plainStem).append(name.substr(candidate.stem.size())));
    }
  }
}

std::string_view plainStemOf(const Contender& file) {
  const auto name = fileNameOf(file.plainName);
  return name.substr(0, name.rfind('.'));
}

std::string comparableText(const Contender& candidate) {
  const bool indentMatters = candidate.language == nullptr || candidate.language->comment == "#";
  std::string text;
  for (auto line : lines(candidate.text)) {
    line = indentMatters ? trimmedEnd(line) : trimmed(line);
    text.append(line).append(line.empty() ? "" : "\n");
  }
  return text;
}

std::string codeOf(const Contender& candidate) {
  const auto* language = candidate.language;
  if (language == nullptr) {
    return comparableText(candidate);
  }
  if (language->codeReader == nullptr) {
    // Further down, what looks like a comment may be in a pattern or a here-document.
    const auto text = comparableText(candidate);
    std::string_view code = text;
    while (!code.empty() && code.starts_with(language->comment)) {
      code.remove_prefix(code.find('\n') + 1);
    }
    return std::string(code);
  }
  const auto code = withoutComments(candidate.text, language->comment == "#");
  return candidate.outline.package.empty()
             ? code
             : withLastLineEnd(trimmed(std::string_view(code).substr(code.find(';') + 1)));
}

}  // namespace grader
