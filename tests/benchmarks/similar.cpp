// Comparing large classes. Each solution is some 150 lines, drawn at random from a few forms.

#include <array>
#include <random>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "tests/benchmarks/measure.hpp"
#include "tests/support/command.hpp"

namespace grader::benchmark {
namespace {

/// In each, `@` stands for a name and `%` for a number.
struct Forms {
  std::string_view title;
  std::string file;
  std::string_view opening;
  std::string_view functionStart;
  std::array<std::string_view, 5> statements;
  std::string_view functionEnd;
  std::string_view closing;
};

constexpr std::array<std::string_view, 5> statementsWithBraces{
    "  @ = @ * % + @;\n", "  if (@ < @) { @ += %; }\n", "  for (@ = 0; @ < @; @++) @ -= @;\n",
    "  while (@ > %) @ = @ / 2;  // keeps @ below @\n", "  @ = @ > @ ? @ : %;\n"};

std::string randomSolution(const Forms& forms, std::mt19937& random) {
  std::string pattern(forms.opening);
  for (int function = 0; function < 10; ++function) {
    pattern += forms.functionStart;
    for (int statement = 0; statement < 13; ++statement) {
      pattern += forms.statements[random() % forms.statements.size()];
    }
    pattern += forms.functionEnd;
  }
  std::string text;
  for (const char letter : pattern.append(forms.closing)) {
    if (letter == '@') {
      text += fmt::format("name{}", random() % 12);
    } else {
      text += letter == '%' ? std::to_string(random() % 10) : std::string(1, letter);
    }
  }
  return text;
}

Timing comparingClasses(const Forms& forms) {
  const test::Scratch folder;
  folder.write("problems/task/problem.yaml",
               fmt::format("title: Task\npoints: 1\nkind: {}\n",
                           forms.file.ends_with(".tm") ? "turing" : "program"));
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same class each time.
  for (const int students : {1000, 10'000}) {
    for (int student = 0; student < students; ++student) {
      folder.write(fmt::format("{}/student-{}/{}", students, student, forms.file),
                   randomSolution(forms, random));
    }
  }
  const auto run = [&](const std::string& room) {
    return spawnAndWait({test::graderPath(), "similar", folder / room, "--problems",
                         folder / "problems", "--jobs", "2", "--out", folder / "out"});
  };
  long peak = 0;
  auto result =
      compare(forms.title, [&] { peak = run("10000"); }, "1,000", [&] { run("1000"); }, 1);
  result.remark = fmt::format("in {} MiB", peak);
  return result;
}

}  // namespace

Timing similarCPrograms() {
  return comparingClasses({"comparing 10,000 C programs", "task.c", "#include <stdio.h>\n",
                           "int step%%(int @, int @) {\n", statementsWithBraces, "  return @;\n}\n",
                           "int main(void) { return 0; }\n"});
}

Timing similarJavaPrograms() {
  return comparingClasses({"comparing 10,000 Java programs", "Task.java", "public class Task {\n",
                           "static int step%%(int @, int @) {\n", statementsWithBraces,
                           "  return @;\n}\n", "public static void main(String[] a) {}\n}\n"});
}

Timing similarPythonPrograms() {
  return comparingClasses(
      {"comparing 10,000 Python programs",
       "task.py",
       "import sys\n",
       "def step%%(@, @):\n",
       {"  @ = @ * % + @\n", "  if @ < @: @ += %\n", "  for @ in range(@): @ -= @\n",
        "  while @ > %: @ = @ // 2  # keeps @ below @\n", "  @ = max(@, @) if @ else %\n"},
       "  return @\n",
       "print(input())\n"});
}

Timing similarMachines() {
  return comparingClasses({"comparing 10,000 machines",
                           "task.tm",
                           "(0, [0..9], @, -, >)\n",
                           "# towards @\n",
                           {"(@, %, @, %, >)\n", "(@, %, @, %, <)\n", "(@, %, @, -, >)\n",
                            "(@, -, @, %, <)\n", "(@%, [0..9], @%, [0..9], >)\n"},
                           "\n",
                           ""});
}

}  // namespace grader::benchmark
