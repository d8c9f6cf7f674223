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

}  // namespace

std::vector<SourceFile> decodedSources(std::vector<SourceFile> files, const Language& language) {
  for (auto& file : files) {
    if (!namesItsEncoding(file.bytes, language)) {
      file.bytes = withUnixLineEnds(decodeText(file.bytes));
    }
  }
  return files;
}

std::vector<SourceFile> providedSources(const Problem& problem, const Language& language) {
  std::vector<SourceFile> sources;
  std::ranges::copy_if(problem.provided, std::back_inserter(sources), [&](const SourceFile& file) {
    return language.compiles(file.name) || language.includes(file.name);
  });
  return decodedSources(std::move(sources), language);
}

std::vector<std::string> buildFlagsOf(const Problem& problem, const Language& language) {
  const auto found = problem.buildFlags.find(language.name);
  return found != problem.buildFlags.end() ? found->second : std::vector<std::string>();
}

std::vector<std::string> compilationUnits(const std::vector<SourceFile>& files,
                                          const Language& language) {
  std::vector<std::string> units;
  for (const auto& file : files) {
    if (language.compiles(file.name)) {
      units.push_back(file.name);
    }
  }
  return units;
}

}  // namespace grader
