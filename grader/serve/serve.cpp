#include "grader/serve/serve.hpp"

#include <utility>

#include "grader/run/job_limit.hpp"
#include "grader/serve/graded_run.hpp"
#include "grader/serve/hand_in/hand_in.hpp"
#include "grader/serve/http/secret.hpp"
#include "grader/serve/marking/desk.hpp"
#include "grader/serve/site.hpp"
#include "grader/store/results_json.hpp"

namespace grader::serve {
namespace {

WebAddress publicAddress(const std::string& url) {
  const auto address = WebAddress::parse(url);
  if (!address) {
    throw InputError(
        Message("--url {}: expected an address such as https://example.org/lab/", url));
  }
  return *address;
}

SiteLinks linksOf(const Site& site, const Listener& listener) {
  SiteLinks links{site.teachersLink(), site.students ? site.studentsLink() : ""};
  if (!listener.isLoopback && site.address.scheme == "http") {
    links.warnings.push_back({Message(
        "links and work cross the network unencrypted; docs/serving.md shows how to add TLS")});
  }
  return links;
}

}  // namespace

void serveFolder(const ServeRequest& request,
                 const std::function<void(const SiteLinks&)>& whileOpen) {
  const std::filesystem::path folder = request.grading.out;
  // Students' links must outlast a restart. A teacher may mark several folders at once.
  const auto* usualPort = request.grading.submissions.empty() ? "0" : "8080";
  auto listener = listenOn(request.listen.empty() ? usualPort : request.listen);
  Site site{.address = request.url.empty() ? listener.address : publicAddress(request.url),
            .language = request.grading.presentation.language.value_or(
                storedPresentation(folder / "results.json").language)};
  JobLimit jobs(request.grading.course.jobs);

  GradedRun run(folder, jobs, request.grading);
  site.teachersSecret = keptSecret(folder / ".grader" / "teachers-link");
  const bool takesWork = !request.grading.submissions.empty();
  MarkingDesk desk(run,
                   takesWork ? std::vector<MarkingDesk::Link>{{Message("Hand-ins"), handInsPath}}
                             : std::vector<MarkingDesk::Link>(),
                   request.grading.presentation.language);
  site.teacher = std::bind_front(&MarkingDesk::answer, &desk);
  if (takesWork) {
    addHandIn(site, request, run, jobs);
  }

  const auto links = linksOf(site, listener);
  // It takes the site with it, whose handlers must end before what they use.
  const Server server(std::move(listener), std::bind_front(&Site::answer, std::move(site)));
  whileOpen(links);
}

}  // namespace grader::serve
