#include "grader/app/moodle.hpp"

#include "grader/app/current_marks.hpp"
#include "grader/app/results_to_send.hpp"
#include "grader/base/system/file.hpp"
#include "grader/base/time/clock_time.hpp"
#include "grader/exchange/moodle/tokens.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/store/output_folder.hpp"
#include "grader/store/results_json.hpp"

namespace grader {
namespace {

/// Otherwise students would get grades and pages from before the teacher's last change.
void requireCurrentMarks(const std::filesystem::path& reports) {
  if (hasNewMarks(loadStoredResults(reports), reports)) {
    throw InputError(
        Message("has marks that are not in the results yet; run `grader report {}` first",
                reports.string()),
        {adjustmentsFileOf(reports)});
  }
}

}  // namespace

std::filesystem::path logInToMoodle(const MoodleSite& site, const MoodleLogin& login) {
  if (login.token.empty()) {
    return keepToken(site, requestMoodleToken(site, login.user, login.password));
  }
  WebService(site, login.token).checkToken();
  return keepToken(site, login.token);
}

Pulled pullFromMoodle(const PullRequest& request, const Progress& progress) {
  const auto address = AssignmentAddress::parse(request.address);
  return pullAssignment({address.site, tokenFor(address.site)}, address, request.folder, progress);
}

Push pushToMoodle(const PushRequest& request, const std::function<void(const Push&)>& onPlanned,
                  const Progress& progress, const std::function<void()>& onWaiting) {
  const std::filesystem::path reports = request.reports;
  // Taking the folder would create it.
  if (!exists(reports / "results.json")) {
    throw InputError(Message("holds no results.json: expected a folder that `grader grade` wrote"),
                     {reports});
  }
  const OutputFolder held(reports, onWaiting);
  requireCurrentMarks(reports);
  const auto [results, fromTerm] = resultsToSend(reports, {}, GroupGrades::EachTheirOwn);
  if (originOf(results).empty()) {
    throw InputError(Message("has the grades of a class that `grader moodle pull` did not fetch; "
                             "for a download, use `grader export moodle`"),
                     {reports});
  }
  const auto address = AssignmentAddress::parse(originOf(results));
  const WebService service(address.site, tokenFor(address.site));
  PushRecord record(reports, address.text());
  const auto pageOf = [&](const StudentResult& student) {
    return readFile(reports / "students" / pageName(student.id));
  };
  auto push = planPush(service, address, results, pageOf, record,
                       {request.overwrite, currentInstant().time_since_epoch().count()});
  push.warnings.insert(push.warnings.end(), fromTerm.begin(), fromTerm.end());
  onPlanned(push);
  push.warnings.clear();
  if (request.send && push.count(GradeChange::State::ToSend) > 0) {
    carryOut(service, push, record, progress);
  }
  return push;
}

}  // namespace grader
