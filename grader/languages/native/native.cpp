#include "grader/languages/native/native.hpp"

#include <algorithm>

#include "grader/languages/native/builder.hpp"
#include "grader/languages/native/harness_builder.hpp"
#include "grader/languages/native/inspection.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {

Executable NativeSupport::compile(const Problem& problem, const Solution& solution,
                                  const Language& recipe, Toolchain& toolchain) const {
  if (recipe.compile.empty()) {
    return LanguageSupport::compile(problem, solution, recipe, toolchain);
  }
  native::Builder builder(problem, solution, recipe, dialect_, toolchain);
  return builder.finish(builder.tryEverything(builder.firstPlan()));
}

Executable NativeSupport::buildWithHarness(const Problem& problem, const Functions& functions,
                                           const Solution& solution, Toolchain& toolchain) const {
  const bool libraryMayAnswer = std::ranges::any_of(
      functions.signatures,
      [&](const Signature& function) { return libraryKnows(function.name, toolchain); });
  const native::Harness harness(dialect_, functions.signatures, libraryMayAnswer);
  auto recipe = *solution.language;
  recipe.support = &harness;
  recipe.run.emplace_back("{memory}");
  addTimeLimits(recipe.run, problem.limits);
  return toolchain.build(problem, solution, recipe);
}

bool NativeSupport::libraryKnows(const std::string& name, Toolchain& toolchain) const {
  const std::lock_guard lock(readingLibrary_);
  if (libraryWords_.empty()) {
    libraryWords_ = native::libraryWords(dialect_, toolchain);
  }
  return libraryWords_.empty() || libraryWords_.contains(name);
}

}  // namespace grader
