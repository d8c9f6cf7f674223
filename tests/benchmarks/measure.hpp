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

/// In seconds.
struct Cost {
  double wall;
  double processor;  ///< Of the processes that were started, and not of this one.
};

double median(std::vector<double> values);

double secondsOf(const std::function<void()>& work);

Cost costOf(const std::function<void()>& work);

/// Times the two in turns, so that both meet the same machine, and keeps the median of each.
Timing compare(std::string_view workName, const std::function<void()>& work,
               std::string_view baselineName, const std::function<void()>& baseline, int rounds);

/// Starts the command and waits for it, with its output discarded. Throws unless it exits with 0
/// or 1. Returns its peak memory in MiB.
long spawnAndWait(std::vector<std::string> command);

/// The same in `folder`, on the file `input`, with the tools that a box would use. It must succeed.
void runByHand(std::vector<std::string> command, const std::string& folder,
               const std::string& input);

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
Timing handingIn();
Timing handingInThroughTrouble();

Timing similarCPrograms();
Timing similarJavaPrograms();
Timing similarPythonPrograms();
Timing similarMachines();

Timing oneMoreCProgram();
Timing oneMoreCppProgram();
Timing oneMoreJavaProgram();
Timing oneMorePythonProgram();
Timing oneMoreJUnitSuite();
Timing oneMorePytestSuite();
Timing oneMoreGoogleTestSuite();

}  // namespace grader::benchmark
