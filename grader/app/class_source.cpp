#include "grader/app/class_source.hpp"

#include <filesystem>
#include <system_error>
#include <utility>

#include "grader/base/system/file.hpp"
#include "grader/collect/class_record.hpp"
#include "reference/builtin.hpp"

namespace grader {
namespace {

std::filesystem::path adjustmentsFileFor(const GradeRequest& request) {
  return request.adjustments.empty() ? adjustmentsIn(request.out)
                                     : std::filesystem::path(request.adjustments);
}

}  // namespace

Course courseFor(const GradeRequest& request) {
  auto settings = request.course;
  settings.sandbox.secrets.emplace_back(request.submissions);
  settings.sandbox.secrets.emplace_back(request.out);
  return {std::move(settings), reference::builtins()};
}

Adjustments adjustmentsFor(const GradeRequest& request, const Course& course) {
  const auto file = adjustmentsFileFor(request);
  return request.adjustments.empty() && !exists(file)
             ? Adjustments()
             : parseAdjustments(readFile(file), file, markSchemes(course.catalog()));
}

ClassSource classSourceFor(const GradeRequest& request, const Course& course) {
  // The server may have joined, dropped or replaced work that already had marks.
  std::error_code absent;
  const bool wasServed = exists(classRecordFolder(request.submissions) / "hand-ins", absent);
  ClassSource source{.path = request.submissions,
                     .excluded = {request.out, course.problems().front().folder.parent_path()},
                     .jobs = course.jobs(),
                     .isStillOpen = request.isStillOpen || wasServed};
  if (!request.roster.empty()) {
    source.roster = parseClassList(readFile(request.roster), request.roster);
    source.excluded.emplace_back(request.roster);
  }
  source.adjustments = adjustmentsFor(request, course);
  if (const auto file = adjustmentsFileFor(request); exists(file)) {
    source.excluded.push_back(file);
  }
  return source;
}

}  // namespace grader
