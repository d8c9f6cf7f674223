#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grader/languages/support.hpp"

// Students' own tests, run with the tested function swapped for the teacher's right version, twice,
// and then for each wrong one. A box of its own keeps those versions from the graded calls.
//
//   stdin     the run to start from, counting all the runs of one test before the next test's
//   channel   the number of tests, then a line for each run: how it ended (`returned`, `exited`,
//             `hung` or any other word), a digest of what it printed and, if it was given a wrong
//             value, the first arguments for which that happened, as an array of calls/wire.hpp
//             Anywhere: `broken STRING` (why a file of tests cannot run), or `lacks STRING`.
//
// The student's code could write such lines itself. So a second command, which runs none of it,
// reads a line of arguments for each wrong version, and writes `ready` and then `differs` for each
// version that errs on them.
namespace grader {

/// The first accepted solution in that language, and then the wrong ones. Throws unless there are
/// both.
std::vector<const Sample*> testedVersions(const Samples& samples, const Language& language);

struct OwnTestsProgram {
  Executable executable;
  std::vector<std::string> confirmCommand;
  std::size_t wrongVersions = 0;
};

TriedTests runOwnTests(const Problem& problem, const Language& language, OwnTestsProgram program,
                       Toolchain& toolchain);

/// Acts on a `broken` or `lacks` line. Returns whether it is one.
bool noteTrouble(std::string_view record, TriedTests& tried);

}  // namespace grader
