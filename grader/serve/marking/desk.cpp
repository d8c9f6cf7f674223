#include "grader/serve/marking/desk.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/report/pages/view.hpp"
#include "grader/serve/http/secret.hpp"
#include "grader/serve/marking/answer_view.hpp"
#include "grader/serve/marking/class_view.hpp"
#include "grader/serve/marking/forms.hpp"
#include "grader/serve/marking/served_reports.hpp"

namespace grader::serve {
namespace marking {
namespace {

constexpr std::size_t mostActionsListed = 200;
constexpr std::size_t mostBytesOfACopy = 200'000;

/// While the file cannot be read, the marks are shown as they last were. Nothing can be saved.
Entries readableEntries(MarkBook& book, const Results& results) try {
  return book.entries(results);
} catch (const InputError&) {
  Entries entries;
  for (const auto& student : results.students) {
    for (const auto& [problem, grade] : student.problems) {
      entries[{student.id, problem}].mark = grade.mark.value_or(Mark());
    }
  }
  return entries;
}

Scene sceneOf(const Results& results, const Entries& entries, const GradedRun& run,
              Corrections& corrections, const Wording& say) {
  const auto request = run.request();
  return {results,
          entries,
          corrections,
          say,
          request.has_value(),
          request && request->explain == Depth::Deep,
          request && request->isStillOpen};
}

std::vector<SourceText> copyIn(const Request& form) {
  constexpr std::string_view prefix = "source:";
  std::vector<SourceText> texts;
  for (const auto& [name, text] : form.fields) {
    if (!name.starts_with(prefix)) {
      continue;
    }
    if (text.size() > mostBytesOfACopy) {
      throw InputError(Message("has {} bytes; the limit is {}", text.size(), mostBytesOfACopy),
                       {name.substr(prefix.size())});
    }
    texts.push_back({name.substr(prefix.size()), withUnixLineEnds(text)});
  }
  return texts;
}

}  // namespace
}  // namespace marking

MarkingDesk::MarkingDesk(GradedRun& run, std::vector<Link> links,
                         std::optional<ReportLanguage> language)
    : run_(run),
      links_(std::move(links)),
      language_(language),
      start_(newSecret()),
      book_(run.folder()),
      corrections_(run) {}

Response MarkingDesk::answer(const Request& request) {
  const auto results = run_.results();
  const auto reports = results->presentation.language;
  const Wording say(named<ReportLanguage>(request.parameter("lang"))
                        .value_or(language_.value_or(reports == ReportLanguage::English
                                                         ? request.language(reports)
                                                         : reports)));
  try {
    if (request.isPost) {
      return change(request, *results, say);
    }
    if (request.path.empty()) {
      return page(say);
    }
    if (request.path == "marking/state") {
      return state(request, say);
    }
    if (request.path == "marking/answer" || request.path == "marking/files") {
      return look(request, *results, say);
    }
    return marking::servedReport(request.path, *results, run_.folder());
  } catch (const marking::Conflict& error) {
    return textResponse(say.described(error.diagnostic()), Status::Conflict);
  } catch (const InputError& error) {
    return textResponse(say.described(error.diagnostic()), Status::BadRequest);
  }
}

Response MarkingDesk::page(const Wording& say) const {
  const auto folder = weakly_canonical(absolute(run_.folder())).filename().string();
  View view{{"lang", say.language()}, {"folder", folder}, {"canRun", run_.request().has_value()}};
  for (const auto& [title, address] : links_) {
    view.add("links", {{"title", say.phrase(title)}, {"address", address}});
  }
  view.setWhole("style", compactFile("serve/marking/web/marking.css"));
  std::string script;
  for (const auto* name : {"queue", "answer", "keys", "page"}) {
    script += compactFile(fmt::format("serve/marking/web/{}.js", name));
  }
  view.setWhole("script", script);
  return htmlResponse(view.render("serve/marking/web/page.html", say));
}

Response MarkingDesk::state(const Request& request, const Wording& say) {
  // The version comes first, so that what is sent with it is never older.
  marking::ClassState state{.status = run_.status()};
  state.version = fmt::format("{}-{}-{}-{}-{}", start_, state.status.version, book_.actionCount(),
                              corrections_.searches(), state.status.notices);
  auto response = jsonResponse("null");
  if (request.parameter("version") != state.version) {
    const auto results = run_.results();
    const auto entries = marking::readableEntries(book_, *results);
    state.history = book_.latest(marking::mostActionsListed);
    try {
      state.overwritten = book_.overwritten(*results);
    } catch (const InputError& unreadable) {
      state.status.trouble = unreadable.diagnostic();
    }
    response.body = stateJson(marking::sceneOf(*results, entries, run_, corrections_, say), state);
  }
  const auto* writing = state.status.isWriting ? "writing" : "idle";
  response.headers["Grader-Activity"] = state.status.isGrading ? "grading" : writing;
  return response;
}

Response MarkingDesk::look(const Request& request, const Results& results, const Wording& say) {
  const auto entries = marking::readableEntries(book_, results);
  const auto scene = marking::sceneOf(results, entries, run_, corrections_, say);
  const auto shown =
      marking::answerIn(results, {request.parameter("student"), request.parameter("problem")});
  return htmlResponse(request.path == "marking/files"
                          ? filesHtml(scene, shown, corrections_.filesOf(shown.student.id))
                          : answerHtml(scene, shown));
}

Response MarkingDesk::change(const Request& form, const Results& results, const Wording& say) {
  if (form.path == "marking/act") {
    const auto done = act(form, results);
    if (done.choosesFiles) {
      run_.regradeSoon();
    }
    return jsonResponse(doneJson(done, results, say));
  }
  if (form.path == "marking/regrade") {
    run_.regradeSoon();
    return textResponse("");
  }
  if (form.path != "marking/search" && form.path != "marking/try") {
    return textResponse(say("there is no such action"), Status::NotFound);
  }
  const auto shown = marking::answerIn(results, {form.field("student"), form.field("problem")});
  if (form.path == "marking/search") {
    corrections_.searchForRepair(shown);
    return textResponse("");
  }
  const auto trial = corrections_.tryCopy(shown, marking::copyIn(form));
  return htmlResponse(
      trialHtml(marking::sceneOf(results, {}, run_, corrections_, say), shown, trial));
}

marking::MarkBook::Done MarkingDesk::act(const Request& form, const Results& results) {
  const auto asked = form.field("do");
  if (asked == "undo") {
    return book_.undo(results, parseNumber<std::size_t>(form.field("number")).value_or(0));
  }
  if (asked == "put-back" || asked == "give-up") {
    return settleOverwritten(form, results);
  }
  if (asked == "files") {
    // A file that is not there would stop the grading of the whole class.
    const auto handedIn = corrections_.filesOf(form.field("student"));
    for (const auto& path : marking::filesChosenIn(form)) {
      if (std::ranges::count(handedIn, path, &HandedFile::path) == 0) {
        throw InputError(Message("is not among this student's files"), {excerpt(path)});
      }
    }
  }
  return book_.act(results, [&](const marking::Entries& entries) {
    return actionAskedBy(form, results, entries, corrections_);
  });
}

marking::MarkBook::Done MarkingDesk::settleOverwritten(const Request& form,
                                                       const Results& results) {
  return book_.act(results, [&](const marking::Entries& /*entries*/) {
    auto changes = book_.overwritten(results);
    if (changes.empty() || marking::sightOf(changes) != form.field("seen")) {
      throw marking::Conflict(Message("the file has changed again; look once more"));
    }
    if (form.field("do") == "give-up") {
      return marking::Action{Message("The file's marks kept"), std::move(changes)};
    }
    for (auto& one : changes) {
      std::swap(one.before, one.after);
    }
    return marking::Action{Message("Marks put back"), std::move(changes)};
  });
}

}  // namespace grader::serve
