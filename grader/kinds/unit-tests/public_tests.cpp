#include "grader/kinds/unit-tests/public_tests.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <span>
#include <utility>

#include "grader/base/text/pattern.hpp"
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

/// A helper may be a hidden test's base class, data or backup, so only one that is named goes
/// along.
void addNamedHelpers(FileNames& shipped, const std::vector<SourceFile>& files,
                     const FileNames& secret) {
  for (std::size_t before = 0; std::exchange(before, shipped.size()) < shipped.size();) {
    std::string text;
    for (const auto& [name, bytes] : files) {
      text += shipped.contains(name) ? bytes + "\n" : "";
    }
    for (const auto& file : files) {
      const std::filesystem::path path = file.name;
      const Pattern named("\\b" + Pattern::literal(path.stem().string()) + "\\b");
      if (!secret.contains(file.name) && !file.name.ends_with('~') &&
          (isFrameworksOwn(path) || named.isIn(text))) {
        shipped.insert(file.name);
      }
    }
  }
}

FileNames filesOfOtherTests(std::map<std::string, std::string> fileOf,
                            const std::vector<Group>& groups) {
  for (const auto& group : groups) {
    for (const auto& test : group.cases) {
      fileOf.erase(test.input);
    }
  }
  FileNames files;
  for (const auto& [test, file] : fileOf) {
    files.insert(file);
  }
  return files;
}

}  // namespace

PublicPart publicTests(const std::vector<SourceFile>& files,
                       const std::map<std::string, std::string>& fileOf,
                       std::vector<Group>& groups) {
  PublicPart part;
  const auto secret = filesOfOtherTests(fileOf, groups);
  FileNames shipped;
  for (auto& group : secret.empty() ? std::span<Group>() : std::span(groups)) {
    // A hidden test whose file is not known could be in any.
    const auto count = std::erase_if(group.cases, [&](const Case& test) {
      return secret.contains(fileOf.at(test.input)) || secret.contains("");
    });
    if (count > 0) {
      part.warnings.push_back(
          Message("{} of the tests of '{}' are left out, since their file holds hidden ones too",
                  count, group.name));
    }
    for (const auto& test : group.cases) {
      shipped.insert(fileOf.at(test.input));
    }
  }
  std::erase_if(groups, [](const Group& group) { return group.cases.empty(); });
  addNamedHelpers(shipped, files, secret);

  std::vector<std::string> names;
  for (const auto& [name, bytes] : files) {
    if (secret.empty() || shipped.contains(name)) {
      part.files.push_back({names.emplace_back("tests/" + name), bytes});
    }
  }
  if (!groups.empty() && !secret.empty()) {
    part.warnings.push_back(Message("students can read {}", joined(names)));
  }
  return part;
}

}  // namespace grader
