#include <algorithm>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/table.hpp"
#include "grader/report/pages/mark_views.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/pages/parts.hpp"
#include "grader/report/summary/disclosure.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

constexpr std::size_t mostSourceLines = 5000;
constexpr std::size_t mostSourceBytes = 110'000;

/// The lines that there is evidence against, the suspect's first.
std::vector<Place> blamedPlaces(const Findings& findings, const Evidence& evidence) {
  std::vector<Place> blamed;
  // Where a run crashed is evidence; where a wrong one happened to end is not.
  const bool crashed =
      findings.failure != nullptr && findings.failure->verdict == Verdict::RuntimeError;
  if (findings.lead && (findings.leadIsSuspect || evidence.error || crashed)) {
    blamed.push_back(findings.lead->place);
  }
  blamed.insert(blamed.end(), findings.repairPlaces.begin(), findings.repairPlaces.end());
  for (const auto& broken : evidence.brokenRules) {
    blamed.push_back(broken.breach.place);
  }
  return blamed;
}

/// The line at `blamed.front()` gets the id `target`, and its view has `linked`.
View sourceView(const SourceText& source, const Grade& grade, const ProblemSummary& problem,
                const std::vector<Place>& blamed, const std::string& target) {
  const auto all = lines(std::string_view(source.text).substr(0, mostSourceBytes));
  const bool cut =
      source.cut || all.size() > mostSourceLines || source.text.size() > mostSourceBytes;
  View view{{"name", source.name}, {"cut", cut}, {"open", grade.verdict != Verdict::Accepted}};
  for (std::size_t i = 0; i < std::min(all.size(), mostSourceLines); ++i) {
    View line;
    line.setWhole("text", std::string(all[i]));
    const auto place = std::ranges::find_if(
        blamed, [&](const Place& one) { return i + 1 == one.line && source.name == one.file; });
    if (place != blamed.end()) {
      line.set({"blamed", true});
      if (place == blamed.begin()) {
        line.set({"id", target});
        view.set({"linked", true});
      }
    }
    addLineComments(line, grade, problem, source, i + 1);
    if (line.has("comments")) {
      view.set({"open", true});
    }
    view.add("lines", line);
  }
  return view;
}

void addGroupRows(View& view, const ProblemSummary& problem, const Grade& grade,
                  const Wording& say) {
  for (std::size_t i = 0; i < grade.evidence.groups.size(); ++i) {
    const auto& group = grade.evidence.groups[i];
    view.add("groups", {{"name", say.about(problem, group.name)},
                        {"ok", group.passed == group.total},
                        {"passed", group.passed},
                        {"total", group.total},
                        {"notRun", group.notRun > 0 ? say("{} not run", group.notRun) : ""},
                        {"score", say.number(grade.groupScores.at(i))},
                        {"points", say.number(problem.groups.at(i).points)}});
  }
  if (grade.ownTestsScore > 0) {
    view.set({"ownTestsScore", say("They earn {} points.", say.number(grade.ownTestsScore))});
  }
}

std::string replayFile(const ProblemSummary& problem, const char* extension) {
  return "kinds/" + problem.kind + "/replay." + extension;
}

void addReplay(View& view, const ProblemSummary& problem, const Evidence& evidence,
               const FailedCase& failure, const Wording& say) {
  if (evidence.sources.empty()) {
    return;
  }
  if (const auto trace =
          kindNamed(problem.kind)->replay(evidence.sources.front(), failure, problem.stepLimit)) {
    View player;
    player.setWhole("trace", *trace);
    view.setWhole("replay", player.render(replayFile(problem, "html"), say));
  }
}

