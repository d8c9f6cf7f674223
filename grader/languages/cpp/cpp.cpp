#include "grader/languages/native/code_reader.hpp"
#include "grader/languages/native/native.hpp"
#include "grader/languages/native/snippets.hpp"
#include "grader/languages/native/unit_tests.hpp"

namespace grader {

Language cppLanguage() {
  static const Dialect dialect{
      .isCpp = true,
      .compile = {"g++", "-std=gnu++20", "-O2", "-pipe", "-s", "-o", "{program}", "-x", "c++",
                  "{sources}"},
      // Without the first, a constructor would undo the zeroing of its object.
      .options = {"-fno-lifetime-dse", "-fno-finite-loops", "-Wno-narrowing",
                  "-Wl,--wrap=_Znwm,--wrap=_Znam"},
      .otherStandards = {"-std=gnu++17", "-std=gnu++14", "-std=gnu++98", "-std=gnu++23"},
      .leakedHeaders = {"algorithm", "cctype", "cfloat", "climits", "cmath", "cstdio", "cstdlib",
                        "cstring", "ctime", "limits", "stdint.h", "string"},
      .library = {"bits/stdc++.h", "ext/numeric", "strings.h", "unistd.h"}};
  static const NativeSupport support(dialect);
  return {
      .name = "C++",
      .extensions = {".cpp", ".cc", ".cxx", ".c++"},
      .headers = {".h", ".hpp", ".hh"},
      .libraries = {".a", ".o"},
      // C wins a tie, so with C's markers here, one of C++'s own is enough.
      .markers = {"#include", "<stdio.h>", "scanf(", "std::", "using namespace", "<iostream>",
                  "<bits/", "<cstdio>", "<cstdlib>", "<cstring>", "<cmath>", "<string>", "<vector>",
                  "<algorithm>", "cout <<", "cout<<", "template <", "template<", "public:"},
      .entryWord = "main",
      .compile = dialect.compile,
      .run = {"{program}"},
      .outOfMemory = "std::bad_alloc",
      .twoPrograms = "multiple definition of `main'",
      .probe = "#include <iostream>\nint main() { std::cout << \"ok\"; }\n",
      .packages = "g++",
      .icpcCode = "cpp",
      .support = &support,
      .snippets = nativeSnippets(dialect),
      .unitTests = nativeUnitTests(dialect),
      .codeReader = nativeCodeReader(dialect)};
}

}  // namespace grader
