#include "grader/serve/hand_in/pages/form_page.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/exchange/web_address.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/report/pages/markdown.hpp"
#include "grader/serve/hand_in/form.hpp"
#include "grader/serve/hand_in/limits.hpp"

namespace grader::serve::hand_in {
namespace {

using Problems = std::vector<const Problem*>;

/// The values that a form starts with, by their fields.
using Filled = std::map<std::string, std::string>;

std::string pathOf(const std::optional<Sender>& sender) {
  return sender ? sender->secret : "";
}

Problems allProblems(const Page& page) {
  Problems all;
  for (const auto& problem : page.assignment.problems()) {
    all.push_back(&problem);
  }
  return all;
}

/// A field that only some problems have names them, for the script that hides it from the others.
template <typename Test>
std::string idsOfThose(const Problems& problems, const Test& have) {
  std::vector<std::string> ids;
  for (const auto* problem : problems) {
    if (have(*problem)) {
      ids.push_back(problem->id);
    }
  }
  return joined(ids, "/");
}

void addLanguages(View& view, const Page& page, const Problems& problems, Filled& filled) {
  const auto& all = page.assignment.languages();
  std::set<std::string> names;
  view.set({"choosesLanguage", idsOfThose(problems, [&](const Problem& problem) {
              const auto allowed = languagesOf(problem, all);
              for (const auto& language : allowed) {
                names.insert(language.name);
              }
              return allowed.size() > 1;
            })});
  for (const auto& name : names) {
    view.add("languages", {{"value", name}, {"selected", filled["language"] == name}});
  }
  view.set({"namesFile", idsOfThose(problems, [](const Problem& problem) {
              return problem.kind->format() == nullptr && problem.solutionName.empty();
            })});
}

void addOptions(View& view, const Problems& problems, Filled& filled) {
  OptionChoices choices;
  for (const auto* problem : problems) {
    if (problem->notation() != nullptr) {
      choices.merge(problem->notation()->choices());
    }
  }
  for (const auto& [name, values] : choices) {
    View option{{"option", name}};
    for (const auto& value : values) {
      option.add("values", {{"value", value}, {"selected", filled[name] == value}});
    }
    view.add("options", option);
  }
  view.set({"choosesOptions", idsOfThose(problems, [](const Problem& problem) {
              return problem.notation() != nullptr;
            })});
}

std::string formHtml(const Page& page, const std::optional<Sender>& sender,
                     const Problems& problems, Filled filled) {
  View view{{"action", page.linkTo(pathOf(sender))},
            {"asksName", !sender},
            {"only", problems.size() == 1 ? problems.front()->id : ""},
            {"countsBytes", idsOfThose(problems, [](auto& one) { return one.rankByBytes; })},
            {"wasRefused", filled.contains("source")},
            {"maxBytes", std::uint64_t{maxRequestBytes}},
            {"maxName", std::uint64_t{maxNameLength}},
            {"maxNotes", std::uint64_t{maxNotesLength}},
            {"sizeLimit", page.say("At most {} MiB can be sent.", maxRequestBytes >> 20U)}};
  for (const auto* field : {"surname", "name", "notes", "source", "filename"}) {
    view.setWhole(field, withUnixLineEnds(filled[field]));
  }
  for (const auto* problem : problems) {
    view.add("problems", {{"value", problem->id},
                          {"title", page.titleOf(problem->id)},
                          {"selected", filled["problem"] == problem->id}});
  }
  if (sender) {
    for (auto& version : page.assignment.inbox().dossierOf(sender->id).lastVersions()) {
      filled.merge(version.options);
    }
  }
  addLanguages(view, page, problems, filled);
  addOptions(view, problems, filled);
  return page.part("form.html", view);
}

}  // namespace

Response formPage(const Page& page, const std::optional<Sender>& sender,
                  const std::optional<Diagnostic>& refusal, Status status) {
  const auto& request = page.request;
  const auto* chosen = problemNamed(request.parameter("problem"), page.assignment.problems());
  View view{{"title", chosen != nullptr ? page.titleOf(chosen->id) : page.say("Hand in your work")},
            {"subtitle", sender ? sender->name : ""}};
  view.setWhole("signposts", signposts(page, sender));
  if (refusal) {
    auto why = page.say.described(*refusal);
    view.set({"refusal", refusal->place.file.empty() && isAscii(why.substr(0, 1))
                             ? upperCased(why.substr(0, 1)) + why.substr(1)
                             : why});
    view.set({"hadFiles", !request.uploads.empty()});
  } else if (chosen != nullptr) {
    view.setWhole("statement", statementHtml(page.say.statement({.texts = chosen->texts})));
  }
  if (page.assignment.inbox().isReleased()) {
    view.set({"closed", page.say("Your teacher has closed the hand-in.")});
  } else if (!sender && !page.assignment.listed().empty()) {
    view.set({"closed", page.say("Hand in through the personal link that your teacher gave you.")});
  } else {
    view.setWhole("form",
                  formHtml(page, sender, chosen != nullptr ? Problems{chosen} : allProblems(page),
                           request.fields));
  }
  return page.whole("form_page.html", view, status);
}

std::string formToHandInAgain(const Page& page, const Sender& sender, const std::string& problem) {
  return formHtml(page, sender, allProblems(page), {{"problem", problem}});
}

std::string signposts(const Page& page, const std::optional<Sender>& sender) {
  auto& assignment = page.assignment;
  const auto path = pathOf(sender);
  const auto due = assignment.inbox().due();
  const bool isPast = isLate(currentInstant(), due);
  View view{{"ranking", assignment.isContest() ? page.linkTo("ranking") : ""},
            {"isPast", isPast && !assignment.inbox().isReleased()},
            {"due", due ? page.say("Deadline: {}", page.timeText(*due)) : ""}};
  const bool isAway =
      !page.request.parameter("problem").empty() || !page.request.parameter("version").empty();
  const bool hasWork = sender && !assignment.inbox().dossierOf(sender->id).versions.empty();
  view.set({"home", hasWork && isAway ? page.linkTo(path) : ""});
  const auto& problems = assignment.problems();
  for (const auto& problem : problems) {
    const bool isShown = page.request.parameter("problem") == problem.id;
    if (problems.size() > 1 || (hasWork && !isShown)) {
      view.add("problems",
               {{"title", problems.size() > 1 ? page.titleOf(problem.id) : page.say("Statement")},
                {"current", isShown},
                {"link", page.linkTo(path, "problem=" + percentEncoded(problem.id))}});
    }
  }
  return page.part("signposts.html", view);
}

}  // namespace grader::serve::hand_in
