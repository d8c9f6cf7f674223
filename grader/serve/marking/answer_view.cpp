#include "grader/serve/marking/answer_view.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/mark/mark.hpp"
#include "grader/report/pages/parts.hpp"
#include "grader/report/summary/marking.hpp"
#include "grader/report/wording/remarks.hpp"
#include "grader/serve/marking/marks.hpp"
#include "grader/serve/marking/queue.hpp"

namespace grader::serve::marking {
namespace {

constexpr std::size_t mostEarlierRemarks = 200;
constexpr std::size_t mostOffered = 4;
constexpr double usualShareOfCost = 0.1;

std::string typedScore(const Mark& mark, const Wording& say) {
  if (mark.change) {
    return *mark.change < 0 ? "-" + say.number(-*mark.change) : "+" + say.number(*mark.change);
  }
  return mark.score ? say.number(*mark.score) : "";
}

View editsView(const std::vector<Edit>& edits, const Answer& answer) {
  return repairView(repairedLines({edits}, answer.grade.evidence));
}

/// Why it fails, with nothing withheld.
void addOutcome(View& view, const Grade& grade, const ProblemSummary& problem, const Wording& say) {
  const auto& evidence = grade.evidence;
  view.set({"style", styleOf(grade, problem)});
  view.set({"verdict", say.label(grade.verdict)});
  view.set({"points", say.number(problem.points)});
  view.set({"passing", evidence.groups.empty()
                           ? ""
                           : say("{} of {} cases pass", evidence.passed, evidence.total)});
  const auto findings = findingsOf(grade, {});
  for (const auto& [name, diagnostic] :
       {std::pair("lead", findings.lead), std::pair("error", findings.error)}) {
    if (diagnostic) {
      view.add(name, diagnosticView(*diagnostic, say));
    }
  }
  for (const auto& broken : evidence.brokenRules) {
    view.add("lead", diagnosticView(broken.breach, say));
  }
  if (findings.failure != nullptr) {
    view.add("failure", failureView(*findings.failure, problem, say));
  }
}

/// For terms.html.
void addCost(View& view, const Scene& scene, const Answer& answer, double earns, bool isShown) {
  const auto gain = std::max(0.0, earns - answer.grade.automaticScore.value_or(0));
  const auto cost = std::min(answer.problem.points * usualShareOfCost, gain);
  View terms{{"cost", scene.say.number(cost)},
             {"earns", Wording().number(earns)},
             {"of", scene.say.number(answer.problem.automaticPoints())},
             {"isShown", isShown}};
  view.add("terms", terms);
}

View commentView(const Comment& comment, std::size_t index) {
  return {{"remark", comment.text}, {"index", index}};
}

void addSources(View& view, const Answer& answer, const Mark& mark,
                const std::vector<Place>& blamed) {
  const auto& sources = answer.grade.evidence.sources;
  std::vector<bool> isPlaced(mark.comments.size());
  for (const auto& source : sources) {
    View listing{{"name", source.name}, {"cut", source.cut}};
    listing.setWhole("whole", source.cut ? "" : source.text);
    std::size_t number = 0;
    for (const auto text : lines(source.text)) {
      View line{{"code", text}, {"number", ++number}};
      line.set({"blamed", std::ranges::any_of(blamed, [&](const Place& place) {
                  return place.line == number && place.file == source.name;
                })});
      line.set({"isLikeliest", !blamed.empty() && blamed.front().line == number &&
                                   blamed.front().file == source.name});
      for (std::size_t i = 0; i < mark.comments.size(); ++i) {
        const auto& comment = mark.comments[i];
        if (comment.line == number && sourceOf(comment, answer.grade) == &source) {
          line.add("here", commentView(comment, i));
          isPlaced[i] = true;
        }
      }
      listing.add("lines", line);
    }
    view.add("sources", listing);
  }
  for (std::size_t i = 0; i < mark.comments.size(); ++i) {
    if (!isPlaced[i]) {
      view.add("general", commentView(mark.comments[i], i));
    }
  }
}

/// Returns the lines that are blamed, the likeliest first.
std::vector<Place> addRepair(View& view, const Scene& scene, const Answer& answer) {
  std::vector<Place> blamed;
  if (const auto repair = scene.corrections.repairOf(answer)) {
    view.add("repair", editsView(repair->edits, answer));
    if (const auto correction = correctionBy(*repair, answer)) {
      addCost(view, scene, answer, correction->earns, scene.results.presentation.showRepairs);
    }
    for (const auto& edit : repair->edits) {
      blamed.push_back({edit.file, edit.line});
    }
  } else if (failsItsCases(answer.grade) && scene.canRun) {
    view.set({scene.awaitsSearch(answer) ? "searching" : "noRepair", true});
  }
  if (const auto& suspect = answer.grade.evidence.suspect) {
    blamed.push_back({suspect->file, suspect->line});
  }
  return blamed;
}

void addSameMistake(View& view, const Scene& scene, const Answer& answer) {
  const auto others = sameMistake(scene.results, answer, [&](const Answer& one) {
    return KnownRepair{scene.wasDeep || scene.corrections.hasBeenSearched(one),
                       scene.corrections.repairOf(one)};
  });
  view.set({"othersCount", scene.say("{} other|{} others", others.size())});
  for (const auto& other : others) {
    const auto entry = entryAmong(scene.entries, other.id());
    const Evidence repaired{.repair = scene.corrections.repairOf(other),
                            .sources = other.grade.evidence.sources};
    view.add("others", {{"id", other.student.id},
                        {"name", displayName(other.student)},
                        {"sight", sightOf(other.grade, entry)},
                        {"theirScore", scoreOrDash(other.grade, scene.say)},
                        {"isDecided", isDecided(other.grade, entry)},
                        {"why", repaired.repair ? editsRemark(repaired, scene.say)
                                                : causeRemark(other.grade, scene.say)}});
  }
}

/// Scores with their reasons, and comments: the most used first, and this problem's before others'.
void addEarlierRemarks(View& view, const Scene& scene, const Answer& answer) {
  using Remark = std::pair<std::string, std::string>;  // With no score, a comment.
  const Wording toStudent(scene.results.presentation.language);
  std::map<Remark, std::pair<std::size_t, std::size_t>> uses;
  for (const auto& [id, entry] : scene.entries) {
    std::vector<Remark> remarks;
    if (entry.mark.altersScore()) {
      remarks.emplace_back(typedScore(entry.mark, scene.say), entry.mark.reason);
    }
    for (const auto& comment : entry.mark.comments) {
      remarks.emplace_back("", comment.text);
    }
    for (const auto& remark : remarks) {
      ++(id.problem == answer.problem.id ? uses[remark].first : uses[remark].second);
    }
  }
  std::vector<std::pair<Remark, std::pair<std::size_t, std::size_t>>> byUse(uses.begin(),
                                                                            uses.end());
  std::erase_if(byUse, [&](auto& one) { return isStockRemark(one.first.second, toStudent); });
  std::ranges::stable_sort(byUse, std::greater(), [](const auto& one) { return one.second; });
  std::map<std::string, std::size_t> counts;
  for (const auto& [remark, used] : byUse) {
    const std::string list = remark.first.empty() ? "earlierComments" : "earlierReasons";
    if (const auto count = ++counts[list]; count <= mostEarlierRemarks) {
      view.add(list, {{"amount", remark.first},
                      {"remark", remark.second},
                      {"isOffered", count <= mostOffered && used.first > 0}});
    }
  }
}

}  // namespace

std::string scoreOrDash(const Grade& grade, const Wording& say) {
  return grade.score ? say.number(*grade.score) : "–";
}

bool Scene::awaitsSearch(const Answer& answer) const {
  return canRun && !wasDeep && failsItsCases(answer.grade) && !corrections.hasBeenSearched(answer);
}

std::string answerHtml(const Scene& scene, const Answer& answer) {
  const auto& [student, problem, grade] = answer;
  const auto& say = scene.say;
  const auto entry = entryAmong(scene.entries, answer.id());
  auto view = studentLink(student, "");
  for (const auto& slot : std::initializer_list<View::Slot>{
           {"anchor", anchorOf(problem)},
           {"seen", sightOf(grade, entry)},
           {"title", say.about(problem, problem.title)},
           {"score", scoreOrDash(grade, say)},
           {"automatic", grade.automaticScore && grade.automaticScore != grade.score
                             ? say("{} from the run", say.number(*grade.automaticScore))
                             : ""},
           {"notes", student.notes},
           {"mayBeJoined", scene.takesHandIns && student.hasNamesake && entry.mark.empty()},
           {"typedScore", typedScore(entry.mark, say)},
           {"reason", entry.mark.reason},
           {"chosen", joined(entry.files)},
           {"isMarked", !entry.mark.empty()},
           {"isOnOtherWork", grade.isMarkedOnOtherWork()},
           {"canLeave",
            grade.automaticScore && grade.verdict != Verdict::Accepted && !isDecided(grade, entry)},
           {"canRun", scene.canRun},
           {"needsFile", scene.canRun && grade.evidence.sources.empty() && grade.evidence.error}}) {
    view.set(slot);
  }
  addOutcome(view, grade, problem, say);
  addSources(view, answer, entry.mark, addRepair(view, scene, answer));
  addSameMistake(view, scene, answer);
  addEarlierRemarks(view, scene, answer);
  for (const auto& item : problem.rubric) {
    const auto given = pointsGiven(grade, item);
    view.add("rubric", {{"item", item.id},
                        {"itemTitle", say.about(problem, item.title)},
                        {"most", say.number(item.points)},
                        {"given", given ? say.number(*given) : ""}});
  }
  auto warnings = student.warnings;
  warnings.insert(warnings.end(), grade.evidence.warnings.begin(), grade.evidence.warnings.end());
  for (const auto& file : student.unmatched) {
    warnings.push_back({Message("matches no problem"), {file}});
  }
  if (!warnings.empty()) {
    view.add("warnings", warningsView(warnings, grade.evidence.sources.empty(), say));
  }
  view.setWhole("termsHtml", view.render("serve/marking/web/terms.html", say));
  view.setWhole("tools", view.render("serve/marking/web/tools.html", say));
  return view.render("serve/marking/web/answer.html", say);
}

std::string trialHtml(const Scene& scene, const Answer& answer, const Trial& trial) {
  View view{{"trial", trial.id}};
  const auto& grade = trial.grade;
  addOutcome(view, grade, answer.problem, scene.say);
  view.set({"style", grade.verdict == Verdict::Accepted ? "good" : "bad"});
  view.add("repair", editsView(trial.edits, answer));
  if (const auto earns = grade.automaticScore.value_or(0);
      earns > answer.grade.automaticScore.value_or(0)) {
    addCost(view, scene, answer, earns, true);
  }
  view.setWhole("termsHtml", view.render("serve/marking/web/terms.html", scene.say));
  return view.render("serve/marking/web/trial.html", scene.say);
}

}  // namespace grader::serve::marking
