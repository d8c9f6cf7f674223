#include "grader/app/manual_scores.hpp"

#include <algorithm>

#include "grader/base/system/file.hpp"
#include "grader/collect/adjustments_file.hpp"
#include "grader/mark/mark.hpp"
#include "grader/run/shards.hpp"

namespace grader {
namespace {

std::filesystem::path noteIn(const OutputFolder& out) {
  return out.privateFolder() / "adjustments-file";
}

}  // namespace

void noteAdjustmentsFile(const OutputFolder& out, const std::optional<std::string>& file) {
  if (file) {
    writeFile(noteIn(out), file->empty() ? "" : std::filesystem::absolute(*file).string());
  } else {
    std::filesystem::remove(noteIn(out));
  }
}

ManualScores currentManualScores(const Results& results, const OutputFolder& out,
                                 std::vector<Diagnostic>& warnings) {
  const bool isNoted = exists(noteIn(out));
  const auto named = isNoted ? readFile(noteIn(out)) : "";
  const auto file = named.empty() ? adjustmentsIn(out.path()) : std::filesystem::path(named);
  if (!is_regular_file(file)) {
    return manualScoresIn(results);
  }

  std::map<std::string, double> points;
  for (const auto& problem : results.problems) {
    points[problem.id] = problem.points;
  }
  auto manual = isNoted ? ManualScores() : manualScoresIn(results);
  for (const auto& [id, decisions] : parseAdjustments(readFile(file), file, points, &warnings)) {
    if (std::ranges::count(results.students, id, &StudentResult::id) == 0) {
      if (!results.shard || belongsTo(*results.shard, id)) {
        warnings.push_back({Message("'{}' was not graded here", id), decisions.place});
      }
      continue;
    }
    for (const auto& [problem, decision] : decisions.byProblem) {
      if (decision.score) {
        manual[id][problem] = *decision.score;
      }
    }
  }
  return manual;
}

}  // namespace grader
