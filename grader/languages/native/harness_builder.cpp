#include "grader/languages/native/harness_builder.hpp"

#include <algorithm>

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/java/commands.hpp"
#include "grader/languages/native/calls_source.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

Executable buildPython(const Problem& problem, const Solution& solution, Toolchain& toolchain) {
  constexpr const char* harness = ".harness.py";
  auto recipe = *solution.language;
  recipe.run.insert(std::ranges::find(recipe.run, "{main}"),
                    sandbox::pathIn(sandbox::filesFolder, harness));
  recipe.run.push_back(problem.className);
  addTimeLimits(recipe.run, problem.limits);
  std::ranges::transform(problem.functions, std::back_inserter(recipe.run), wire::describe);
  auto executable = toolchain.build(problem, solution, recipe);
  executable.files.push_back({harness, std::string(embeddedFile("languages/python/harness.py"))});
  return executable;
}

/// The compiler is the judge of signatures: a way to call a function is right if it compiles.
class NativeBuilder {
 public:
  NativeBuilder(const Problem& problem, Solution solution, Toolchain& toolchain)
      : problem_(problem), solution_(std::move(solution)), toolchain_(toolchain) {
    std::ranges::replace_if(
        solution_.files.front().name, [](char c) { return c == '"' || c == '\\' || c == '\n'; },
        '_');
  }

  Executable build() {
    std::string text;
    for (const auto& file : decodedSources(solution_)) {
      text += withPlainSpaces(file.bytes);
    }
    std::vector<std::string> blocks;
    std::vector<std::string> likeliest;
    std::vector<std::vector<std::string>> ways;
    for (const auto& function : problem_.functions) {
      blocks.push_back(absenceOf(function, text));
      ways.push_back(waysToCall(function, isCpp()));
      if (ways.back().empty()) {
        throw DiagnosticError(Message("C cannot be given {}", toText(function)));
      }
      likeliest.push_back(ways.back().front());
      ways.back().resize(contains(text, function.name) ? ways.back().size() : 0);
    }
    if (auto executable = tryBuild(likeliest)) {
      return *executable;
    }

    auto executable = buildWith(blocks);  // Any error now is in the student's own code.
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      auto attempt = blocks;
      for (const auto& way : ways[i]) {
        attempt[i] = way;
        if (auto built = tryBuild(attempt)) {
          executable = std::move(*built);
          blocks = attempt;
          break;
        }
      }
    }
    return executable;
  }

 private:
  bool isCpp() const { return solution_.language->name == "C++"; }

  Executable buildWith(const std::vector<std::string>& blocks) {
    const auto& extension = solution_.language->extensions.front();
    auto whole = solution_;
    whole.files.push_back(
        {".calls" + extension, callsSource(whole.files[0].name, blocks, isCpp())});
    whole.files.push_back(
        {".harness/harness.h", std::string(embeddedFile("languages/native/harness.h"))});
    whole.files.push_back(
        {".harness/runtime" + extension, std::string(embeddedFile("languages/native/runtime.c"))});
    auto recipe = *solution_.language;
    addTimeLimits(recipe.run, problem_.limits);
    return toolchain_.build(problem_, whole, recipe);
  }

  std::optional<Executable> tryBuild(const std::vector<std::string>& blocks) {
    try {
      return buildWith(blocks);
    } catch (const CompileError&) {
      return std::nullopt;
    }
  }

  const Problem& problem_;
  Solution solution_;
  Toolchain& toolchain_;
};

}  // namespace

Executable buildWithHarness(const Problem& problem, const Solution& solution,
                            Toolchain& toolchain) {
  const auto& language = *solution.language;
  if (language.name == "Java") {
    return toolchain.build(problem, solution, withJavaHarness(language, problem));
  }
  if (language.name == "Python") {
    return buildPython(problem, solution, toolchain);
  }
  if (language.name == "C" || language.name == "C++") {
    return NativeBuilder(problem, solution, toolchain).build();
  }
  throw DiagnosticError(Message("functions cannot be graded in {}", language.name));
}

}  // namespace grader
