// One test, one simulation, one `check`.

#include <array>
#include <stdexcept>

#include "grader/kinds/table.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"
#include "grader/languages/table.hpp"
#include "grader/languages/toolchain.hpp"
#include "tests/benchmarks/measure.hpp"
#include "tests/support/command.hpp"

namespace grader::benchmark {
namespace {

constexpr std::uint64_t beaverSteps = 47'176'870;
constexpr std::string_view beaver = R"(
  (0, -, B, 1, >) (0, 1, C, 1, <)   (B, -, C, 1, >) (B, 1, B, 1, >)
  (C, -, D, 1, >) (C, 1, E, -, <)   (D, -, 0, 1, <) (D, 1, D, 1, <)
  (E, -, H, 1, >) (E, 1, 0, -, <))";

void expectBeaverSteps(std::uint64_t steps) {
  if (steps != beaverSteps) {
    throw std::runtime_error("the busy beaver took " + std::to_string(steps) + " steps");
  }
}

/// The loop that anyone would write in C: no limit, and a tape known to be long enough.
std::uint64_t plainLoop(const std::vector<turing::Transition>& table) {
  std::vector<unsigned char> tape(1U << 16U);
  auto* head = &tape[tape.size() / 2];
  std::uint64_t steps = 0;
  for (auto rule = table[0]; rule.defined; rule = table[rule.next + *head]) {
    *head = static_cast<unsigned char>(rule.write);
    head += rule.move;
    ++steps;
  }
  return steps;
}

Timing checkTris(std::string_view name, const std::string& solution) {
  const test::Scratch folder;
  const auto trivial = buildTrivialProgram(folder);
  const std::string file = test::inRepository("problems/tris/solutions") / solution;
  return compare(
      name,
      [&] { spawnAndWait({test::graderPath(), "check", "tris", file, "--explain", "quick"}); },
      "a trivial process", [&] { spawnAndWait({trivial}); }, 41);
}

}  // namespace

Timing sandboxedTest() {
  constexpr std::size_t tests = 200;
  const test::Scratch folder;
  const auto trivial = buildTrivialProgram(folder);
  const auto languages = builtinLanguages();
  sandbox::Sandbox sandbox({});
  Toolchain toolchain(sandbox);
  const auto problem = asProgram("trivial");
  const auto runner =
      runnersOn(toolchain)(problem, {{{"trivial.c", folder.read("trivial.c")}}, languages.data()});
  const std::vector<std::string_view> inputs(tests, "1 2");
  auto result = compare(
      "a sandboxed test",
      [&] {
        runner->run(inputs, [](const Attempt& attempt) {
          return attempt.fault ? throw std::runtime_error(attempt.fault->cause.text()) : true;
        });
      },
      "a bare posix_spawn",
      [&] {
        for (std::size_t i = 0; i < tests; ++i) {
          spawnAndWait({trivial});
        }
      },
      15);
  result.workSeconds /= tests;
  result.baselineSeconds /= tests;
  return result;
}

Timing busyBeaver() {
  const auto machine = turing::compile(beaver, "beaver.tm");
  return compare(
      "the busy beaver",
      [&] {
        turing::Simulator run(machine);
        run.start("");
        run.runUntil(2 * beaverSteps);
        expectBeaverSteps(run.steps());
      },
      "a plain table loop", [&] { expectBeaverSteps(plainLoop(machine.table)); }, 7);
}

Timing checkRightMachine() {
  return checkTris("check on a right Tris", "accepted/tris.tm");
}

Timing checkWrongMachine() {
  return checkTris("check on a wrong Tris, with its hint", "wrong/no-diagonals.tm");
}

}  // namespace grader::benchmark
