#include "grader/collect/matching/spare_sources.hpp"

#include <algorithm>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/project_files.hpp"

namespace grader {
namespace {

constexpr std::size_t maxSpareFiles = 500;
constexpr Bytes maxSpareSize = mebibytes(8);

/// A file with any ending can be included.
bool mayBeIncluded(const Contender& file, const Candidates& program) {
  if (program.front()->language->headers.empty() || !file.unusable.empty() || file.isProjectFile) {
    return false;
  }
  const auto name = std::string(fileNameOf(file.path())) + '"';
  return isOneOf(extensionOf(file.path()), ".hxx .h++ .inc .inl .ipp .tpp .tcc .def") ||
         std::ranges::any_of(program, [&](const Contender* user) {
           return std::ranges::any_of(user->outline.imports, [&](const std::string& line) {
             return contains(line, name);
           });
         });
}

/// A header or a module is asked for by its name, which an upload may have changed.
const std::string& spareNameOf(const Contender& file, const std::set<std::string>& handedNames) {
  const bool isAskedForByName = file.isHeader || file.language->entryWord.empty();
  return isAskedForByName && !handedNames.contains(file.plainName) ? file.plainName
                                                                   : file.sourceName;
}

}  // namespace

std::vector<SourceFile> spareSources(const Candidates& program,
                                     const std::vector<SourceFile>& taken, const Candidates& all) {
  const auto& first = *program.front();
  Candidates others;
  for (const auto* file : all) {
    if ((areKin(*file, first) || mayBeIncluded(*file, program)) &&
        std::ranges::count(program, file) == 0) {
      others.push_back(file);
    }
  }
  sortNearestFirst(others, first);

  std::set<std::string> given;
  std::ranges::transform(taken, std::inserter(given, given.end()), &SourceFile::name);
  auto handedNames = given;
  for (const auto* file : others) {
    handedNames.insert(file->sourceName);
  }
  std::vector<SourceFile> spare;
  std::size_t size = 0;
  for (const auto* file : others) {
    const bool isSource =
        areKin(*file, first) && !(file->isKnownByContent && mayBeIncluded(*file, program));
    const auto& name = isSource ? spareNameOf(*file, handedNames) : file->path();
    const auto& bytes = file->file->bytes;
    if (spare.size() < maxSpareFiles && size + bytes.size() <= maxSpareSize.count &&
        given.insert(name).second) {
      handedNames.insert(name);
      size += bytes.size();
      spare.push_back({name, bytes});
    }
  }
  return spare;
}

}  // namespace grader
