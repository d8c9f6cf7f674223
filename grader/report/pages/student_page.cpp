#include <algorithm>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/table.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/pages/parts.hpp"
#include "grader/report/summary/disclosure.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

constexpr std::size_t mostSourceLines = 5000;
constexpr std::size_t mostSourceBytes = 110'000;

/// `blamed` are the places that errors, explanations and broken rules point at.
View sourceView(const SourceText& source, const std::vector<Place>& blamed) {
  const auto all = lines(std::string_view(source.text).substr(0, mostSourceBytes));
  const bool cut =
      source.cut || all.size() > mostSourceLines || source.text.size() > mostSourceBytes;
  View view{{"name", source.name}, {"cut", cut}};
  for (std::size_t i = 0; i < std::min(all.size(), mostSourceLines); ++i) {
    View line;
    line.setWhole("text", std::string(all[i]));
    if (std::ranges::any_of(blamed, [&](const Place& place) {
          return i + 1 == place.line && source.name == place.file;
        })) {
      line.set({"blamed", true});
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

View workView(const Results& results, const ProblemSummary& problem, const Grade& grade,
              const Wording& say) {
  View view{{"anchor", anchorOf(problem)},
            {"title", say.about(problem, problem.title)},
            {"style", styleOf(grade)},
            {"verdict", say.label(grade.verdict)},
            {"score", grade.score ? say.number(*grade.score) : ""},
            {"points", say.number(problem.points)},
            {"accepted", grade.verdict == Verdict::Accepted},
            {"missing", grade.verdict == Verdict::Missing},
            {"detailed", grade.verdict != Verdict::Missing || grade.adjustment ||
                             grade.evidence.error || results.problems.size() == 1},
            {"tested", grade.evidence.passed > 0 || !grade.evidence.groups.empty()},
            {"passing", say("{} of {} cases pass", grade.evidence.passed, grade.evidence.total)},
            {"measures", measuresRemark(grade, say)},
            {"adjustment", adjustmentRemark(grade, say)},
            {"ownTests", ownTestsRemark(grade, say)},
            {"hint", say.about(problem, grade.evidence.hint)}};
  addGroupRows(view, problem, grade, say);
  for (const auto& warning : grade.evidence.warnings) {
    view.add("warnings", diagnosticView(warning, say));
  }

  std::vector<Place> blamed;
  for (const auto& broken : grade.evidence.brokenRules) {
    auto breach = diagnosticView(broken.breach, say);
    breach.set({"remark", ruleRemark(broken, problem, say)});
    view.add("brokenRules", breach);
    blamed.push_back(broken.breach.place);
  }
  if (const auto* error = errorForStudent(grade)) {
    view.add("error", diagnosticView(*error, say));
    blamed.push_back(error->place);
  }
  if (const auto* failure = failureForStudent(grade, results.presentation)) {
    view.add("failure", failureView(*failure, problem, say));
    view.set({"smallest", grade.evidence.counterexample &&
                              failure == &*grade.evidence.counterexample &&
                              failure->check.empty()});
    if (failure->explanation) {
      view.add("explanation", diagnosticView(*failure->explanation, say));
      blamed.push_back(failure->explanation->place);
    }
    addReplay(view, problem, grade.evidence, *failure, say);
  } else {
    view.set({"withheld", grade.evidence.counterexample.has_value()});
  }
  for (const auto& source : grade.evidence.sources) {
    auto listing = sourceView(source, blamed);
    listing.set({"open", grade.verdict != Verdict::Accepted});
    view.add("sources", listing);
  }
  return view;
}

}  // namespace

std::string studentPage(const Results& results, const StudentResult& student) {
  const Wording say(results.presentation.language);
  const auto total = shownTotal(results, student);
  View view{{"lang", say.language()},
            {"title", displayName(student)},
            {"total", total ? say.number(*total) : ""},
            {"full", say.number(fullMarks(results))},
            {"scoring", scoringRemark(results.scoring, say)},
            {"scale", scaleRemark(results, say)},
            {"several", results.problems.size() > 1}};
  for (const auto& file : student.unmatched) {
    view.add("notices", diagnosticView({Message("matches no problem"), {file}}, say));
  }
  for (const auto& warning : student.warnings) {
    view.add("notices", diagnosticView(warning, say));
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
  view.setWhole("works", works);
  view.setWhole("replayStyle", style);
  view.setWhole("replayScript", script);
  return view.render("report/web/student.html", say);
}

}  // namespace grader
