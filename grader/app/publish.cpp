#include "grader/app/publish.hpp"

#include "grader/report/report_folder.hpp"
#include "grader/store/evidence_cache.hpp"
#include "grader/store/moves.hpp"
#include "grader/store/results_json.hpp"

namespace grader {

StagedResults stageResults(const Results& results, OutputFolder& out, unsigned jobs) {
  if (!out.stage("results.json", [&](std::ostream& json) { writeResults(results, json, jobs); })) {
    return {false, std::vector<std::string>()};
  }
  try {
    return {true,
            movedGrades(loadResults(out.path() / "results.json", Detail::ScoresOnly), results)};
  } catch (const InputError&) {
    return {true};  // There is no last run to compare with.
  }
}

Published publish(Results results, OutputFolder& out, unsigned jobs) {
  auto [changed, moves] = stageResults(results, out, jobs);
  if (changed || !out.isSignedBy(buildDigest())) {
    stageReports(results, out, jobs);
    out.commit();
    out.sign(buildDigest());
  }
  return {std::move(results), out.path(), std::move(moves)};
}

}  // namespace grader
