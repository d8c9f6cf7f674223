#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/enum_names.hpp"
#include "grader/model/mark.hpp"
#include "grader/model/reference.hpp"
#include "grader/model/rule.hpp"
#include "grader/model/solution.hpp"
#include "grader/model/units.hpp"

namespace grader {

class Kind;
class Pattern;

/// For one case.
struct Limits {
  Duration time{1000};  ///< Of the processor.
  Bytes memory = mebibytes(256);
  Bytes output = mebibytes(8);
  std::uint64_t steps = 100'000;
};

struct Comparison {
  enum class Mode { Tokens, Exact, AnyOrder, ByteForByte };

  Mode mode = Mode::Tokens;
  bool ignoreCase = false;
  std::optional<double> absoluteTolerance;
  std::optional<double> relativeTolerance;
  std::shared_ptr<const Pattern> extract;  ///< If given, only its matches count.

  bool hasTolerance() const { return absoluteTolerance || relativeTolerance; }
};

constexpr auto namesOf(Comparison::Mode /*tag*/) {
  return std::to_array<std::string_view>({"tokens", "exact", "any-order", "bytes"});
}

enum class Convention { Icpc, Testlib };

constexpr auto namesOf(Convention /*tag*/) {
  return std::to_array<std::string_view>({"icpc", "testlib"});
}

struct CheckerFile {
  std::string file;
  Convention convention = Convention::Icpc;
  std::vector<std::string> arguments;
};

/// What C and C++ solutions are watched for while they run.
struct MemoryChecks {
  bool bounds = false;
  bool leaks = false;
  bool uninitialised = false;

  bool any() const { return bounds || leaks || uninitialised; }
};

struct InputDescription;

/// A problem in one human language.
struct ProblemTexts {
  std::string statement;                            ///< Markdown.
  std::map<std::string, std::string> translations;  ///< Of its title, group names and hints.
};

/// What `problem.yaml` says.
struct Problem {
  std::string id;
  std::filesystem::path folder;
  std::string title;
  std::shared_ptr<const Kind> kind;  ///< With what its own keys say.
  double points = 0;
  std::optional<double> ownTestsPoints;  ///< Out of `points`, if students' own tests are tried.
  Rubric rubric;
  std::optional<std::uint64_t> number;
  std::vector<std::string> aliases;
  std::string solutionName;  ///< What a solution is to be called, such as its class.
  std::map<std::string, ProblemTexts> texts;  ///< By language: `en`, `it`.
  Limits limits;
  bool rankByBytes = false;
  bool mutate = false;  ///< Whether the suite is put to mutants of accepted programs and functions.
  std::vector<std::string> languages;  ///< Empty for all.

  const Reference* builtin = nullptr;
  bool builtinOnlyJudges = false;  ///< It was named as the checker, so it gives no answers away.
  std::string referenceFile;
  std::string generatorFile;
  std::string validatorFile;
  std::optional<CheckerFile> checker;
  Comparison comparison;
  std::shared_ptr<const InputDescription> inputs;

  std::vector<SourceFile> provided;  ///< In every build and run, by their paths from `provided/`.
  std::vector<SourceFile> starter;
  std::map<std::string, std::vector<std::string>> buildFlags;  ///< By the language's name.
  MemoryChecks memoryChecks;
  std::vector<Rule> rules;
  std::vector<SourceFile> tests;  ///< A teacher's own, by their paths from `tests/`.

  /// Where `problem.yaml` names each language, which only the whole course can check.
  std::map<std::string, Place> languagePlaces;

  /// Every name that a solution's file may have.
  std::vector<std::string> names() const;

  const Notation* notation() const { return builtin != nullptr ? builtin->notation() : nullptr; }

  /// `declared`, with defaults filled in. Throws InputError for what the problem does not offer.
  Options completeOptions(const Options& declared) const;
};

}  // namespace grader
