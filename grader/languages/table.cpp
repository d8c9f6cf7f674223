#include "grader/languages/table.hpp"

#include "grader/languages/java/commands.hpp"

namespace grader {
namespace {

constexpr const char* pythonSyntaxCheck =
    "import sys\n"
    "sys.tracebacklimit = 0\n"
    "for name in sys.argv[1:]: compile(open(name, 'rb').read(), name, 'exec')";

}  // namespace

std::vector<Language> builtinLanguages() {
  return {
      {.name = "C",
       .extensions = {".c"},
       .headers = {".h"},
       .markers = {"#include", "<stdio.h>", "scanf("},
       .entryWord = "main",
       .compile = {"gcc", "-std=gnu17", "-O2", "-pipe", "-static", "-s", "-o", "{program}", "-x",
                   "c", "{sources}", "-lm"},
       .run = {"{program}"},
       .twoPrograms = "multiple definition of `main'",
       .probe = "#include <stdio.h>\nint main(void) { puts(\"ok\"); }\n"},
      {.name = "C++",
       .extensions = {".cpp", ".cc", ".cxx", ".c++"},
       .headers = {".h", ".hpp", ".hh"},
       .markers = {"#include", "std::", "using namespace", "<iostream>", "<bits/", "<cstdio>",
                   "cout"},
       .entryWord = "main",
       .compile = {"g++", "-std=gnu++20", "-O2", "-pipe", "-static", "-s", "-o", "{program}", "-x",
                   "c++", "{sources}"},
       .run = {"{program}"},
       .outOfMemory = "std::bad_alloc",
       .twoPrograms = "multiple definition of `main'",
       .probe = "#include <iostream>\nint main() { std::cout << \"ok\"; }\n"},
      {.name = "Java",
       .extensions = {".java"},
       .markers = {"import java.", "public class ", "System.out.", "static ", "int[] ",
                   "String[] "},
       .entryWord = "main",
       .compile = javaCompileCommand("main"),
       .run = javaProgramCommand(),
       .startupTime = Duration(500),
       .runtimeMemory = mebibytes(192),
       .outOfMemory = "java.lang.OutOfMemoryError",
       .twoPrograms = "duplicate class",
       .probe = "class Ok { public static void main(String[] a) { System.out.print(\"ok\"); } }"},
      {.name = "Python",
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
       .probe = "print('ok')\n"},
  };
}

}  // namespace grader
