#include <algorithm>

#include "grader/base/embedded.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/support.hpp"

namespace grader {
namespace {

constexpr const char* pythonSyntaxCheck =
    "import sys\n"
    "sys.tracebacklimit = 0\n"
    "for name in sys.argv[1:]: compile(open(name, 'rb').read(), name, 'exec')";

class PythonSupport : public LanguageSupport {
 public:
  Executable buildWithHarness(const Problem& problem, const Functions& functions,
                              const Solution& solution, Toolchain& toolchain) const override {
    constexpr const char* harness = ".harness.py";
    auto recipe = *solution.language;
    recipe.run.insert(std::ranges::find(recipe.run, "{main}"),
                      sandbox::pathIn(sandbox::filesFolder, harness));
    recipe.run.push_back(problem.solutionName);
    addTimeLimits(recipe.run, problem.limits);
    std::ranges::transform(functions.signatures, std::back_inserter(recipe.run), wire::describe);

    auto executable = toolchain.build(problem, solution, recipe);
    executable.files.push_back({harness, std::string(embeddedFile("languages/python/harness.py"))});
    return executable;
  }
};

}  // namespace

Language pythonLanguage() {
  static const PythonSupport support;
  return {.name = "Python",
          .extensions = {".py"},
          .markers = {"def ", "input()", "import sys", "print(", "lambda "},
          .comment = "#",
          .compile = {"python3", "-I", "-S", "-c", pythonSyntaxCheck, "{sources}"},
          // Not -E, since the hash seed is fixed through the environment; not -S, which removes
          // exit().
          .run = {"python3", "-s", "-B", "{main}"},
          .startupTime = Duration(100),
          .runtimeMemory = mebibytes(16),
          .outOfMemory = "MemoryError",
          .encodingComment = "coding",
          .probe = "print('ok')\n",
          .packages = "python3",
          .icpcCode = "python3",
          .support = &support};
}

}  // namespace grader
