#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/mark.hpp"
#include "grader/model/receipt.hpp"
#include "grader/model/solution.hpp"

namespace grader {

/// A solution, or why the teacher has to look before there is one.
using Entry = std::variant<Solution, Diagnostic>;

/// All that one student handed in.
struct Submission {
  std::string id;
  std::string name;
  std::string notes;
  std::string platformId;                ///< Such as `moodle:123` or `canvas:456`.
  std::optional<std::int64_t> lastSave;  ///< Milliseconds since 1970.
  std::map<std::string, Mark> marks;     ///< By problem id.
  std::map<std::string, Entry> entries;  ///< By problem id; absent if nothing was handed in.
  /// By problem id: why what was handed in counts as nothing.
  std::map<std::string, Diagnostic> absences;
  std::vector<std::string> unmatched;
  std::vector<Diagnostic> warnings;
  bool nameIsTyped = false;  ///< By the student, so it proves nothing.
  bool hasNamesake = false;
  Receipt receipt;
};

struct ClassWork {
  std::vector<Submission> submissions;
  std::vector<std::string> unmatched;  ///< Files that belong to no student.
  std::vector<Diagnostic> warnings;
};

/// A solution that comes with a problem, under `solutions/`.
struct Sample {
  std::string name;
  Solution solution;
  std::string hint;
};

struct Samples {
  std::vector<Sample> accepted;
  std::vector<Sample> wrong;
};

}  // namespace grader
