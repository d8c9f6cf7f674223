#include "grader/problems/coursework_keys.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/case_file.hpp"
#include "grader/problems/rule_keys.hpp"

namespace grader {

namespace {

/// A list, or one text with spaces between them.
std::vector<std::string> readFlags(const yaml::Node& node) {
  if (!node.isText()) {
    return node.texts();
  }
  const auto flags = words(node.text());
  return {flags.begin(), flags.end()};
}

bool takesCOrCpp(const Problem& problem) {
  return problem.languages.empty() ||
         std::ranges::any_of(problem.languages,
                             [](const std::string& name) { return name == "C" || name == "C++"; });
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
      problem.buildFlags[language.key()] = readFlags(language);
      problem.languagePlaces.emplace(language.key(), language.keyPlace());
    }
  }
  if (const auto* checks = root.find("memory_checks")) {
    if (!takesCOrCpp(problem)) {
      root.refuseKey("memory_checks", "they are for C and C++");
    }
    problem.memoryChecks = readMemoryChecks(*checks);
  }
  if (const auto* rules = root.find("rules")) {
    problem.rules = readRules(*rules, problem);
  }
}

}  // namespace grader
