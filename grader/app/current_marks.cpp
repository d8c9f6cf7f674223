#include "grader/app/current_marks.hpp"

#include <algorithm>

#include "grader/base/system/file.hpp"
#include "grader/collect/adjustments_file.hpp"
#include "grader/mark/mark.hpp"
#include "grader/run/shards.hpp"
#include "grader/store/output_folder.hpp"

namespace grader {
namespace {

std::filesystem::path noteIn(const std::filesystem::path& folder) {
  return privateFolderOf(folder) / "adjustments-file";
}

}  // namespace

void noteAdjustmentsFile(const std::filesystem::path& folder,
                         const std::optional<std::string>& file) {
  if (file) {
    writeFile(noteIn(folder), file->empty() ? "" : std::filesystem::absolute(*file).string());
  } else {
    std::filesystem::remove(noteIn(folder));
  }
}

std::filesystem::path adjustmentsFileOf(const std::filesystem::path& folder) {
  const auto named = exists(noteIn(folder)) ? readFile(noteIn(folder)) : "";
  return named.empty() ? adjustmentsIn(folder) : std::filesystem::path(named);
}

bool hasWholeSay(const std::filesystem::path& folder) {
  return exists(noteIn(folder)) && is_regular_file(adjustmentsFileOf(folder));
}

Marks currentMarks(const Results& results, const std::filesystem::path& folder,
                   std::vector<Diagnostic>& warnings) {
  const auto file = adjustmentsFileOf(folder);
  if (!is_regular_file(file)) {
    return marksIn(results);
  }

  auto marks = exists(noteIn(folder)) ? Marks() : marksIn(results);
  for (const auto& [id, decisions] :
       parseAdjustments(readFile(file), file, markSchemes(results), &warnings)) {
    if (std::ranges::count(results.students, id, &StudentResult::id) == 0) {
      if (!results.shard || belongsTo(*results.shard, id)) {
        warnings.push_back({Message("'{}' was not graded here", id), decisions.place});
      }
      continue;
    }
    for (const auto& [problem, decision] : decisions.byProblem) {
      if (!decision.mark.empty()) {
        marks[id][problem] = decision.mark;
      }
    }
  }
  return marks;
}

bool hasNewMarks(const Results& results, const std::filesystem::path& folder) {
  std::vector<Diagnostic> ignored;
  return currentMarks(results, folder, ignored) != marksIn(results);
}

}  // namespace grader
