#include "grader/serve/hand_in/pages/teachers_side.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/exchange/web_address.hpp"
#include "grader/report/exports/csv_cells.hpp"

namespace grader::serve::hand_in {
namespace {

std::string linkToStudent(const Page& page, const std::string& id) {
  return page.linkTo("", "student=" + percentEncoded(id));
}

View senderView(const Page& page, const Sender& sender) {
  return {{"id", sender.id}, {"name", sender.name}, {"page", linkToStudent(page, sender.id)}};
}

View dossierView(const Page& page, const Dossier& dossier) {
  auto view = senderView(page, dossier.student);
  view.set({"count", std::uint64_t{dossier.versions.size()}});
  for (const auto& version : dossier.lastVersions()) {
    if (!view.has("newest")) {
      view.add("newest", page.versionView(version, ""));
    }
    view.add("last", page.versionView(version, ""));
  }
  return view;
}

void addDecisions(View& view, const Page& page, const Ledger& ledger) {
  const auto namesakes = ledger.namesakes();
  if (namesakes.size() > 1) {
    view.set({"joinAll", page.say("Each of these {} names is one person", namesakes.size())});
  }
  for (const auto& alike : namesakes) {
    View question{{"question", page.say("{} hand-ins have the name {}. Are they one person's?",
                                        alike.size(), alike.front().student.name)}};
    for (const auto& dossier : alike) {
      question.add("alike", dossierView(page, dossier));
    }
    view.add("questions", question);
  }
  for (const auto& [id, sender] : ledger.senders) {
    if (sender.ruling != Ruling::None) {
      auto decision = senderView(page, sender);
      decision.set({"ruling", sender.ruling == Ruling::SetAside ? page.say("set aside")
                              : sender.ruling == Ruling::OwnPerson
                                  ? page.say("a different person")
                                  : page.say("the same person as {}", sender.sameAs)});
      view.add("decisions", decision);
    }
  }
}

void addStudents(View& view, const Page& page, const Ledger& ledger) {
  auto dossiers = ledger.dossiers();
  std::erase_if(dossiers, [&](const Dossier& one) {
    return !one.student.counts() ||
           (one.versions.empty() &&
            std::ranges::count(page.assignment.listed(), one.student.id) == 0);
  });
  std::ranges::stable_sort(dossiers, std::greater(), [](const Dossier& one) {
    return one.versions.empty() ? 0 : one.versions.back().number;
  });
  std::size_t handedIn = 0;
  std::size_t late = 0;
  for (const auto& dossier : dossiers) {
    handedIn += dossier.versions.empty() ? 0 : 1;
    late += !dossier.versions.empty() && page.isLate(dossier.versions.back()) ? 1 : 0;
    view.add("students", dossierView(page, dossier));
  }
  view.set({"tally", page.say("Handed in: {} of {}. Late: {}. Waiting for feedback: {}.", handedIn,
                              dossiers.size(), late, page.assignment.waitingForFeedback())});
}

Response deskPage(const Page& page) {
  auto& assignment = page.assignment;
  const auto ledger = assignment.inbox().ledger();
  const auto due = assignment.inbox().due();
  const auto trouble = assignment.trouble();
  View view{{"title", page.say("Hand-ins")},
            {"isWide", true},
            {"action", page.linkTo("")},
            {"studentsLink", page.studentsLink},
            {"hasRoster", !assignment.listed().empty()},
            {"isContest", assignment.isContest()},
            {"due", due ? page.say("Deadline: {}", page.timeText(*due)) : ""},
            {"isReleased", ledger.isReleased},
            {"isGrading", assignment.run().status().isGrading},
            {"trouble", trouble ? page.say.described(*trouble) : ""}};
  const auto results = assignment.run().results();
  if (const auto unsettled =
          std::ranges::count_if(results->students, [](auto& student) { return !student.score; });
      unsettled > 0) {
    view.set({"unsettled",
              page.say("{} student has no total yet.|{} students have no total yet.", unsettled)});
  }
  for (const auto& warning : assignment.visibleCases().warnings()) {
    view.add("warnings", {{"warning", page.say.described(warning)}});
  }
  addDecisions(view, page, ledger);
  addStudents(view, page, ledger);
  return page.whole("desk.html", view);
}

Response oneStudentsPage(const Page& page, const Ledger& ledger, const Sender& sender) {
  View view{{"title", sender.name},
            {"subtitle", sender.id},
            {"id", sender.id},
            {"action", page.linkTo("")},
            {"privateLink", page.privateLinkOf(sender)},
            {"isTyped", sender.nameIsTyped && sender.counts()}};
  for (const auto& [id, other] : ledger.senders) {
    if (id != sender.id && other.nameIsTyped && other.counts()) {
      view.add("others", {{"other", id}});
    }
  }
  view.setWhole("versions", page.versionsList(ledger.dossierOf(sender.id), ""));
  return page.whole("desk_student.html", view);
}

std::optional<Response> anyonesVersion(const Page& page, const Ledger& ledger) {
  const auto number = parseNumber<std::int64_t>(page.request.parameter("version")).value_or(0);
  for (const auto& [id, versions] : ledger.versions) {
    if (const auto found = std::ranges::find(versions, number, &Version::number);
        found != versions.end()) {
      if (auto file = page.fileOf(*found)) {
        return file;
      }
      View view{{"title", page.titleOf(found->problem)},
                {"subtitle", ledger.senders.at(id).name},
                {"back", linkToStudent(page, id)}};
      view.setWhole("receipt", page.receipt(*found, "", true));
      return page.whole("version.html", view);
    }
  }
  return std::nullopt;
}

/// The roster's students in its order, or else everyone who has handed in.
Response linksSheet(const Page& page, const Ledger& ledger) {
  auto ids = page.assignment.listed();
  for (const auto& [id, sender] : ledger.senders) {
    if (sender.nameIsTyped && sender.counts()) {
      ids.push_back(id);
    }
  }
  std::string csv = "id,name,email,link\n";
  for (const auto& id : ids) {
    const auto& sender = ledger.senders.at(id);
    csv += joined({idCell(id), idCell(sender.name), textCell(sender.email),
                   textCell(page.privateLinkOf(sender))},
                  ",") +
           "\n";
  }
  auto response = download(csv, "links.csv");
  response.type = "text/csv; charset=utf-8";
  return response;
}

/// Those whose boxes are ticked, the first to have handed in first.
std::vector<std::string> tickedIn(const Request& form, const Ledger& ledger) {
  std::vector<std::string> ids;
  for (const auto& [id, sender] : ledger.senders) {
    if (form.fields.contains("student:" + id) || form.field("other") == id) {
      ids.push_back(id);
    }
  }
  std::ranges::stable_sort(ids, {}, [&](const std::string& id) {
    return ledger.versions.contains(id) ? ledger.versions.at(id).front().number : 0;
  });
  return ids;
}

void joinByName(const std::vector<std::string>& ids, const Ledger& ledger, Assignment& assignment) {
  std::map<std::string, std::vector<std::string>> byName;
  for (const auto& id : ids) {
    byName[nameKey(ledger.senders.at(id).name)].push_back(id);
  }
  for (const auto& [name, alike] : byName) {
    assignment.rule(alike, Ruling::SamePerson);
  }
}

Response decide(const Page& page) {
  static const std::map<std::string, Ruling> rulings{{"same", Ruling::SamePerson},
                                                     {"different", Ruling::OwnPerson},
                                                     {"set-aside", Ruling::SetAside},
                                                     {"undo", Ruling::None}};
  auto& inbox = page.assignment.inbox();
  const auto action = page.request.field("action");
  const auto ledger = inbox.ledger();
  const auto ids = tickedIn(page.request, ledger);
  if (action == "release" || action == "withhold") {
    page.assignment.setReleased(action == "release");
  } else if (action == "new-link" && ids.size() == 1) {
    inbox.renewLink(ids.front());
    return redirect(linkToStudent(page, ids.front()));
  } else if (action == "same-by-name") {
    joinByName(ids, ledger, page.assignment);
  } else if (rulings.contains(action) && ids.size() >= (action == "same" ? 2U : 1U)) {
    page.assignment.rule(ids, rulings.at(action));
  } else {
    return page.notice(page.say("Tick the hand-ins that you mean."), Status::BadRequest);
  }
  return redirect(page.linkTo(""));
}

}  // namespace

Response answerTeacher(const Page& page) {
  const auto& request = page.request;
  if (request.path.empty() && !request.query.contains("student") &&
      !request.query.contains("version")) {
    return request.isPost ? decide(page) : deskPage(page);
  }
  const auto ledger = page.assignment.inbox().ledger();
  if (request.path == "links.csv") {
    return linksSheet(page, ledger);
  }
  if (const auto sender = ledger.senders.find(request.parameter("student"));
      sender != ledger.senders.end()) {
    return oneStudentsPage(page, ledger, sender->second);
  }
  if (auto response = anyonesVersion(page, ledger)) {
    return std::move(*response);
  }
  return page.notice(
      page.say("There is no such page. Use the whole of the link that you were given."),
      Status::NotFound);
}

}  // namespace grader::serve::hand_in
