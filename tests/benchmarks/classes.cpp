// Whole classes. No two submissions are the same file.

#include <array>

#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"
#include "grader/run/course.hpp"
#include "reference/builtin.hpp"
#include "tests/benchmarks/measure.hpp"
#include "tests/support/command.hpp"

namespace grader::benchmark {
namespace {

constexpr std::array endlessMachines{
    "(0, [^], 0, [^], >)\n",                      // Runs off.
    "(0, [^], 1, [^], >) (1, [^], 0, [^], <)\n",  // Repeats itself.
    // Sweeps to and fro over a growing tape, which no proof of ours catches.
    "(0, [^-], 0, [^-], >) (0, -, 1, X, <) (1, [^-], 1, [^-], <) (1, -, 0, X, >)\n"};

/// How many in every ten. The others are right.
struct Mix {
  std::size_t wrong = 3;
  std::size_t endless = 1;
};

class Classroom {
 public:
  Classroom(std::string_view kind, std::size_t students, Mix mix = {})
      : students_(students),
        course_({.folder = test::inRepository("problems")}, reference::builtins()) {
    for (auto& suite : course_.suites()) {
      if (suite->problem().kind->name() == kind) {
        suites_.push_back(std::move(suite));
      }
    }
    for (std::size_t student = 0; student < students; ++student) {
      for (std::size_t problem = 0; problem < suites_.size(); ++problem) {
        folder_.write(fmt::format("class/student-{}/{}", student,
                                  kind == "turing" ? suites_[problem]->problem().id + ".tm"
                                                   : "MasterMind.java"),
                      sourceOf(student, problem, mix));
      }
    }
    // A teacher has run the grader before, so its suites are already parsed.
    for (const auto& suite : suites_) {
      const auto& problem = suite->problem();
      spawnAndWait(
          {test::graderPath(), "check", problem.id,
           problem.folder / "solutions/accepted" / suite->samples().accepted.front().name});
    }
  }

  const test::Scratch& folder() const { return folder_; }
  const CheckedSuites& suites() const { return suites_; }

  std::string sourceOf(std::size_t student, std::size_t problem, Mix mix = {}) const {
    const auto& [accepted, wrong] = suites_[problem]->samples();
    const auto turn = (student + 3 * problem) % 10;
    auto source =
        (turn < mix.wrong ? wrong[student % wrong.size()] : accepted[0]).solution.files[0].bytes;
    if (suites_[problem]->problem().kind->name() != "turing") {
      return source + fmt::format("class Student{} {{}}\n", student);
    }
    source = turn >= 10 - mix.endless ? endlessMachines[student % endlessMachines.size()] : source;
    return source + fmt::format("# Student {}\n", student);
  }

  /// Through the executable, into a new folder unless `again`. Returns the peak memory in MiB.
  long grade(unsigned jobs, bool again = false) {
    std::vector<std::string> ids;
    ids.reserve(suites_.size());
    for (const auto& suite : suites_) {
      ids.push_back(suite->problem().id);
    }
    runs_ += again ? 0 : 1;
    return spawnAndWait({test::graderPath(), "grade", folder_ / "class", "--only", joined(ids, ","),
                         "--jobs", std::to_string(jobs), "--out",
                         folder_ / fmt::format("out-{}", runs_)});
  }

  std::string masterMindOf(std::size_t student) const {
    return folder_ / fmt::format("class/student-{}/MasterMind.java", student);
  }

  /// Compiles each and runs its whole suite, starting with a cold compiler.
  void scoreMasterMinds() const {
    Course course({.folder = test::inRepository("problems"), .only = {"mastermind"}},
                  reference::builtins());
    const auto suites = course.suites();
    const Tester tester{course.runners()};
    auto solution = suites.front()->samples().accepted.front().solution;
    for (std::size_t student = 0; student < students_; ++student) {
      solution.files.front().bytes = readFile(masterMindOf(student));
      const auto evidence = tester.test(*suites.front(), solution, Feedback::ScoreOnly);
      if (evidence.passed == 0 || evidence.notRun > 0) {
        throw std::runtime_error("did not run the whole suite: " + masterMindOf(student));
      }
    }
  }

 private:
  std::size_t students_;
  test::Scratch folder_;
  Course course_;
  CheckedSuites suites_;
  int runs_ = 0;
};

/// As a simple grader does it: parse for every case, and sit out every step limit.
void gradeNaively(const Classroom& room, std::size_t students, std::size_t everyNthCase) {
  for (std::size_t student = 0; student < students; ++student) {
    for (std::size_t problem = 0; problem < room.suites().size(); ++problem) {
      const auto source = room.sourceOf(student, problem);
      std::size_t index = student;
      for (const auto& group : room.suites()[problem]->groups()) {
        for (const auto& test : group.cases) {
          if (index++ % everyNthCase == 0) {
            const auto machine = turing::compile(source, "naive.tm");
            turing::Simulator run(machine);
            for (run.start(test.input); run.steps() < Limits().steps && !run.halted();) {
              run.runUntil(run.steps() + 1);
            }
          }
        }
      }
    }
  }
}

/// What `gradeAll` takes for each MasterMind submission, against compiling one.
Timing againstJavac(std::string_view name, const std::function<void(Classroom&)>& gradeAll) {
  constexpr std::size_t students = 60;
  constexpr std::size_t sampled = 10;
  Classroom room("function", students, {.wrong = 5, .endless = 0});
  const auto compileSome = [&] {
    for (std::size_t student = 0; student < sampled; ++student) {
      spawnAndWait({"javac", "-d", room.folder() / "classes", room.masterMindOf(student)});
    }
  };
  auto result = compare(name, [&] { gradeAll(room); }, "one javac", compileSome, 3);
  result.workSeconds /= students;
  result.baselineSeconds /= sampled;
  return result;
}

}  // namespace

Timing masterMindScore() {
  return againstJavac("a MasterMind score", [](const Classroom& room) { room.scoreMasterMinds(); });
}

Timing masterMindFeedback() {
  return againstJavac("a MasterMind score and all its feedback",
                      [](Classroom& room) { room.grade(1); });
}

Timing turingClass() {
  constexpr std::size_t students = 300;
  constexpr std::size_t sampled = 10;
  constexpr std::size_t everyNthCase = 100;
  Classroom room("turing", students);
  auto result = compare(
      "300 students on one job", [&] { room.grade(1); }, "parsing for every case, from a sample",
      [&] { gradeNaively(room, sampled, everyNthCase); }, 1);
  result.baselineSeconds *= static_cast<double>(students * everyNthCase) / sampled;
  return result;
}

Timing neverHalting() {
  Classroom endless("turing", 90, {.wrong = 0, .endless = 10});
  Classroom right("turing", 90, {.wrong = 0, .endless = 0});
  return compare(
      "machines that never halt", [&] { endless.grade(1); }, "right ones", [&] { right.grade(1); },
      3);
}

Timing regrade() {
  Classroom room("turing", 300);
  return compare(
      "regrading", [&] { room.grade(2, true); }, "the first run", [&] { room.grade(2); }, 3);
}

Timing twoJobs() {
  Classroom room("turing", 300);
  return compare("one job", [&] { room.grade(1); }, "two", [&] { room.grade(2); }, 3);
}

Timing tenThousand() {
  Classroom large("turing", 10'000);
  Classroom small("turing", 1000);
  long peak = 0;
  auto result = compare(
      "10,000 students", [&] { peak = large.grade(2); }, "1,000", [&] { small.grade(2); }, 1);
  result.remark = fmt::format("in {} MiB", peak);
  return result;
}

}  // namespace grader::benchmark
