#include "grader/serve/serve.hpp"

#include <utility>

#include "grader/app/last_presentation.hpp"
#include "grader/run/job_limit.hpp"
#include "grader/serve/graded_run.hpp"
#include "grader/serve/hand_in/hand_in.hpp"
#include "grader/serve/http/secret.hpp"
#include "grader/serve/marking/desk.hpp"
#include "grader/serve/site.hpp"
#include "grader/serve/term_desk.hpp"
#include "grader/store/output_folder.hpp"
#include "grader/term/term_folder.hpp"

namespace grader::serve {
namespace {

WebAddress publicAddress(const std::string& url) {
  const auto address = WebAddress::parse(url.ends_with('/') ? url : url + "/");
  if (!address) {
    throw InputError(
        Message("--url {}: expected an address such as https://example.org/lab/", url));
  }
  return *address;
}

SiteLinks linksOf(const Site& site, const Listener& listener) {
  SiteLinks links{site.teachersLink(), site.students ? site.studentsLink() : "", site.warnings};
  if (!listener.isLoopback && site.address.scheme == "http") {
    links.warnings.push_back({Message(
        "links and work cross the network unencrypted; docs/serving.md shows how to add TLS")});
  }
  return links;
}

using WhileOpen = std::function<void(const SiteLinks&)>;

/// The server takes the site with it, whose handlers must end before what they use.
void openSite(Site site, Listener listener, const WhileOpen& whileOpen) {
  const auto links = linksOf(site, listener);
  const Server server(std::move(listener), std::bind_front(&Site::answer, std::move(site)));
  whileOpen(links);
}

std::string teachersSecretIn(const std::filesystem::path& folder) {
  return keptSecret(privateFolderOf(folder) / "teachers-link");
}

void serveRun(const ServeRequest& request, Site site, Listener listener,
              const WhileOpen& whileOpen) {
  JobLimit jobs(request.grading.course.jobs);
  GradedRun run(request.grading.out, jobs, request.grading);
  site.teachersSecret = teachersSecretIn(run.folder());
  const bool takesWork = !request.grading.submissions.empty();
  MarkingDesk desk(run,
                   takesWork ? std::vector<MarkingDesk::Link>{{Message("Hand-ins"), handInsPath}}
                             : std::vector<MarkingDesk::Link>(),
                   request.grading.presentation.language);
  site.teacher = std::bind_front(&MarkingDesk::answer, &desk);
  if (takesWork) {
    addHandIn(site, request, run, jobs);
  }
  openSite(std::move(site), std::move(listener), whileOpen);
}

void serveTerm(const std::filesystem::path& courseFile, const GradeRequest& grading, Site site,
               Listener listener, const WhileOpen& whileOpen) {
  if (!grading.submissions.empty()) {
    throw InputError(Message("is a term; take hand-ins with a folder of their own, and name FOLDER "
                             "as the assignment's `submissions`"),
                     {grading.out});
  }
  if (grading.presentation.scale) {
    throw InputError(Message("is a term, whose scale is set in its course file"), {grading.out});
  }
  JobLimit jobs(grading.course.jobs);
  TermDesk desk(courseFile, jobs, grading);
  site.teachersSecret = teachersSecretIn(grading.out);
  site.teacher = std::bind_front(&TermDesk::answer, &desk);
  openSite(std::move(site), std::move(listener), whileOpen);
}

}  // namespace

void serveFolder(const ServeRequest& request,
                 const std::function<void(const SiteLinks&)>& whileOpen) {
  auto grading = request.grading;
  if (std::filesystem::is_regular_file(grading.out)) {
    grading.out = term::termFolderOf(grading.out);
  }
  const std::filesystem::path folder = grading.out;
  const auto courseFile = term::courseFileOf(folder);
  // Students' links must outlast a restart. A teacher may mark several folders at once.
  const auto* usualPort = grading.submissions.empty() ? "0" : "8080";
  auto listener = listenOn(request.listen.empty() ? usualPort : request.listen);
  Site site{.address = request.url.empty() ? listener.address : publicAddress(request.url),
            .language = grading.presentation.language.value_or(
                courseFile ? term::languageOf(folder) : lastPresentation(folder).language)};
  if (courseFile) {
    serveTerm(*courseFile, grading, std::move(site), std::move(listener), whileOpen);
  } else {
    serveRun(request, std::move(site), std::move(listener), whileOpen);
  }
}

}  // namespace grader::serve
