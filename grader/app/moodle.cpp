#include "grader/app/moodle.hpp"

#include <optional>

#include "grader/app/results_to_send.hpp"
#include "grader/base/system/file.hpp"
#include "grader/base/time/clock_time.hpp"
#include "grader/exchange/moodle/tokens.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/store/output_folder.hpp"
#include "grader/store/results_json.hpp"

namespace grader {
namespace {

/// Takes the folder too, so that the pages stay those of these results. Loading comes first, since
/// it writes the reports again if there are new marks.
ResultsToSend holdResults(const std::filesystem::path& reports, std::optional<OutputFolder>& held,
                          const std::function<void()>& onWaiting) {
  for (;; held.reset()) {
    const auto stamp = stampOf(reports / "results.json");
    auto loaded = resultsToSend(reports, {}, GroupGrades::EachTheirOwn);
    held.emplace(reports, onWaiting);
    if (stampOf(reports / "results.json") == stamp) {
      return loaded;
    }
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
  requireResultsIn(reports);
  std::optional<OutputFolder> held;
  const auto toSend = holdResults(reports, held, onWaiting);
  const auto& results = toSend.results;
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
  push.warnings.insert(push.warnings.end(), toSend.warnings.begin(), toSend.warnings.end());
  onPlanned(push);
  push.warnings.clear();
  if (request.send && push.count(GradeChange::State::ToSend) > 0) {
    carryOut(service, push, record, progress);
  }
  return push;
}

}  // namespace grader
