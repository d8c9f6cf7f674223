#include "grader/languages/python/snippets.hpp"

#include <algorithm>
#include <iterator>

#include <nlohmann/json.hpp>

#include "grader/languages/python/build.hpp"
#include "grader/languages/python/placing.hpp"
#include "grader/languages/python/tools.hpp"
#include "grader/languages/support.hpp"
#include "grader/languages/trials/support.hpp"

namespace grader {
namespace {

class PythonBesideSnippets : public LanguageSupport {
 public:
  explicit PythonBesideSnippets(std::span<const std::string> snippets) : snippets_(snippets) {}

  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override {
    const auto placed = placeAmongProvided(problem, solution, snippets_, false, toolchain);
    auto executable = buildPython(problem, placed, recipe, toolchain);
    std::ranges::copy(placed.namePairs(sandbox::filesFolder),
                      std::back_inserter(executable.command));
    addPythonTools(executable.files, {"trials/snippet_harness.py", "trials/snippet_scope.py",
                                      "trials/student_modules.py", "trials/trial_records.py",
                                      "trials/trial_watch.py", "call_values.py"});
    for (std::size_t i = 0; i < snippets_.size(); ++i) {
      executable.files.push_back({pythonTools + ("snippets/" + std::to_string(i)), snippets_[i]});
    }
    return executable;
  }

 private:
  std::span<const std::string> snippets_;
};

class PythonSnippets : public SnippetSupport {
 public:
  TrialProgram build(const Problem& problem, std::span<const std::string> snippets,
                     const Solution& solution, Toolchain& toolchain) const override {
    const PythonBesideSnippets support(snippets);
    auto recipe = *solution.language;
    recipe.support = &support;
    startThrough("snippet_harness.py", recipe.run);
    return {.executable = toolchain.build(problem, solution, recipe)};
  }

  std::map<std::size_t, Diagnostic> syntaxErrors(std::span<const std::string> snippets,
                                                 Toolchain& toolchain) const override {
    std::map<std::size_t, Diagnostic> errors;
    const nlohmann::json request = std::vector(snippets.begin(), snippets.end());
    for (const auto& error :
         askPython({{"trials/check_snippets.py"}}, request, pythonLanguage(), toolchain)) {
      errors[error.at("index")] = {Message("{}", error.at("cause").get<std::string>()),
                                   {.line = error.at("line")}};
    }
    return errors;
  }
};

}  // namespace

const SnippetSupport* pythonSnippets() {
  static const PythonSnippets snippets;
  return &snippets;
}

}  // namespace grader
