// What one more submission with ten cases costs, over compiling and running it by hand.

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "grader/base/text/strings.hpp"
#include "grader/model/solution.hpp"
#include "tests/benchmarks/measure.hpp"
#include "tests/support/command.hpp"

namespace grader::benchmark {
namespace {

constexpr int cases = 10;

using Words = std::vector<std::string>;

/// Every exercise is to add two numbers.
struct Exercise {
  std::string_view name;
  SourceFile solution;  ///< `STUDENT` is a name of its own, which keeps any cache from knowing it.
  SourceFile suite;     ///< If there is none, it is a program. `TESTS` stands for ten of `test`.
  std::string test;     ///< `{0}` is a number, and `{1}` its double.
  Words compile;
  Words run;  ///< For each case of a program, or once for a suite.
  int students = 20;
};

class Assignment {
 public:
  explicit Assignment(const Exercise& exercise) : exercise_(exercise) {
    std::string tests;
    std::string rows = "groups:\n  - name: all\n    cases:\n";
    for (int number = 0; number < cases; ++number) {
      tests += fmt::format(fmt::runtime(exercise.test), number, 2 * number);
      rows += fmt::format("      - {{input: '{0} {0}', expect: '{1}'}}\n", number, 2 * number);
      folder_.write(fmt::format("{}.in", number), fmt::format("{0} {0}\n", number));
    }
    suite_ = replaced(exercise.suite.bytes, "TESTS", tests);
    const std::string heading = "title: Sum\npoints: 10\n";
    if (isProgram()) {
      folder_.write("problems/sum/problem.yaml", heading + "kind: program\n");
      folder_.write("problems/sum/tests.yaml", rows);
    } else {
      folder_.write("problems/sum/problem.yaml",
                    heading + "kind: unit-tests\nreference: solution/\n");
      folder_.write("problems/sum/tests/" + exercise.suite.name, suite_);
      handIn("problems/sum/solution");
    }
  }

  /// Returns the name of its folder.
  std::string newClass(int students) {
    auto name = fmt::format("class-{}", serial_);
    for (int student = 0; student < students; ++student) {
      handIn(fmt::format("{}/student-{}", name, student));
    }
    return name;
  }

  /// Through the executable, reports included.
  void grade(const std::string& room) const {
    spawnAndWait({test::graderPath(), "grade", folder_ / room, "--problems", folder_ / "problems",
                  "--jobs", "1", "--out", folder_ / (room + "-out")});
  }

  void expectAllAccepted(const std::string& room) const {
    const auto results = nlohmann::json::parse(folder_.read(room + "-out/results.json"));
    for (const auto& student : results.at("students")) {
      if (const auto& grade = student.at("problems").at("sum"); grade.at("verdict") != "accepted") {
        throw std::runtime_error("a right solution got " + grade.dump());
      }
    }
  }

  /// Returns a folder with a new submission, and the suite beside it.
  std::string newDesk() {
    const auto name = fmt::format("desk-{}", serial_);
    handIn(name);
    if (!isProgram()) {
      folder_.write(name + "/" + exercise_.suite.name, suite_);
    }
    return folder_ / name;
  }

  void tryByHand(const std::string& desk) const {
    if (!exercise_.compile.empty()) {
      runByHand(exercise_.compile, desk, "/dev/null");
    }
    for (int number = 0; number < (isProgram() ? cases : 1); ++number) {
      runByHand(exercise_.run, desk, folder_ / fmt::format("{}.in", number));
    }
  }

 private:
  bool isProgram() const { return exercise_.suite.name.empty(); }

  void handIn(const std::string& where) {
    folder_.write(where + "/" + exercise_.solution.name,
                  replaced(exercise_.solution.bytes, "STUDENT", fmt::format("own{}", serial_++)));
  }

