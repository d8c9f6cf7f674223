#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/checks.hpp"
#include "grader/model/source_file.hpp"

namespace grader {

/// What a program is given besides its input.
struct Scenario {
  std::vector<std::string> arguments;
  std::vector<SourceFile> files;
  std::vector<std::string> wantedFiles;  ///< That it is to write.
  bool isDialogue = false;
  std::vector<std::string> sends;  ///< A dialogue's; together they are the case's input.
};

struct Case {
  std::string input;
  std::vector<Check> checks;  ///< Empty until they are known.
  std::size_t line = 0;
  bool isPlain = true;  ///< An input and its answer, so that any other input could take its place.
  std::string name;
  std::shared_ptr<const Scenario> scenario;

  const std::string& expected() const { return checks.at(answerIndex(checks)).expected; }

  /// What to call it in a list.
  std::string label() const;
};

struct Group {
  std::string name;
  bool visible = false;
  double weight = 1;
  std::vector<Case> cases;
  std::string file;
  std::size_t line = 0;

  Place placeOf(const Case& test) const { return {file, test.line}; }
};

/// What `tests.yaml` or `generated.yaml` says.
struct Suite {
  std::optional<std::uint64_t> seed;
  std::vector<Group> groups;
};

}  // namespace grader
