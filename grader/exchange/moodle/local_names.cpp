#include "grader/exchange/moodle/local_names.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/hand_in.hpp"

namespace grader {
namespace {

std::u32string lettersForDisk(std::string_view name) {
  auto letters = toCodePoints(name);
  std::ranges::replace_if(
      letters, [](char32_t letter) { return letter < ' ' || isControl(letter); }, ' ');
  return letters;
}

/// A long name keeps its end, which says what kind of file it is.
std::string fileNameForDisk(std::string_view name) {
  constexpr std::size_t mostBytes = 200;
  auto letters = lettersForDisk(name.substr(name.size() - std::min(name.size(), mostBytes)));
  while (toUtf8(letters).size() > mostBytes) {
    letters.erase(0, 1);
  }
  return toUtf8(letters);
}

}  // namespace

std::string localFolderName(std::string_view name) {
  constexpr std::size_t mostLetters = 45;
  auto letters = lettersForDisk(name).substr(0, mostLetters);
  std::ranges::replace_if(
      letters,
      [](char32_t letter) {
        return std::u32string_view(U"/\\:*?\"<>|_").find(letter) != std::u32string_view::npos;
      },
      ' ');
  letters.erase(0, letters.find_first_not_of(U". ~"));
  const auto spaced = toUtf8(letters);
  const auto parts = words(spaced);
  const auto left = joined({parts.begin(), parts.end()}, " ");
  return left.empty() ? "student" : left;
}

std::vector<std::string> localPaths(const std::vector<MoodleFile>& files) {
  std::vector<std::string> paths;
  std::set<std::string> taken;
  for (const auto& file : files) {
    std::string own;
    for (const auto& step :
         std::filesystem::path(replaced(file.folder + "/" + file.name, "\\", "/"))
             .relative_path()) {
      own = step == "." || step == ".." ? own : joinedPath(own, fileNameForDisk(step.native()));
    }
    own = own.empty() ? "file" : own;
    auto path = own;
    // Some disks ignore case.
    for (int copy = 2; !taken.insert(upperCased(path)).second; ++copy) {
      path = joinedPath("upload " + std::to_string(copy), own);
    }
    paths.push_back(path);
  }
  return paths;
}

}  // namespace grader