  const Exercise& exercise_;
  test::Scratch folder_;
  std::string suite_;
  int serial_ = 0;
};

/// The difference between a large class and a small one leaves out what is done only once.
Timing oneMore(const Exercise& exercise) {
  constexpr int rounds = 3;
  constexpr int few = 5;  // Enough for headers to have been precompiled.
  constexpr int sampled = 3;
  Assignment assignment(exercise);
  const auto costOfClass = [&](int students) {
    const auto room = assignment.newClass(students);
    const auto cost = costOf([&] { assignment.grade(room); });
    assignment.expectAllAccepted(room);
    return cost;
  };
  costOfClass(1);  // A teacher has run the grader before.
  std::vector<double> wall;
  std::vector<double> processor;
  std::vector<double> wallByHand;
  std::vector<double> processorByHand;
  for (int round = 0; round < rounds; ++round) {
    const auto small = costOfClass(few);
    const auto large = costOfClass(few + exercise.students);
    wall.push_back((large.wall - small.wall) / exercise.students);
    processor.push_back((large.processor - small.processor) / exercise.students);
    for (int sample = 0; sample < sampled; ++sample) {
      const auto desk = assignment.newDesk();
      const auto cost = costOf([&] { assignment.tryByHand(desk); });
      wallByHand.push_back(cost.wall);
      processorByHand.push_back(cost.processor);
    }
  }
  return {exercise.name, "by hand", median(wall), median(wallByHand),
          fmt::format("and {:.3g} in processor time, {:.4g} ms",
                      median(processor) / median(processorByHand), median(processor) * 1000)};
}

}  // namespace

Timing oneMoreCProgram() {
  return oneMore({.name = "one more C program",
                  .solution = {"sum.c", R"(#include <stdio.h>
int main(void) {
  int STUDENT, b;
  if (scanf("%d %d", &STUDENT, &b) != 2) return 1;
  printf("%d\n", STUDENT + b);
  return 0;
})"},
                  .compile = {"gcc", "-O2", "sum.c", "-lm"},
                  .run = {"./a.out"},
                  .students = 40});
}

Timing oneMoreCppProgram() {
  return oneMore({.name = "one more C++ program",
                  .solution = {"sum.cpp", R"(#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int main() {
  vector<int> STUDENT(2);
  cin >> STUDENT[0] >> STUDENT[1];
  sort(STUDENT.begin(), STUDENT.end());
  cout << to_string(STUDENT[0] + STUDENT[1]) << endl;
})"},
                  .compile = {"g++", "-std=gnu++20", "-O2", "sum.cpp"},
                  .run = {"./a.out"},
                  .students = 10});
}

Timing oneMoreJavaProgram() {
  return oneMore({.name = "one more Java program",
                  .solution = {"Sum.java", R"(import java.util.Scanner;
public class Sum {
  public static void main(String[] args) {
    Scanner STUDENT = new Scanner(System.in);
    System.out.println(STUDENT.nextInt() + STUDENT.nextInt());
  }
})"},
                  .compile = {"javac", "Sum.java"},
                  .run = {"java", "Sum"},
                  .students = 10});
}

Timing oneMorePythonProgram() {
  return oneMore(
      {.name = "one more Python program",
       .solution = {"sum.py", "STUDENT, b = map(int, input().split())\nprint(STUDENT + b)\n"},
       .run = {"python3", "sum.py"},
       .students = 40});
}

Timing oneMoreJUnitSuite() {
  const std::string path = ".:/usr/share/java/junit-platform-console-standalone.jar";
  return oneMore(
      {.name = "one more JUnit suite",
       .solution = {"Sum.java",
                    "public class Sum {\n"
                    "  public static int add(int STUDENT, int b) { return STUDENT + b; }\n}\n"},
       .suite = {"SumTest.java",
                 "import static org.junit.jupiter.api.Assertions.assertEquals;\n"
                 "import org.junit.jupiter.api.Test;\n"
                 "class SumTest {\nTESTS}\n"},
       .test = "  @Test void adds{0}() {{ assertEquals({1}, Sum.add({0}, {0})); }}\n",
       .compile = {"javac", "-cp", path, "Sum.java", "SumTest.java"},
       .run = {"java", "-cp", path, "org.junit.platform.console.ConsoleLauncher", "-c", "SumTest"},
       .students = 10});
}

Timing oneMorePytestSuite() {
  return oneMore({.name = "one more pytest suite",
                  .solution = {"adding.py", "def add(STUDENT, b):\n    return STUDENT + b\n"},
                  .suite = {"test_adding.py", "from adding import add\nTESTS"},
                  .test = "def test_adds_{0}():\n    assert add({0}, {0}) == {1}\n",
                  .run = {"python3", "-m", "pytest"}});
}

Timing oneMoreGoogleTestSuite() {
  return oneMore(
      {.name = "one more GoogleTest suite",
       .solution = {"sum.cpp", "int add(int STUDENT, int b) { return STUDENT + b; }\n"},
       .suite = {"sum_test.cpp", "#include <gtest/gtest.h>\nint add(int a, int b);\nTESTS"},
       .test = "TEST(Sum, Adds{0}) {{ EXPECT_EQ(add({0}, {0}), {1}); }}\n",
       .compile = {"g++", "-std=gnu++20", "-O2", "sum.cpp", "sum_test.cpp", "-lgtest_main",
                   "-lgtest"},
       .run = {"./a.out"},
       .students = 10});
}

}  // namespace grader::benchmark
