#include "grader/languages/native/harness_builder.hpp"

namespace grader {

Language cppLanguage() {
  static const NativeSupport support(/*isCpp=*/true);
  return {.name = "C++",
          .extensions = {".cpp", ".cc", ".cxx", ".c++"},
          .headers = {".h", ".hpp", ".hh"},
          .markers = {"#include", "std::", "using namespace", "<iostream>", "<bits/", "<cstdio>",
                      "cout"},
          .entryWord = "main",
          .compile = {"g++", "-std=gnu++20", "-O2", "-pipe", "-static", "-s", "-o", "{program}",
                      "-x", "c++", "{sources}"},
          .run = {"{program}"},
          .outOfMemory = "std::bad_alloc",
          .twoPrograms = "multiple definition of `main'",
          .probe = "#include <iostream>\nint main() { std::cout << \"ok\"; }\n",
          .packages = "g++",
          .icpcCode = "cpp",
          .support = &support};
}

}  // namespace grader
