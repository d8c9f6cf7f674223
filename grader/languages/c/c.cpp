#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/native/harness_builder.hpp"
#include "grader/languages/sources.hpp"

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

  std::optional<Diagnostic> doubtExitCode(const Solution& solution) const override {
    const auto files = decodedSources(solution);
    const auto anyDeclares = [&](std::string_view type) {
      return std::ranges::any_of(files, [&](const SourceFile& file) {
        return declaresMain(withPlainSpaces(file.bytes), type);
      });
    };
    if (anyDeclares("void") && !anyDeclares("int")) {
      return {{Message("main should return int, not void; this costs no points")}};
    }
    return std::nullopt;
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