/// The lead and the sources, which it links into.
void addLeadAndSources(View& view, const ProblemSummary& problem, const Grade& grade,
                       const Findings& findings, const Wording& say) {
  const auto blamed = blamedPlaces(findings, grade.evidence);
  // No problem's anchor has a colon.
  const auto target = anchorOf(problem) + ":line";
  bool isLinked = false;
  for (const auto& source : grade.evidence.sources) {
    auto listing = sourceView(source, grade, problem, blamed, target);
    isLinked = isLinked || listing.has("linked");
    view.add("sources", listing);
  }
  if (findings.lead) {
    const auto& place = findings.lead->place;
    auto lead = diagnosticView(*findings.lead, say);
    isLinked = isLinked && place.file == blamed.front().file && place.line == blamed.front().line;
    lead.set({"target", isLinked ? target : ""});
    lead.set({"tone", isLinked ? "bad" : styleOf(grade, problem)});
    view.add("lead", lead);
  }
}

void addFindings(View& view, const ProblemSummary& problem, const Evidence& evidence,
                 const Findings& findings, const Wording& say) {
  view.set({"repairPlaces", repairPlacesRemark(findings, say)});
  if (!findings.repair.empty()) {
    view.add("repair", repairView(findings.repair));
  }
  if (findings.error) {
    view.add("error", diagnosticView(*findings.error, say));
  }
  for (const auto& note : findings.notes) {
    view.add("notes", diagnosticView(note, say));
  }
  if (const auto* failure = findings.failure) {
    view.add("failure", failureView(*failure, problem, say));
    view.set({"smallest", evidence.counterexample && failure == &*evidence.counterexample &&
                              failure->check.empty()});
    addReplay(view, problem, evidence, *failure, say);
  } else {
    view.set({"withheld", evidence.counterexample.has_value()});
  }
}

/// The visible cases that are known to fail, but for the one `shown` above, and then the others.
void addExamples(View& view, const ProblemSummary& problem, const Evidence& evidence,
                 const FailedCase* shown, const Wording& say) {
  const auto word = say(kindNamed(problem.kind)->inputWord());
  View examples{{"inputWord", upperCased(word.substr(0, 1)) + word.substr(1)}};
  const auto isSame = [](const FailedCase& failure, const auto& other) {
    return failure.input == other.input && failure.name == other.name;
  };
  for (const auto& failure : evidence.failures) {
    if (failure.visible &&
        (shown == nullptr || !isSame(failure, *shown) || failure.command != shown->command)) {
      auto failed = failureView(failure, problem, say);
      failed.set({"verdict", say.label(failure.verdict)});
      examples.add("failed", failed);
    }
  }
  for (const auto& example : evidence.examples.empty() ? problem.examples : evidence.examples) {
    const auto isShownAsFailed = [&](const FailedCase& failure) {
      return failure.visible && isSame(failure, example) &&
             withoutLastLineEnds(failure.expected) == withoutLastLineEnds(example.expected);
    };
    if (std::ranges::none_of(evidence.failures, isShownAsFailed)) {
      examples.add(
          "others",
          {{"name", say.about(problem, example.name)},
           {"input", trimmedEnd(example.command.empty() ? example.input : example.command)},
           {"expected", withoutLastLineEnds(example.expected)}});
    }
  }
  if (examples.has("failed") || examples.has("others")) {
    view.add("examples", examples);
  }
}

