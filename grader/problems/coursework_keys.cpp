#include "grader/problems/coursework_keys.hpp"

#include "grader/base/system/file_tree.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/problems/rule_keys.hpp"

namespace grader {

namespace {

std::vector<SourceFile> filesUnder(const std::filesystem::path& folder) {
  std::vector<SourceFile> files;
  for (auto& [name, bytes] : is_directory(folder) ? readTree(folder) : FileTree()) {
    files.push_back({name, std::move(bytes)});
  }
  return files;
}

MemoryChecks readMemoryChecks(const yaml::Node& node) {
  MemoryChecks checks;
  const std::array flags{&checks.bounds, &checks.leaks, &checks.uninitialised};
  for (const auto& item : node.isText() ? std::vector{node} : node.items()) {
    const bool isAmerican = item.text() == "uninitialized";
    *flags.at(isAmerican ? 2
                         : item.indexAmong({"bounds", "leaks", "uninitialised"}, "memory check")) =
        true;
  }
  return checks;
}

}  // namespace

void readCoursework(const yaml::Node& root, Problem& problem) {
  problem.provided = filesUnder(problem.folder / "provided");
  problem.starter = filesUnder(problem.folder / "starter");
  if (const auto* build = root.find("build")) {
    for (const auto& language : build->members()) {
      problem.buildFlags[language.key()] = language.texts();
    }
  }
  if (const auto* checks = root.find("memory_checks")) {
    problem.memoryChecks = readMemoryChecks(*checks);
  }
  if (const auto* rules = root.find("rules")) {
    problem.rules = readRules(*rules, problem);
  }
}

}  // namespace grader
