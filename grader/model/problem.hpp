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

#include "grader/languages/calls/signature.hpp"
#include "grader/model/reference.hpp"
#include "grader/model/units.hpp"

namespace grader {

enum class Kind { Program, Function, Turing };

constexpr auto namesOf(Kind /*tag*/) {
  return std::to_array<std::string_view>({"program", "function", "turing"});
}

/// For one case.
struct Limits {
  Duration time{1000};  ///< Of the processor.
  Bytes memory = mebibytes(256);
  Bytes output = mebibytes(8);
  std::uint64_t steps = 100'000;
};

struct Comparison {
  enum class Mode { Tokens, Exact, AnyOrder };

  Mode mode = Mode::Tokens;
  bool ignoreCase = false;
  std::optional<double> absoluteTolerance;
  std::optional<double> relativeTolerance;

  bool hasTolerance() const { return absoluteTolerance || relativeTolerance; }
};

constexpr auto namesOf(Comparison::Mode /*tag*/) {
  return std::to_array<std::string_view>({"tokens", "exact", "any-order"});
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

struct InputDescription;

/// A problem in one human language.
struct ProblemTexts {
  std::string statement;                            ///< Markdown.
  std::map<std::string, std::string> translations;  ///< Of its title, group names and hints.
};

/// Asks that students' own test methods be tried on wrong versions of one function.
struct OwnTestsTask {
  std::size_t function = 0;
  double points = 0;  ///< Out of the problem's.
};

/// What `problem.yaml` says.
struct Problem {
  std::string id;
  std::filesystem::path folder;
  std::string title;
  Kind kind = Kind::Program;
  double points = 0;
  std::optional<std::uint64_t> number;
  std::vector<std::string> aliases;
  std::map<std::string, ProblemTexts> texts;  ///< By language: `en`, `it`.
  Limits limits;
  bool rankByBytes = false;
  std::vector<std::string> languages;  ///< Empty for all.

  const Reference* builtin = nullptr;
  bool builtinOnlyJudges = false;  ///< It was named as the checker, so it gives no answers away.
  std::string referenceFile;
  std::string generatorFile;
  std::string validatorFile;
  std::optional<CheckerFile> checker;
  Comparison comparison;
  std::shared_ptr<const InputDescription> inputs;

  std::string className;
  std::vector<Signature> functions;
  std::optional<OwnTestsTask> ownTests;

  /// Every name that a solution's file may have.
  std::vector<std::string> names() const;

  const Notation* notation() const { return builtin != nullptr ? builtin->notation() : nullptr; }

  /// `declared`, with defaults filled in. Throws InputError for what the problem does not offer.
  Options completeOptions(const Options& declared) const;

  /// The one spelling that suites and references use. Throws InputError, with no place.
  std::string normalInput(std::string_view input) const;
  std::string normalAnswer(std::string_view input, std::string_view answer) const;
};

}  // namespace grader
