#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/native/harness_builder.hpp"

namespace grader {
namespace {

bool declaresMain(std::string_view text, std::string_view type) {
  constexpr std::string_view name = "main";
  for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (trimmedEnd(text.substr(0, at)).ends_with(type) &&
        trimmed(text.substr(at + name.size())).starts_with('(')) {
      return true;
    }
  }
  return false;
}

class CSupport : public NativeSupport {
 public:
  CSupport() : NativeSupport(/*isCpp=*/false) {}

  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override {
    auto executable = NativeSupport::compile(problem, solution, recipe, toolchain);
    const auto& files = solution.files;
    const auto anyDeclares = [&](std::string_view type) {
      return std::ranges::any_of(files, [&](const SourceFile& file) {
        return declaresMain(withPlainSpaces(file.bytes), type);
      });
    };
    if (anyDeclares("void") && !anyDeclares("int")) {
      executable.exitCodeIsChance = true;
      executable.warnings.push_back(
          {Message("main should return int, not void; this costs no points")});
    }
    return executable;
  }
};

}  // namespace

Language cLanguage() {
  static const CSupport support;
  return {.name = "C",
          .extensions = {".c"},
          .headers = {".h"},
          .markers = {"#include", "<stdio.h>", "scanf("},
          .entryWord = "main",
          .compile = {"gcc", "-std=gnu17", "-O2", "-pipe", "-static", "-s", "-o", "{program}", "-x",
                      "c", "{sources}", "-lm"},
          .run = {"{program}"},
          .twoPrograms = "multiple definition of `main'",
          .probe = "#include <stdio.h>\nint main(void) { puts(\"ok\"); }\n",
          .packages = "gcc libc6-dev",
          .icpcCode = "c",
          .support = &support};
}

}  // namespace grader
