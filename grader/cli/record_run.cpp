#include "grader/cli/record_run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/cli/presentation.hpp"
#include "grader/store/digests.hpp"
#include "grader/store/moves.hpp"
#include "grader/store/results_json.hpp"

namespace grader::cli {
namespace {

std::string movesSince(const std::filesystem::path& earlierFile, const Results& results) {
  try {
    const auto moves = movedGrades(loadResults(earlierFile, Detail::ScoresOnly), results);
    return moves.empty() ? "No grade has moved since the last run.\n"
                         : fmt::format("Moved since the last run:\n  {}\n", joined(moves, "\n  "));
  } catch (const InputError&) {
    return {};  // There is no last run to compare with.
  }
}

}  // namespace

Exit recordRun(const Results& results, OutputFolder& out, unsigned jobs) {
  const auto file = out.path() / "results.json";
  const bool changed =
      out.stage("results.json", [&](std::ostream& json) { writeResults(results, json, jobs); });
  const auto moves =
      changed ? movesSince(file, results) : "No grade has moved since the last run.\n";
  if (!changed && out.isSignedBy(buildDigest())) {
    printSummary(results, out);
  } else {
    publish(results, out, jobs);
    out.sign(buildDigest());
  }
  fmt::print("{}{}", moves.empty() ? "" : "\n", moves);
  const auto isGraded = [](const StudentResult& student) { return student.score.has_value(); };
  return std::ranges::all_of(results.students, isGraded) ? Exit::Done : Exit::NotGraded;
}

}  // namespace grader::cli
