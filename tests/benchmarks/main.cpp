// Prints each row of docs/performance.md as a ratio to its baseline. With arguments, only the rows
// of those names; `coursework` names all the rows of one more submission.

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <span>

#include <fmt/core.h>

#include "tests/benchmarks/measure.hpp"

namespace grader::benchmark {
namespace {

struct Row {
  std::string_view name;
  Timing (*measure)();
  std::string_view group = name;
};

constexpr std::array rows{Row{"sandbox", sandboxedTest},
                          Row{"mastermind", masterMindScore},
                          Row{"feedback", masterMindFeedback},
                          Row{"class", turingClass},
                          Row{"beaver", busyBeaver},
                          Row{"endless", neverHalting},
                          Row{"regrade", regrade},
                          Row{"check", checkRightMachine},
                          Row{"check-wrong", checkWrongMachine},
                          Row{"jobs", twoJobs},
                          Row{"scale", tenThousand},
                          Row{"similar-c", similarCPrograms, "similar"},
                          Row{"similar-java", similarJavaPrograms, "similar"},
                          Row{"similar-py", similarPythonPrograms, "similar"},
                          Row{"similar-tm", similarMachines, "similar"},
                          Row{"hand-in", handingIn},
                          Row{"none-lost", handingInThroughTrouble},
                          Row{"c", oneMoreCProgram, "coursework"},
                          Row{"cpp", oneMoreCppProgram, "coursework"},
                          Row{"java", oneMoreJavaProgram, "coursework"},
                          Row{"python", oneMorePythonProgram, "coursework"},
                          Row{"junit", oneMoreJUnitSuite, "coursework"},
                          Row{"pytest", oneMorePytestSuite, "coursework"},
                          Row{"googletest", oneMoreGoogleTestSuite, "coursework"}};

void runRows(std::span<char*> wanted) {
  for (const auto& [name, measure, group] : rows) {
    if (wanted.empty() ||
        std::ranges::count(wanted, name) + std::ranges::count(wanted, group) > 0) {
      const auto [work, baseline, workSeconds, baselineSeconds, remark] = measure();
      fmt::print("{:<12} {:>8.3g}  {} ({:.4g} ms) / {} ({:.4g} ms) {}\n", name,
                 workSeconds / baselineSeconds, work, workSeconds * 1000, baseline,
                 baselineSeconds * 1000, remark);
      std::fflush(stdout);
    }
  }
}

}  // namespace
}  // namespace grader::benchmark

int main(int argc, char** argv) {
  try {
    grader::benchmark::runRows(std::span(argv, argc).subspan(1));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
