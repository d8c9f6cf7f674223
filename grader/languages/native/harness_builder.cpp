#include "grader/languages/native/harness_builder.hpp"

#include <algorithm>

#include "grader/base/embedded.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/languages/native/builder.hpp"
#include "grader/languages/native/calls_source.hpp"
#include "grader/languages/native/inspection.hpp"

namespace grader::native {
namespace {

/// The compiler is the judge of signatures: a way to call a function is right if it compiles.
class HarnessBuilder {
 public:
  HarnessBuilder(Builder& builder, const std::vector<Signature>& functions, bool isCpp,
                 bool libraryMayAnswer)
      : builder_(builder),
        functions_(functions),
        isCpp_(isCpp),
        libraryMayAnswer_(libraryMayAnswer),
        extension_(isCpp ? ".cpp" : ".c"),
        callsFile_(".grader-calls" + extension_) {}

  Build build() {
    std::vector<std::string> blocks;
    for (const auto& function : functions_) {
      const auto ways = waysToCall(function, isCpp_);
      if (ways.empty()) {
        throw DiagnosticError(Message("C cannot be given {}", toText(function)));
      }
      blocks.push_back(ways.front());
    }
    const auto plan = firstPlan();
    if (auto likeliest = builder_.tryOnce(withCalls(plan, blocks));
        likeliest.succeeded() && !libraryAnswers(likeliest.plan)) {
      return likeliest;
    }

    std::ranges::fill(blocks, absenceOf(""));
    auto build = builder_.tryEverything(withCalls(plan, blocks));
    if (!build.succeeded()) {
      return build;  // The error is in the student's own code.
    }
    std::vector<std::size_t> absent;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      if (!findWayToCall(i, blocks, build)) {
        absent.push_back(i);
      }
    }
    if (absent.empty()) {
      return build;
    }
    const auto graph = callGraphOf(build.plan);
    for (const auto i : absent) {
      blocks[i] = absenceOf(graph.declarationOf(functions_[i].name, build.plan));
    }
    return builder_.tryOnce(withCalls(build.plan, blocks));
  }

 private:
  Plan firstPlan() const {
    auto plan = builder_.firstPlan();
    const auto runtime = ".grader/runtime" + extension_;
    plan.put({".grader/harness.h", std::string(embeddedFile("languages/native/harness.h"))});
    plan.put({runtime, std::string(embeddedFile("languages/native/runtime.c"))});
    plan.apart = {".grader/harness.h", runtime};
    std::erase(plan.units, plan.files.front().name);  // The calls include it.
    plan.units.insert(plan.units.end(), {callsFile_, runtime});
    for (const auto& function : functions_) {
      plan.options.push_back("-fno-builtin-" + function.name);
    }
    return plan;
  }

  Plan withCalls(Plan plan, const std::vector<std::string>& blocks) const {
    plan.put({callsFile_, callsSource(plan.files.front().name, blocks, isCpp_)});
    return plan;
  }

  /// Changes `blocks` and `build` if there is one.
  bool findWayToCall(std::size_t index, std::vector<std::string>& blocks, Build& build) {
    const auto& function = functions_[index];
    const auto saysUnknown = [&](const Remark& error) {
      return error.isAboutUnknownName() && error.name() == function.name;
    };
    auto attempt = blocks;
    for (const auto& way : waysToCall(function, isCpp_)) {
      attempt[index] = way;
      auto built = builder_.tryOnce(withCalls(build.plan, attempt));
      if (!built.log.undefined.empty()) {
        built = builder_.trySupplying(built.plan);
      }
      if (built.succeeded() &&
          !libraryAnswers(built.plan, built.plan.allowances.contains(function.name))) {
        blocks = attempt;
        build = std::move(built);
        return true;
      }
      if (std::ranges::any_of(built.log.errors, saysUnknown)) {
        break;
      }
    }
    return false;
  }

  /// Whether a call reaches a function that the student did not write.
  bool libraryAnswers(const Plan& plan, bool isGranted = false) {
    if (isGranted || !libraryMayAnswer_) {
      return isGranted;
    }
    const auto graph = callGraphOf(plan);
    return std::ranges::any_of(functions_, [&](const Signature& function) {
      return graph.callsForeign("graderCall", function.name, plan);
    });
  }

  CallGraph callGraphOf(const Plan& plan) {
    CallGraph graph;
    for (const auto& unit : plan.units) {
      if (isOurs(unit) && unit != callsFile_) {
        continue;
      }
      const auto outcome = builder_.callGraphOf(plan, unit);
      if (!outcome.succeeded()) {
        throw DiagnosticError({Message("the compiler failed"), {}, excerpt(outcome.err)});
      }
      graph.add(outcome.collected);
    }
    return graph;
  }

  Builder& builder_;
  const std::vector<Signature>& functions_;
  bool isCpp_;
  bool libraryMayAnswer_;
  std::string extension_;
  std::string callsFile_;  ///< In no folder, so that errors name the student's file plainly.
};

}  // namespace

Executable Harness::compile(const Problem& problem, const Solution& solution,
                            const Language& recipe, Toolchain& toolchain) const {
  auto includable = solution;
  std::ranges::replace_if(
      includable.files.front().name, [](char c) { return c == '"' || c == '\\' || c == '\n'; },
      '_');
  Builder builder(problem, includable, recipe, dialect_, toolchain);
  return builder.finish(
      HarnessBuilder(builder, functions_, dialect_.isCpp, libraryMayAnswer_).build());
}

}  // namespace grader::native
