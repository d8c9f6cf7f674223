#include "grader/languages/native/trials/places.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

bool isMuchTheSame(const std::string& place, const std::string& file) {
  return looseStemOf(place) == looseStemOf(file) && isSameKindOfFile(place, file);
}

std::vector<SourceFile> bestFor(const std::string& place, std::vector<SourceFile> files) {
  std::erase_if(files, [&](const SourceFile& file) { return !isMuchTheSame(place, file.name); });
  const auto fitOf = [&](const SourceFile& file) {
    return std::tuple(file.name == place, sharedEnd(file.name, place),
                      extensionOf(file.name) == extensionOf(place));
  };
  if (!files.empty()) {
    const auto best = fitOf(std::ranges::max(files, {}, fitOf));
    std::erase_if(files, [&](const SourceFile& file) { return fitOf(file) < best; });
  }
  return files;
}

}  // namespace

std::string looseStemOf(const std::filesystem::path& file) {
  auto stem = asciiLowerCased(file.stem());
  std::erase_if(stem, [](char c) { return contains("_- ", {&c, 1}); });
  return stem;
}

std::map<std::string, std::string> filesByName(const std::vector<std::string>& places,
                                               const Solution& solution) {
  std::map<std::string, std::string> named;
  for (const auto& place : places) {
    auto found = bestFor(place, solution.files);
    found = nearestFiles(found.empty() ? bestFor(place, solution.spare) : found,
                         solution.files.front().name);
    if (found.size() > 1) {
      throwSeveralCouldServe(place, found);
    }
    if (!found.empty()) {
      named[place] = found.front().name;
    }
  }
  return named;
}

std::vector<std::string> candidatesFor(const std::string& place,
                                       const std::map<std::string, std::string>& named,
                                       const Solution& solution) {
  constexpr std::size_t maxCandidates = 8;
  std::vector<std::string> names;
  for (const auto* files : {&solution.files, &solution.spare}) {
    for (const auto& file : *files) {
      const bool isTaken = std::ranges::any_of(named, [&](const auto& entry) {
        return entry.second == file.name && looseStemOf(entry.first) != looseStemOf(place);
      });
      if (!isTaken && (isSourcePlace(file.name) || isHeaderPlace(file.name))) {
        names.push_back(file.name);
      }
    }
  }
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    return std::pair(isSourcePlace(name) != isSourcePlace(place),
                     looseStemOf(name) != looseStemOf(place));
  });
  names.resize(std::min(names.size(), maxCandidates));
  return names;
}

std::string meantBy(const std::string& spelling, const std::vector<std::string>& files) {
  const auto fitOf = [&](const std::string& file) {
    return sharedEnd(asciiLowerCased(file), asciiLowerCased(spelling));
  };
  const auto best = std::ranges::max_element(files, {}, fitOf);
  return best != files.end() && fitOf(*best) > 0 ? *best : "";
}

}  // namespace grader::native
