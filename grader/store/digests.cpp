#include "grader/store/digests.hpp"

#include <unistd.h>

#include <algorithm>

#include <fmt/format.h>

#include "grader/base/system/file.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

/// Deep enough for a module in /usr/local/lib/python3.11/dist-packages/PACKAGE/.
constexpr int depthInUsrLocal = 4;
constexpr int depthInOwnFolders = 32;

/// Too much to read, so each file counts by its size and time.
void addStamps(Digest& digest, const fs::path& path, int depth) {
  digest.add(stampOf(path));
  std::error_code unreadable;
  if (depth > 0 && is_directory(path, unreadable) && access(path.c_str(), R_OK | X_OK) == 0) {
    for (const auto& entry : listFolder(path)) {
      addStamps(digest, entry.path(), entry.is_symlink() ? std::min(depth - 1, 2) : depth - 1);
    }
  }
}

void addFiles(Digest& digest, const std::vector<SourceFile>& files) {
  digest.add(std::to_string(files.size()));
  for (const auto& [name, bytes] : files) {
    digest.add(name).add(bytes);
  }
}

void addCase(Digest& digest, const Case& test) {
  digest.add(test.input).add(test.name);
  for (const auto& check : test.checks) {
    digest.add(check.name).add(check.expected).add(nameOf(check.match));
  }
  if (const auto& scenario = test.scenario) {
    addFiles(digest, scenario->files);
    for (const auto* texts : {&scenario->arguments, &scenario->sends}) {
      digest.add(std::to_string(texts->size()));
      for (const auto& text : *texts) {
        digest.add(text);
      }
    }
    digest.add(scenario->isDialogue ? "dialogue" : "");
  }
}

void addLanguage(Digest& digest, const Language& language) {
  digest.add(language.name).add(language.outOfMemory).add(language.probe);
  digest.add(fmt::format("{} {} {}", language.startupTime.count(), language.runtimeMemory.count,
                         fmt::join(language.extensions, " ")));
  for (const auto& command : {language.compile, language.run}) {
    digest.add(fmt::format("{}", fmt::join(command, "\n")));
    if (const auto tool = command.empty() ? std::nullopt : sandbox::findCommand(command.front())) {
      digest.add(stampOf(canonical(*tool)));
    }
  }
  for (const auto& folder : language.folders) {
    addStamps(digest, folder, depthInOwnFolders);
  }
}

}  // namespace

const std::string& buildDigest() {
  static const auto digest = digestOfFile("/proc/self/exe");
  return digest;
}

std::string digestOf(const CheckedSuite& suite, const Course& course) {
  const auto& problem = suite.problem();
  Digest digest;
  digest.add(problem.id).add(readFile(problem.folder / "problem.yaml"));
  // Just as they are read to be run, so that no file of theirs can be overlooked.
  for (const auto& source :
       suite.trouble() ? std::vector<Solution>() : course.judgingSources(problem)) {
    addSolution(digest, source);
  }
  for (const auto* samples : {&suite.samples().accepted, &suite.samples().wrong}) {
    for (const auto& sample : *samples) {
      if (problem.ownTestsPoints) {
        addSolution(digest.add(samples == &suite.samples().wrong ? "wrong" : "accepted"),
                    sample.solution);
      }
    }
  }
  // By their cases, so that a comment in a suite regrades nobody.
  for (const auto& group : suite.groups()) {
    digest.add(group.name)
        .add(fmt::format("{} {} {}", group.visible, group.weight, group.cases.size()));
    for (const auto& test : group.cases) {
      addCase(digest, test);
    }
  }
  addFiles(digest, problem.provided);
  addFiles(digest, problem.starter);
  addFiles(digest, problem.tests);
  return digest.hex();
}

std::string digestOfLanguages(const Course& course) {
  Digest digest;
  // All of them, since every box sees each one's folders, and a checker may be in any.
  for (const auto& language : course.languages()) {
    addLanguage(digest, language);
  }
  // A package manager's list changes with any compiler, header or library that it installs.
  for (const auto* list : {"/var/lib/dpkg/status", "/var/lib/rpm", "/var/lib/pacman/local"}) {
    addStamps(digest, list, 1);
  }
  for (const auto* folder : {"/usr/local/bin", "/usr/local/include", "/usr/local/lib"}) {
    addStamps(digest, folder, depthInUsrLocal);
  }
  return digest.hex();
}

void addSolution(Digest& digest, const Solution& solution) {
  digest.add(solution.language != nullptr ? solution.language->name : "");
  for (const auto& [name, value] : solution.options) {
    digest.add(name).add(value);
  }
  for (const auto* files : {&solution.files, &solution.spare, &solution.data}) {
    addFiles(digest, *files);
  }
}

}  // namespace grader
