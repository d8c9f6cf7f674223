#include "grader/app/publish.hpp"

#include <functional>

#include "grader/mark/mark.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/report/wording/wording.hpp"
#include "grader/store/digests.hpp"
#include "grader/store/moves.hpp"
#include "grader/store/results_json.hpp"
#include "grader/store/term_notes.hpp"

namespace grader {
namespace {

std::optional<Results> earlierResults(const OutputFolder& out) {
  try {
    return loadResults(out.path() / "results.json", Detail::ScoresOnly);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

StagedResults stageResults(const Results& results, OutputFolder& out, unsigned jobs) {
  if (!out.stage("results.json", [&](std::ostream& json) { writeResults(results, json, jobs); })) {
    return {false, std::vector<std::string>()};
  }
  const auto earlier = earlierResults(out);
  const auto translate = Wording(results.presentation.language).translator();
  return {true, earlier ? std::optional(movedGrades(*earlier, results, translate)) : std::nullopt};
}

Published publish(Results results, OutputFolder& out, unsigned jobs) {
  if (!marksIn(results).empty()) {
    noteChangedWork(earlierResults(out).value_or(Results()), results);
  }
  auto [changed, moves] = stageResults(results, out, jobs);
  std::vector<Diagnostic> warnings;
  // The pages also depend on what a term makes of the scores.
  const auto author = buildDigest() + termNotesText(out.path());
  if (changed || !out.isSignedBy(author)) {
    stageReports(results, out, jobs);
    warnings = out.commit();
    out.sign(author);
  }
  return {std::move(results), out.path(), std::move(moves), std::move(warnings)};
}

}  // namespace grader
