#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/problem.hpp"
#include "grader/sandbox/request.hpp"

namespace grader {

/// A line of a harness's channel, less its token; see protocol.md.
struct TrialRecord {
  std::string word;
  std::vector<std::string> fields;  ///< STRINGs are decoded.

  explicit TrialRecord(std::string_view line);

  /// Empty if there is no such field.
  std::string text(std::size_t index) const;
  /// From a FILE and the LINE after it.
  Place place(std::size_t index) const;
};

/// What came of one snippet or test.
struct TrialResult {
  enum class Ending { Passed, Skipped, Failed, Threw, Absent, Stopped };

  Ending ending = Ending::Stopped;
  std::optional<Fault> fault;  ///< Unless it passed.
  std::string expected;        ///< Of an assertion that failed.
  std::string got;
  std::vector<std::string> thrown;     ///< A class and its ancestors.
  std::optional<std::string> printed;  ///< By a snippet's own code, if that started.
};

TrialResult resultOf(const TrialRecord& record, const Limits& limits, const Language& language);

/// For a trial during which the process ended.
Fault faultOfEnd(const sandbox::Outcome& outcome, const Limits& limits, const Language& language);

std::string asWireString(std::string_view text);

/// `looked for X` and `looked for X; found Y` can be translated. Any other text stays as it is.
Message messageOfAbsence(std::string_view text);

}  // namespace grader
