#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/evidence.hpp"
#include "grader/model/mark.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/receipt.hpp"
#include "grader/model/verdict.hpp"

// The record of a run, as `results.json` holds it. See docs/results.md.
namespace grader {

/// To two decimals, halves up.
inline double rounded(double points) {
  // The nudge puts a half such as 1.005, which binary holds as slightly less, on the right side.
  return std::round(points * 100 + 1e-7) / 100;
}

double totalPoints(const auto& problems) {
  double points = 0;
  for (const auto& problem : problems) {
    points += problem.points;
  }
  return rounded(points);
}

/// How one student did on one problem. It starts with nothing; only `mark/` gives it more.
struct Grade {
  Verdict verdict = Verdict::NotGraded;
  std::optional<double> score;           ///< None if not graded, or while it `awaitsRubric`.
  std::optional<double> automaticScore;  ///< What the run alone earns, of the `automaticPoints`.
  std::optional<Mark> mark;              ///< Never empty.
  std::string setFor;  ///< A digest of the work that was marked, if that is no longer there.
  std::vector<double> groupScores;  ///< Beside `evidence.groups`.
  double ownTestsScore = 0;
  Evidence evidence;

  bool awaitsRubric() const { return automaticScore && !score; }
  bool isMarkedOnOtherWork() const { return !setFor.empty(); }

  /// Whether the teacher has set or changed the score that it has.
  bool isAdjusted() const { return score && mark && mark->altersScore(); }
};

/// Of its text alone, since a file may be renamed or saved in another way.
std::string digestOfWork(const Grade& grade);

struct StudentResult {
  std::string id;
  std::string name;
  std::string notes;
  std::string platformId;                 ///< Such as `moodle:123` or `canvas:456`.
  std::optional<std::int64_t> lastSave;   ///< Milliseconds since 1970.
  std::optional<double> score;            ///< None while any problem has none.
  std::map<std::string, Grade> problems;  ///< By problem id.
  std::vector<std::string> unmatched;
  std::vector<Diagnostic> warnings;
  bool nameIsTyped = false;  ///< By the student, so it proves nothing.
  bool hasNamesake = false;
  Receipt receipt;
};

struct GroupSummary {
  std::string name;
  bool visible = false;
  double points = 0;
  std::size_t cases = 0;
  double exactPoints = 0;  ///< Before rounding. Not stored.
};

/// Students who fail a problem alike.
struct Mistake {
  std::string hint;
  std::optional<FailedCase> counterexample;
  std::vector<std::string> students;
  std::optional<Repair> repair;  ///< The first student's, if it is what they have in common.
};

/// A case of the suite, and how many students failed it.
struct HardCase {
  std::size_t index = 0;  ///< Counted through the whole suite.
  std::string input;
  std::string expected;
  std::string group;
  std::size_t failures = 0;
};

/// An input from outside the suite that accepted solutions fail.
struct CaseToAdd {
  std::string input;
  std::string expected;
  std::string yaml;  ///< As `tests.yaml` would have it.
  std::vector<std::string> students;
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
  double ownTestsPoints = 0;  ///< Not stored.
  std::vector<Example> examples;
  std::vector<CaseToAdd> casesToAdd;
  Rubric rubric;

  /// What is left for the run to give.
  double automaticPoints() const {
    return rubric.empty() ? points : rounded(points - totalPoints(rubric));
  }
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
  bool showRepairs = false;          ///< To students.
};

/// One share of a class that is graded in parts.
struct Shard {
  std::size_t number = 1;  ///< From 1.
  std::size_t count = 1;
  std::map<std::string, std::string> sharedDigests;  ///< Of what all the shards must agree on.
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
