#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/verdict.hpp"

// The record of a run, as `results.json` holds it. See docs/results.md.
namespace grader {

/// One failed case, in the student's own notation, cut to a size fit to show.
struct FailedCase {
  std::string input;
  std::string expected;
  std::string got;
  Verdict verdict = Verdict::WrongAnswer;
  std::string group;  ///< Empty for an input from outside the suite.
  bool visible = false;
  std::optional<Diagnostic> explanation;
};

struct GroupResult {
  std::string name;
  double score = 0;
  std::size_t passed = 0;
  std::size_t total = 0;
  std::size_t notRun = 0;
};

/// What a student's own test methods would notice.
struct OwnTests {
  std::size_t methods = 0;
  std::size_t noticed = 0;
  std::size_t versions = 0;  ///< The wrong versions that they were tried on.
  double score = 0;
};

/// A file of the solution as text.
struct SourceText {
  std::string name;
  std::string text;
  bool cut = false;
};

/// A score that the teacher set by hand.
struct Adjustment {
  std::string reason;
  std::optional<double> automaticScore;
};

/// How one student did on one problem.
struct Grade {
  Verdict verdict = Verdict::NotGraded;
  std::optional<double> score;
  std::optional<Adjustment> adjustment;
  std::size_t passed = 0;
  std::size_t total = 0;
  std::size_t notRun = 0;
  std::vector<GroupResult> groups;

  std::optional<Diagnostic> error;  ///< Why nothing was run.
  std::optional<FailedCase> counterexample;
  std::vector<FailedCase> failures;
  std::string failedCases;  ///< A CaseSet, until the class has been counted.
  std::string hint;
  std::string fingerprint;  ///< Equal for solutions that fail the same cases in the same way.
  std::vector<Diagnostic> warnings;
  std::optional<OwnTests> ownTests;

  bool provisional = false;  ///< Some feedback is missing through a fault of ours. Never stored.

  std::vector<SourceText> sources;
  std::string language;
  std::optional<std::size_t> bytes;
  std::optional<std::size_t> rules;
  std::optional<std::uint64_t> steps;  ///< The most that any case took.
};

struct StudentResult {
  std::string id;
  std::string name;
  std::string notes;
  std::string platformId;                 ///< Such as `moodle:123` or `canvas:456`.
  std::optional<std::int64_t> lastSave;   ///< Milliseconds since 1970.
  std::optional<double> score;            ///< None while any problem is not graded.
  std::map<std::string, Grade> problems;  ///< By problem id.
  std::vector<std::string> unmatched;
  std::vector<Diagnostic> warnings;
};

struct GroupSummary {
  std::string name;
  bool visible = false;
  double points = 0;
  std::size_t cases = 0;
};

/// Students who fail a problem alike.
struct Mistake {
  std::string hint;
  std::optional<FailedCase> counterexample;
  std::vector<std::string> students;
};

/// A case of the suite, and how many students failed it.
struct HardCase {
  std::size_t index = 0;  ///< Counted through the whole suite.
  std::string input;
  std::string expected;
  std::string group;
  std::size_t failures = 0;
};

struct ProblemSummary {
  std::string id;
  std::string title;
  std::string kind = "program";
  double points = 0;
  bool rankByBytes = false;
  std::vector<GroupSummary> groups;
  std::vector<Mistake> mistakes;  ///< Most common first.
  std::vector<HardCase> hardestCases;
  std::uint64_t stepLimit = 0;
  std::map<std::string, ProblemTexts> texts;
};

enum class ReportLanguage { English, Italian };

constexpr auto namesOf(ReportLanguage /*tag*/) {
  return std::to_array<std::string_view>({"en", "it"});
}

/// How the teacher wants the reports. It never changes a score.
struct Presentation {
  ReportLanguage language = ReportLanguage::English;
  std::optional<double> scale;
  bool hideCounterexamples = false;  ///< From students, unless the case is in a visible group.
};

/// One share of a class that is graded in parts.
struct Shard {
  std::size_t number = 1;  ///< From 1.
  std::size_t count = 1;
  std::map<std::string, std::string>
      sharedDigests;  ///< Digests of what all the shards must agree on.
};

struct Results {
  std::optional<Shard> shard;
  Presentation presentation;
  std::string sandbox;  ///< What kept programs in; empty if none was run.
  std::vector<Diagnostic> warnings;
  Scoring scoring = Scoring::Groups;
  std::vector<ProblemSummary> problems;
  std::vector<StudentResult> students;
  std::vector<std::string> unmatched;  ///< Files that belong to no student.
};

}  // namespace grader
