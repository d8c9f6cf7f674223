#include "grader/collect/matching/bystanders.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/project_files.hpp"
#include "grader/problems/suite_file.hpp"

namespace grader {
namespace {

bool mayTakeInput(const Contender& file) {
  const auto isMentioned = [&](std::string_view name) {
    return file.outline.mentions.contains(name);
  };
  return readsInput(file) ||
         std::ranges::any_of(words("Scanner BufferedReader Files console readln readLine cin "
                                   "scanf getchar gets fopen ifstream argv"),
                             isMentioned) ||
         contains(file.text, "System.in");
}

}  // namespace

bool isIdeGreeting(const Contender& file) {
  const auto isBoilerplate = [&](const std::string& name) {
    return isOneOf(name,
                   "package import java util io public class Main static void main String args "
                   "throws Exception System out println") ||
           contains("." + file.outline.package + ".", "." + name + ".");
  };
  return (contains(file.text, "\"Hello world!\"") || contains(file.text, "\"Hello, World!\"")) &&
         file.outline.types.contains("Main") &&
         std::ranges::all_of(file.outline.mentions, isBoilerplate);
}

bool isDemonstration(const Contender& file, const Problem& problem, const Candidates& all) {
  const auto isOnlyStart = [&](const std::string& name) {
    return name == "main" || (file.outline.types.contains(name) && file.outline.types.size() == 1);
  };
  // Java's arguments go by any name.
  const bool mayUseArguments = contains(replaced(file.text, "[]", ""), "[");
  return !mayUseArguments && std::ranges::all_of(file.outline.definitions, isOnlyStart) &&
         std::ranges::none_of(withCompanions(file, problem, all),
                              [](const Contender* part) { return mayTakeInput(*part); });
}

bool hasVariedCases(const Problem& problem) {
  std::set<std::pair<std::string, std::vector<std::string>>> given;
  try {
    for (const auto& group : loadSuite(problem, teachersSuiteFile).groups) {
      for (const auto& test : group.cases) {
        given.emplace(trimmed(test.input),
                      test.scenario ? test.scenario->arguments : std::vector<std::string>());
      }
    }
  } catch (const InputError&) {
    return false;  // It is refused when it is loaded for grading.
  }
  return given.size() > 1;
}

}  // namespace grader