View workView(const Results& results, const ProblemSummary& problem, const Grade& grade,
              const Wording& say) {
  View view{{"anchor", anchorOf(problem)},
            {"title", say.about(problem, problem.title)},
            {"style", styleOf(grade, problem)},
            {"verdict", say.label(grade.verdict)},
            {"score", grade.score ? say.number(*grade.score) : ""},
            {"points", say.number(problem.points)},
            {"accepted", grade.verdict == Verdict::Accepted},
            {"missing", grade.verdict == Verdict::Missing},
            {"detailed", grade.verdict != Verdict::Missing || grade.mark || grade.evidence.error ||
                             results.problems.size() == 1},
            {"tested", grade.evidence.passed > 0 || !grade.evidence.groups.empty()},
            {"passing", say("{} of {} cases pass", grade.evidence.passed, grade.evidence.total)},
            {"measures", measuresRemark(grade, say)},
            {"ownTests", ownTestsRemark(grade, say)},
            {"hint", say.about(problem, grade.evidence.hint)}};
  addMarking(view, grade, problem, say);
  addGroupRows(view, problem, grade, say);
  if (const auto warnings = warningsForStudent(grade.evidence.warnings, say); !warnings.empty()) {
    view.add("warnings", warningsView(warnings, grade.verdict != Verdict::Accepted, say));
  }
  for (const auto& broken : grade.evidence.brokenRules) {
    auto breach = diagnosticView(broken.breach, say);
    breach.set({"remark", ruleRemark(broken, problem, say)});
    view.add("brokenRules", breach);
  }
  const auto findings = findingsOf(grade, results.presentation);
  addLeadAndSources(view, problem, grade, findings, say);
  addFindings(view, problem, grade.evidence, findings, say);
  if (!grade.evidence.sources.empty()) {
    addExamples(view, problem, grade.evidence, findings.failure, say);
  }
  return view;
}

/// Tells why the grade that a platform is sent is not the score on this page.
std::string termRemark(const Results& results, const StudentResult& student, const TermNote& note,
                       const Wording& say) {
  auto remark = say("In the term's gradebook: {}", note.reason);
  if (const auto total = shownTotal(results, student); total && note.shareLost > 0) {
    const auto full = fullMarks(results);
    remark += " " + say("So this work counts as {} / {}.",
                        say.number(rounded(note.scoreAfter(*total, full))), say.number(full));
  }
  return remark;
}

}  // namespace

std::string studentPage(const Results& results, const StudentResult& student,
                        const TermNote& inTerm, const std::string& ending) {
  const Wording say(results.presentation.language);
  const auto total = shownTotal(results, student);
  View view{{"lang", say.language()},
            {"title", displayName(student)},
            {"total", total ? say.number(*total) : ""},
            {"late", inTerm.reason.empty() ? lateRemark(student, say)
                                           : termRemark(results, student, inTerm, say)},
            {"full", say.number(fullMarks(results))},
            {"scoring", scoringRemark(results.scoring, say)},
            {"scale", scaleRemark(results, say)},
            {"several", results.problems.size() > 1}};
  auto notices = warningsForStudent(student.warnings, say);
  for (const auto& file : student.unmatched) {
    notices.push_back({Message("matches no problem"), {file}});
  }
  if (!notices.empty()) {
    view.add("notices", warningsView(notices, true, say));
  }

  std::set<std::string> replayed;
  std::string style;
  std::string script;
  std::string works;
  for (const auto& problem : results.problems) {
    auto work = workView(results, problem, student.problems.at(problem.id), say);
    if (work.has("replay") && replayed.insert(problem.kind).second) {
      style += compactFile(replayFile(problem, "css"));
      script += compactFile(replayFile(problem, "js"));
    }
    view.add("problems", work);
    // Not a partial, which the library would parse again for each problem.
    works += work.render("report/web/work.html", say);
  }
  view.setWhole("works", works + ending);
  view.setWhole("replayStyle", style);
  view.setWhole("replayScript", script);
  return view.render("report/web/student.html", say);
}

PageSection feedbackWithoutScores(const ProblemSummary& problem, const Grade& grade,
                                  ReportLanguage language) {
  const Wording say(language);
  auto view = workView({.presentation = {language}}, problem, grade, say);
  for (const auto* slot : {"score", "has_groups", "smallest"}) {
    view.set({slot, false});
  }
  view.set({"detailed", true});
  view.set({"isPreview", true});
  view.set({"title", say("On the visible cases")});
  if (grade.verdict == Verdict::Accepted) {
    view.set({"verdict", say("They all pass")});
  }
  const bool replays = view.has("replay");
  return {view.render("report/web/work.html", say),
          replays ? compactFile(replayFile(problem, "css")) : "",
          replays ? compactFile(replayFile(problem, "js")) : ""};
}

}  // namespace grader
