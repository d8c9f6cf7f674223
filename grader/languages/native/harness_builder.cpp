#include "grader/languages/native/harness_builder.hpp"

#include <algorithm>

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/native/calls_source.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

/// The compiler is the judge of signatures: a way to call a function is right if it compiles.
class NativeBuilder {
 public:
  NativeBuilder(const Problem& problem, Solution solution, bool isCpp, Toolchain& toolchain)
      : problem_(problem), solution_(std::move(solution)), isCpp_(isCpp), toolchain_(toolchain) {
    std::ranges::replace_if(
        solution_.files.front().name, [](char c) { return c == '"' || c == '\\' || c == '\n'; },
        '_');
  }

  Executable build(const std::vector<Signature>& functions) {
    std::string text;
    for (const auto& file : decodedSources(solution_.files, *solution_.language)) {
      text += withPlainSpaces(file.bytes);
    }
    std::vector<std::string> blocks;
    std::vector<std::string> likeliest;
    std::vector<std::vector<std::string>> ways;
    for (const auto& function : functions) {
      blocks.push_back(absenceOf(function, text));
      ways.push_back(waysToCall(function, isCpp_));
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
  Executable buildWith(const std::vector<std::string>& blocks) {
    const auto& extension = solution_.language->extensions.front();
    auto whole = solution_;
    whole.files.push_back({".calls" + extension, callsSource(whole.files[0].name, blocks, isCpp_)});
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
  bool isCpp_;
  Toolchain& toolchain_;
};

}  // namespace

Executable NativeSupport::buildWithHarness(const Problem& problem, const Functions& functions,
                                           const Solution& solution, Toolchain& toolchain) const {
  return NativeBuilder(problem, solution, isCpp_, toolchain).build(functions.signatures);
}

}  // namespace grader
