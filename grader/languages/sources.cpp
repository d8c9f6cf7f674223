#include "grader/languages/sources.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

bool namesItsEncoding(std::string_view bytes, const Language& language) {
  const auto firstTwoLines = bytes.substr(0, bytes.find('\n', bytes.find('\n') + 1));
  const auto marks = [&](const char* sign) {
    return contains(firstTwoLines, language.encodingComment + sign);
  };
  return !language.encodingComment.empty() && (marks(":") || marks("=")) &&
         !contains(upperCased(firstTwoLines), "UTF");
}

/// Whether a file other than `name` has a line that satisfies `refersToIt`.
bool isReferredTo(const std::string& name, const std::vector<SourceFile>& files,
                  const auto& refersToIt) {
  return std::ranges::any_of(files, [&](const SourceFile& file) {
    return file.name != name && std::ranges::any_of(lines(file.bytes), refersToIt);
  });
}

}  // namespace

std::vector<SourceFile> decodedSources(std::vector<SourceFile> files, const Language& language) {
  for (auto& file : files) {
    if (!namesItsEncoding(file.bytes, language)) {
      file.bytes = withUnixLineEnds(decodeText(file.bytes));
    }
  }
  return files;
}

std::vector<std::string> compilationUnits(const std::vector<SourceFile>& files,
                                          const Language& language) {
  std::vector<std::string> units;
  for (const auto& file : files) {
    const auto name = std::filesystem::path(file.name).filename().string();
    const auto includesIt = [&](std::string_view line) {
      return trimmed(line).starts_with('#') &&
             (contains(line, "\"" + name + "\"") || contains(line, "/" + name + "\""));
    };
    if (language.compiles(file.name) && !isReferredTo(file.name, files, includesIt)) {
      units.push_back(file.name);
    }
  }
  return units;
}

}  // namespace grader
