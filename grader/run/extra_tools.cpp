#include "grader/run/extra_tools.hpp"

#include <algorithm>

#include "grader/languages/trials/support.hpp"

namespace grader {
namespace {

bool takesLanguage(const Problem& problem, std::string_view name) {
  return problem.languages.empty() || std::ranges::count(problem.languages, name) > 0;
}

bool mayHaveTestsIn(const Problem& problem, const Language& language) {
  return (problem.ownTestsPoints && takesLanguage(problem, language.name)) ||
         std::ranges::any_of(problem.tests,
                             [&](const SourceFile& file) { return language.compiles(file.name); });
}

void addFrameworks(std::vector<ExtraTool>& tools, const Language& language, Course& course) {
  const bool mayBeNeeded = std::ranges::any_of(
      course.problems(), [&](const Problem& problem) { return mayHaveTestsIn(problem, language); });
  for (const auto& [name, packages, isInstalled] :
       language.unitTests->frameworks(course.toolchain())) {
    const auto known = std::ranges::find(tools, name, &ExtraTool::name);
    (known != tools.end() ? *known : tools.emplace_back(ExtraTool{name, packages, isInstalled}))
        .mayBeNeeded |= mayBeNeeded;
  }
}

}  // namespace

std::vector<ExtraTool> extraToolsOf(Course& course) {
  std::vector<ExtraTool> tools;
  for (const auto& language : course.languages()) {
    if (language.unitTests != nullptr) {
      addFrameworks(tools, language, course);
    }
  }
  const bool checksMemory = std::ranges::any_of(
      course.problems(), [](const Problem& problem) { return problem.memoryChecks.any(); });
  tools.push_back({"memory checks", "valgrind", sandbox::findCommand("valgrind").has_value(),
                   checksMemory, checksMemory});

  const bool hasRules = std::ranges::any_of(course.problems(), [](const Problem& problem) {
    return !problem.rules.empty() && (takesLanguage(problem, "C") || takesLanguage(problem, "C++"));
  });
  const bool hasClang =
      sandbox::findCommand("python3") &&
      course.toolchain()
          .runTool({"python3", "-c", "from clang import cindex; cindex.Index.create()"}, {})
          .succeeded();
  tools.push_back({"rules in C and C++", "python3-clang", hasClang, hasRules, hasRules});
  return tools;
}

}  // namespace grader
