#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/scratch.hpp"

namespace grader::benchmark {

struct Timing {
  std::string_view work;
  std::string_view baseline;
  double workSeconds;
  double baselineSeconds;
  std::string remark;
};

double secondsOf(const std::function<void()>& work);

/// Times the two in turns, so that both meet the same machine, and keeps the median of each.
Timing compare(std::string_view workName, const std::function<void()>& work,
               std::string_view baselineName, const std::function<void()>& baseline, int rounds);

/// Starts the command and waits for it, with its output discarded. Throws unless it exits with 0
/// or 1. Returns its peak memory in MiB.
long spawnAndWait(std::vector<std::string> command);

/// The path of a C program that does nothing.
std::string buildTrivialProgram(const test::Scratch& folder);

Timing sandboxedTest();
Timing busyBeaver();
Timing checkRightMachine();
Timing checkWrongMachine();
Timing masterMindScore();
Timing masterMindFeedback();
Timing turingClass();
Timing neverHalting();
Timing regrade();
Timing twoJobs();
Timing tenThousand();

}  // namespace grader::benchmark
