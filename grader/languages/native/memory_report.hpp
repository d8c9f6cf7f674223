#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/problem.hpp"

namespace grader::native {

struct MemoryFinding {
  Message cause;
  /// The frames in files that were compiled in the box, innermost first, and then those that say
  /// where the memory came from.
  std::vector<Place> places;
  bool isLeak = false;
};

/// The first fault of each part of a report that one of `checks` is about. The report is XML from
/// valgrind or bounds_report.c, and a `<call/>` starts a new part. Empty if the tool never started.
std::vector<std::optional<MemoryFinding>> findingsIn(std::string_view report,
                                                     const MemoryChecks& checks);

}  // namespace grader::native
