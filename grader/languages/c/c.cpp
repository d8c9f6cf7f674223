#include "grader/languages/native/code_reader.hpp"
#include "grader/languages/native/native.hpp"
#include "grader/languages/native/snippets.hpp"
#include "grader/languages/native/unit_tests.hpp"

namespace grader {

Language cLanguage() {
  static const Dialect dialect{
      .compile = {"gcc", "-std=gnu17", "-O2", "-pipe", "-s", "-o", "{program}", "-x", "c",
                  "{sources}", "-lm"},
      // What GCC allowed until versions 10 and 14. The last spares the linker a library.
      .options = {"-fcommon", "-fpermissive", "-Wmain", "-Wreturn-type", "-static-libgcc"},
      .leakedHeaders = {"limits.h", "stdbool.h", "stddef.h"},
      .library = {"complex.h", "ctype.h", "inttypes.h", "math.h", "search.h", "signal.h", "stdio.h",
                  "stdlib.h", "string.h", "time.h", "unistd.h", "wchar.h", "wctype.h"}};
  static const NativeSupport support(dialect);
  return {.name = "C",
          .extensions = {".c"},
          .headers = {".h"},
          .libraries = {".a", ".o"},
          .markers = {"#include", "<stdio.h>", "scanf("},
          .entryWord = "main",
          .compile = dialect.compile,
          .run = {"{program}"},
          .twoPrograms = "multiple definition of `main'",
          .probe = "#include <stdio.h>\nint main(void) { puts(\"ok\"); }\n",
          .packages = "gcc libc6-dev",
          .icpcCode = "c",
          .support = &support,
          .snippets = nativeSnippets(dialect),
          .unitTests = nativeUnitTests(dialect),
          .codeReader = nativeCodeReader(dialect)};
}

}  // namespace grader
