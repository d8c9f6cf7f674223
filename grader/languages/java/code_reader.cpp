#include "grader/languages/java/code_reader.hpp"

#include "grader/languages/java/build.hpp"
#include "grader/languages/rules/code_reader.hpp"

namespace grader {
namespace {

/// Asks the resident compiler; see tools/ReadCode.java.
class JavaCodeReader : public CodeReader {
 public:
  CodeOutline read(const Problem& problem, const Language& language, const CodeFiles& files,
                   Toolchain& toolchain) const override {
    Solution solution{.language = &language};
    std::vector more{inJavaRole("job", "rules")};
    for (const auto& file : files.all) {
      const bool isOwn = solution.files.size() < files.ownCount;
      more.push_back(inJavaRole("file", isOwn ? file.name : "provided/" + file.name));
      if (isOwn) {
        solution.files.push_back(file);
      }
    }
    auto recipe = language;
    recipe.compile = {residentCompiler, "{names}", "main", "", "0"};
    recipe.run = {"{program}"};
    try {
      return parseOutline(
          JavaBuild(more).compile(problem, solution, recipe, toolchain).files.front().bytes);
    } catch (const CompileError& error) {
      throwUnreadable(error.diagnostic().log);
    }
  }
};

}  // namespace

const CodeReader* javaCodeReader() {
  static const JavaCodeReader reader;
  return &reader;
}

}  // namespace grader
