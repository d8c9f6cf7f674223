#include "grader/serve/hand_in/pages/students_side.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "grader/base/text/strings.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/serve/hand_in/limits.hpp"
#include "grader/serve/hand_in/pages/form_page.hpp"

namespace grader::serve::hand_in {
namespace {

constexpr std::uint64_t secondsBetweenRefreshes = 15;

/// What the parts of a student's own page add up to.
struct OwnWorkPage {
  View view;
  std::set<std::string> styles;
  std::set<std::string> scripts;
  bool isWaiting = false;
};

void addLastVersion(OwnWorkPage& own, const Page& page, const Sender& sender,
                    const Dossier& dossier, const Version& version) {
  using State = Preview::State;
  const auto preview = page.assignment.previewOf(dossier.student, version);
  View work{{"title", page.titleOf(version.problem)},
            {"waiting", preview.state == State::Waiting},
            {"noCases", preview.state == State::NoCases},
            {"queueIsFull",
             preview.state == State::QueueIsFull
                 ? page.say("Your work is safe, but it cannot be tried now: {} hand-ins are "
                            "waiting, which is the limit. Open your link again in a few minutes.",
                            maxWaitingForFeedback)
                 : ""}};
  own.isWaiting = own.isWaiting || preview.state == State::Waiting;
  const bool showsSource = preview.grade && !preview.grade->evidence.sources.empty();
  if (preview.grade) {
    auto [html, style, script] = feedbackWithoutScores(
        *page.assignment.visibleCases().summary(version.problem), *preview.grade, page.language);
    work.setWhole("feedback", html);
    own.styles.insert(std::move(style));
    own.scripts.insert(std::move(script));
  }
  work.setWhole("receipt",
                page.receipt(version, sender.secret, !showsSource || page.request.isPost));
  own.view.add("works", work);
}

/// The confirmation too: it is the same page, so that it can be had again.
Response ownWorkPage(const Page& page, const Sender& sender, const Dossier& dossier) {
  const auto last = dossier.lastVersions();
  OwnWorkPage own{{{"title", sender.name},
                   {"subtitle", page.say("Your work")},
                   {"isNew", page.request.isPost},
                   {"privateLink", page.privateLinkOf(sender)},
                   {"self", page.linkTo(sender.secret)}}};
  for (const auto& version : last) {
    addLastVersion(own, page, sender, dossier, version);
  }
  auto& view = own.view;
  view.set({"progress", own.isWaiting ? page.linkTo(sender.secret, "progress") : ""});
  view.setWhole("style", joined({own.styles.begin(), own.styles.end()}, ""));
  view.setWhole("script", joined({own.scripts.begin(), own.scripts.end()}, ""));
  view.setWhole("signposts", signposts(page, sender));
  view.setWhole("form", formToHandInAgain(page, sender, last.front().problem));
  view.setWhole("versions", page.versionsList(dossier, sender.secret));
  return page.whole("own_work.html", view);
}

Response releasedPage(const Page& page, const Sender& sender, const Dossier& dossier) {
  const auto results = page.assignment.releasedResults();
  if (results) {
    if (const auto student =
            std::ranges::find(results->students, dossier.student.id, &StudentResult::id);
        student != results->students.end()) {
      Results shown{.presentation = results->presentation,
                    .scoring = results->scoring,
                    .problems = results->problems};
      shown.presentation.language = page.language;
      return htmlResponse(
          studentPage(shown, *student, {}, page.versionsList(dossier, sender.secret)));
    }
  }
  return page.whole("notice.html", {{"title", sender.name},
                                    {"text", page.say("Your results are being prepared.")},
                                    {"refresh", secondsBetweenRefreshes / 3}});
}

Response versionPage(const Page& page, const Sender& sender, const Dossier& dossier) {
  const auto* version =
      dossier.find(parseNumber<std::int64_t>(page.request.parameter("version")).value_or(0));
  if (version == nullptr) {
    return page.notice(page.say("There is no such version."), Status::NotFound);
  }
  if (auto file = page.fileOf(*version)) {
    return std::move(*file);
  }
  View view{{"title", page.titleOf(version->problem)}, {"subtitle", sender.name}};
  view.setWhole("signposts", signposts(page, sender));
  view.setWhole("receipt", page.receipt(*version, sender.secret, true));
  return page.whole("version.html", view);
}

Response privatePage(const Page& page, const Sender& sender) {
  const auto dossier = page.assignment.inbox().dossierOf(sender.id);
  const auto& query = page.request.query;
  if (query.contains("progress")) {
    const bool isWaiting = std::ranges::any_of(dossier.lastVersions(), [&](const Version& version) {
      return page.assignment.previewOf(dossier.student, version).state == Preview::State::Waiting;
    });
    return textResponse(isWaiting ? "waiting" : "done");
  }
  if (!dossier.student.counts()) {
    return page.notice(page.say("Your teacher has set this work aside."), Status::Ok);
  }
  if (query.contains("version")) {
    return versionPage(page, sender, dossier);
  }
  if (query.contains("problem")) {
    return formPage(page, sender);
  }
  if (page.assignment.inbox().isReleased()) {
    return releasedPage(page, sender, dossier);
  }
  return dossier.versions.empty() ? formPage(page, sender) : ownWorkPage(page, sender, dossier);
}

/// Only places, totals and times: nothing of what passed or failed.
Response rankingPage(const Page& page) {
  const auto results = page.assignment.run().results();
  View view{{"title", page.say("Ranking")},
            {"back", page.linkTo("")},
            {"refresh", secondsBetweenRefreshes}};
  for (const auto& [student, place] : standings(*results)) {
    // Until the first grading, the results may be those of another class.
    if (const auto& receipt = student->receipt;
        receipt.time && page.assignment.inbox().knows(student->id)) {
      const auto total = shownTotal(*results, *student);
      view.add("rows", {{"place", place > 0 ? std::to_string(place) : ""},
                        {"name", student->name},
                        {"total", total ? page.say.number(*total) : "?"},
                        {"time", page.timeText(TimeZone().instantOf(*receipt.time))},
                        {"late", receipt.isLate}});
    }
  }
  return page.whole("ranking.html", view);
}

Response confirmation(const Page& page, const std::optional<Sender>& through) try {
  const auto sender = page.assignment.take(page.request, through);
  auto response = ownWorkPage(page, sender, page.assignment.inbox().dossierOf(sender.id));
  response.headers["Location"] = page.privateLinkOf(sender);
  return response;
} catch (const Refusal& refusal) {
  auto response = formPage(page, through, refusal.diagnostic(), refusal.status());
  if (refusal.status() == Status::TooMany) {
    response.headers["Retry-After"] = "60";
  }
  return response;
}

}  // namespace

Response answerStudent(const Page& page) {
  const auto& request = page.request;
  if (request.path == "ranking" && page.assignment.isContest() && !request.isPost) {
    return rankingPage(page);
  }
  const auto secret = request.path.substr(0, request.path.find('/'));
  const auto sender = page.assignment.inbox().holderOf(secret);
  if (!request.path.empty() && (!sender || request.path.size() > secret.size() + 1)) {
    return page.notice(
        page.say("There is no such page. Use the whole of the link that you were given."),
        Status::NotFound);
  }
  if (request.isPost) {
    return confirmation(page, sender);
  }
  if (request.path.ends_with('/')) {
    return redirect("../" + secret);
  }
  return sender ? privatePage(page, *sender) : formPage(page, sender);
}

}  // namespace grader::serve::hand_in
