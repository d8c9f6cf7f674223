#include "grader/store/evidence_cache.hpp"

#include <fmt/format.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/system/file.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/store/results_json.hpp"

namespace grader {
namespace {

/// A file, or all that is in a folder.
void addContents(Digest& digest, const std::filesystem::path& path) {
  digest.add(path.filename().native());
  if (!is_directory(path)) {
    digest.add(is_regular_file(path) ? readFile(path, mebibytes(1024).count) : "");
    return;
  }
  for (const auto& entry : listFolder(path)) {
    if (!isClutter(entry.path().filename().native()) &&
        !(entry.is_symlink() && entry.is_directory())) {
      addContents(digest, entry.path());
    }
  }
}

/// Suites count by their cases, so that a comment in one regrades nobody.
bool bearsOnVerdicts(const std::filesystem::path& name, const Problem& problem) {
  return !isClutter(name.native()) && name.extension() != ".md" && name != "tests.yaml" &&
         name != "generated.yaml" && !name.native().starts_with("translations.") &&
         (name != "solutions" || problem.ownTestsPoints);
}

}  // namespace

EvidenceCache::EvidenceCache(const std::filesystem::path& file, Course& course,
                             const CheckedSuites& suites, bool afresh)
    : file_(file), sandbox_(course.toolchain().sandbox()), afresh_(afresh) {
  for (const auto& suite : suites) {
    suites_[suite.get()] = digestOf(*suite);
  }
  for (const auto& language : course.languages()) {
    languages_[&language] = digestOf(language);
  }
}

std::string EvidenceCache::keyOf(const CheckedSuite& suite, const Solution& solution) {
  Digest digest;
  digest.add(buildDigest()).add(suites_.at(&suite));
  if (solution.language != nullptr) {
    digest.add(languages_.at(solution.language)).add(nameOf(sandbox_.isolation()));
  }
  for (const auto& [name, value] : solution.options) {
    digest.add(name).add(value);
  }
  for (const auto& [name, bytes] : solution.files) {
    digest.add(name).add(bytes);
  }
  return digest.hex();
}

std::optional<Evidence> EvidenceCache::recall(const std::string& key) {
  const auto bytes = afresh_ ? std::nullopt : file_.find(key);
  return bytes ? std::optional(parseEvidence(*bytes)) : std::nullopt;
}

void EvidenceCache::remember(const std::string& key, const Evidence& evidence) {
  file_.keep(key, evidenceBytes(evidence));
}

const std::string& buildDigest() {
  static const auto identity =
      Digest().add(readFile("/proc/self/exe", mebibytes(1024).count)).hex();
  return identity;
}

std::string digestOf(const CheckedSuite& suite) {
  const auto& problem = suite.problem();
  Digest digest;
  digest.add(problem.id);
  for (const auto& entry : listFolder(problem.folder)) {
    if (bearsOnVerdicts(entry.path().filename(), problem)) {
      addContents(digest, entry.path());
    }
  }
  for (const auto& tool : {problem.referenceFile, problem.checker.value_or(CheckerFile()).file}) {
    if (!tool.empty()) {
      addContents(digest, problem.folder / tool);  // It may lie under solutions/.
    }
  }
  for (const auto& group : suite.groups()) {
    digest.add(group.name)
        .add(fmt::format("{} {} {}", group.visible, group.weight, group.cases.size()));
    for (const auto& test : group.cases) {
      digest.add(test.input);
      for (const auto& check : test.checks) {
        digest.add(check.name).add(check.expected);
      }
    }
  }
  return digest.hex();
}

std::string digestOf(const Language& language) {
  Digest digest;
  digest.add(language.name).add(language.outOfMemory).add(language.probe);
  digest.add(fmt::format("{} {}", language.startupTime.count(), language.runtimeMemory.count));
  for (const auto& command : {language.compile, language.run}) {
    digest.add(fmt::format("{}", fmt::join(command, "\n")));
    if (const auto tool = command.empty() ? std::nullopt : sandbox::findCommand(command.front())) {
      digest.add(stampOf(canonical(*tool)));
    }
  }
  return digest.hex();
}

}  // namespace grader
