#include "grader/kinds/unit-tests/public_tests.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <span>
#include <utility>

#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

using FileNames = std::set<std::string>;

/// Frameworks read these without being told to.
bool isFrameworksOwn(const std::filesystem::path& file) {
  const auto extension = extensionOf(file);
  return file.filename() == "conftest.py" || file.filename() == "__init__.py" ||
         extension == ".ini" || extension == ".properties" || extension == ".toml" ||
         extension == ".cfg";
}

const VisibleCopy* copyAmong(const std::vector<VisibleCopy>& copies, const std::string& file) {
  const auto found =
      std::ranges::find(copies, file, [](const VisibleCopy& copy) { return copy.file.name; });
  return found != copies.end() ? &*found : nullptr;
}

/// A helper may be a hidden test's base class, data or backup, so only one that is named goes
/// along.
void addNamedHelpers(FileNames& shipped, const std::vector<SourceFile>& files,
                     const FileNames& secret, const std::vector<VisibleCopy>& copies) {
  for (std::size_t before = 0; std::exchange(before, shipped.size()) < shipped.size();) {
    std::string text;
    for (const auto& [name, bytes] : files) {
      const auto* copy = copyAmong(copies, name);
      text += shipped.contains(name) ? (copy != nullptr ? copy->code : bytes) + "\n" : "";
    }
    for (const auto& file : files) {
      const std::filesystem::path path = file.name;
      // Such as `StackTest.bak`, which its class would name.
      const bool isBackup =
          file.name.ends_with('~') || std::ranges::any_of(copies, [&](const VisibleCopy& copy) {
            return std::filesystem::path(copy.file.name).stem() == path.stem();
          });
      if (!secret.contains(file.name) && !isBackup &&
          (isFrameworksOwn(path) || isNamedIn(text, path.stem()))) {
        shipped.insert(file.name);
      }
    }
  }
}

FileNames filesOfOtherTests(TestPlaces places, const std::vector<Group>& groups) {
  for (const auto& group : groups) {
    for (const auto& test : group.cases) {
      places.erase(test.input);
    }
  }
  FileNames files;
  for (const auto& [test, place] : places) {
    files.insert(place.file);
  }
  return files;
}

}  // namespace

PublicPart publicTests(const std::vector<SourceFile>& files, const TestPlaces& places,
                       std::vector<Group>& groups, const std::vector<VisibleCopy>& copies) {
  PublicPart part;
  const auto secret = filesOfOtherTests(places, groups);
  FileNames shipped;
  for (auto& group : secret.empty() ? std::span<Group>() : std::span(groups)) {
    const auto count = std::erase_if(group.cases, [&](const Case& test) {
      const auto& place = places.at(test.input);
      const auto* copy = copyAmong(copies, place.file);
      // A hidden test whose file is not known could be in any.
      return secret.contains("") ||
             (copy != nullptr ? !copy->lines.contains(place.line) : secret.contains(place.file));
    });
    if (count > 0) {
      part.warnings.push_back(
          Message("{} of the tests of '{}' are left out, since their file holds hidden ones too",
                  count, group.name));
    }
    for (const auto& test : group.cases) {
      shipped.insert(places.at(test.input).file);
    }
  }
  std::erase_if(groups, [](const Group& group) { return group.cases.empty(); });
  addNamedHelpers(shipped, files, secret, copies);

  std::vector<std::string> names;
  for (const auto& [name, bytes] : files) {
    if (secret.empty() || shipped.contains(name)) {
      const auto* copy = copyAmong(copies, name);
      part.files.push_back(
          {names.emplace_back("tests/" + name), copy != nullptr ? copy->file.bytes : bytes});
    }
  }
  if (!groups.empty() && !secret.empty()) {
    part.warnings.push_back(Message("students can read {}", joined(names)));
  }
  return part;
}

}  // namespace grader
