#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/explanation.hpp"
#include "grader/model/rule.hpp"
#include "grader/model/verdict.hpp"

namespace grader {

/// The lines of both texts around their first difference, however late that comes.
struct Passage {
  std::size_t line = 1;  ///< Where both parts start.
  std::string expected;
  std::string got;
};

/// One failed case, in the student's own notation, cut to a size fit to show.
struct FailedCase {
  std::string input;
  std::string expected;
  std::string got;
  Verdict verdict = Verdict::WrongAnswer;
  std::string group;  ///< Empty for an input from outside the suite.
  bool visible = false;
  std::optional<Diagnostic> explanation;

  // Only for a case that is more than an input and its answer.
  std::string name;
  std::string command;  ///< Lines for a shell, that make its files and run it.
  std::string check;    ///< What `expected` and `got` are about.
  std::string match;    ///< `contains` or `pattern`, if `expected` is not the whole of it.

  // Only for the counterexample.
  std::optional<Diagnostic> difference;  ///< In words, such as "only the spacing differs".
  std::optional<Passage> passage;
  std::string paste;  ///< The case as code in the solution's language.

  /// What to call it in a list.
  std::string label() const;
};

/// A case of a visible group, as pages show it.
struct Example {
  std::string input;
  std::string expected;
  std::string name;
  std::string command;
};

struct GroupCount {
  std::string name;
  std::size_t passed = 0;
  std::size_t total = 0;
  std::size_t notRun = 0;
};

/// What a student's own test methods would notice.
struct OwnTests {
  std::size_t methods = 0;
  std::size_t noticed = 0;
  std::size_t versions = 0;  ///< The wrong versions that they were tried on.
};

/// A file of the solution as text.
struct SourceText {
  std::string name;
  std::string text;
  bool cut = false;
};

/// How far a solution got. A stored grade has a verdict instead, and leaves this unset.
enum class Stage { Unsettled, NotHandedIn, NotCompiled, Run };

constexpr auto namesOf(Stage /*tag*/) {
  return std::to_array<std::string_view>({"unsettled", "not-handed-in", "not-compiled", "run"});
}

/// What was seen of one solution. It holds no points, so it serves under any scoring.
struct Evidence {
  Stage stage = Stage::Unsettled;
  std::size_t passed = 0;
  std::size_t total = 0;
  std::size_t notRun = 0;
  std::vector<GroupCount> groups;

  std::optional<Diagnostic> error;  ///< Why nothing was run.
  std::optional<FailedCase> counterexample;
  std::vector<FailedCase> failures;  ///< The first few, in the suite's order.
  std::string failedCases;           ///< A bit for each case, until the class has been counted.
  std::vector<Example> examples;     ///< Only if its own format spells them unlike the problem.
  std::optional<Suspect> suspect;
  std::optional<Repair> repair;
  std::string hint;
  std::string fingerprint;  ///< Equal for solutions that fail the same cases in the same way.
  std::vector<Diagnostic> warnings;
  std::optional<OwnTests> ownTests;
  std::vector<BrokenRule> brokenRules;
  bool provisional = false;  ///< Some feedback is missing through a fault of ours. Never stored.

  std::vector<std::string> spareUsed;  ///< They join `sources`, so results need not store this.
  std::vector<SourceText> sources;
  std::string language;
  std::optional<std::size_t> bytes;
  std::optional<std::size_t> rules;
  std::optional<std::uint64_t> steps;  ///< The most that any case took.
};

}  // namespace grader
