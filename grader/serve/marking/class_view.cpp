#include "grader/serve/marking/class_view.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <utility>

#include <nlohmann/json.hpp>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/report/pages/parts.hpp"
#include "grader/report/wording/remarks.hpp"
#include "grader/serve/marking/queue.hpp"

namespace grader::serve::marking {
namespace {

constexpr std::size_t mostNamed = 3;
constexpr std::size_t mostWarnings = 5;

std::string jsonText(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string whoIsIn(const std::vector<AnswerId>& answers, const Results& results,
                    const Wording& say) {
  std::vector<std::string> names;
  for (const auto& id : std::span(answers).first(std::min(answers.size(), mostNamed))) {
    const auto student = std::ranges::find(results.students, id.student, &StudentResult::id);
    names.push_back(student != results.students.end() ? displayName(*student) : id.student);
  }
  return answers.size() > mostNamed
             ? say("{} and {} more", joined(names), answers.size() - mostNamed)
             : joined(names);
}

/// Without its file and line, which would fill the row.
std::string causeInBrief(const Grade& grade, const Wording& say) {
  auto findings = findingsOf(grade, {});
  if (findings.lead) {
    findings.lead->place = {};
  }
  return excerpt(leadLine(findings, say), 200);
}

nlohmann::json rowsOf(const Scene& scene) {
  // What was not handed in comes last, so that a search opens the student's work.
  std::map<std::pair<Need, bool>, std::vector<nlohmann::json>> byNeed;
  for (const auto& problem : scene.results.problems) {
    const auto title = scene.say.about(problem, problem.title);
    for (const auto& student : scene.results.students) {
      const Answer answer{student, problem, student.problems.at(problem.id)};
      const auto& grade = answer.grade;
      const auto [need, isOpen] = placeOf(answer, entryAmong(scene.entries, answer.id()));
      byNeed[{need, grade.verdict == Verdict::Missing}].push_back(
          {{"student", student.id},
           {"problem", problem.id},
           {"name", displayName(student)},
           {"title", scene.results.problems.size() > 1 ? title : ""},
           {"need", nameOf(need)},
           {"isOpen", isOpen},
           {"score", scoreOrDash(grade, scene.say)},
           {"style", styleOf(grade, problem)},
           {"why", isOpen ? causeInBrief(grade, scene.say) : ""},
           {"hasRepair", isOpen && scene.corrections.repairOf(answer)},
           {"awaitsSearch", scene.awaitsSearch(answer)}});
    }
  }
  auto rows = nlohmann::json::array();
  for (auto& [need, some] : byNeed) {
    std::ranges::move(some, std::back_inserter(rows));
  }
  return rows;
}

std::string noticesHtml(const Scene& scene, const ClassState& state) {
  const auto& status = state.status;
  View view{{"cannotRun", !scene.canRun}};
  if (status.trouble) {
    view.add("trouble", diagnosticView(*status.trouble, scene.say));
  }
  for (const auto& warning :
       std::span(status.warnings).first(std::min(status.warnings.size(), mostWarnings))) {
    view.add("warnings", diagnosticView(warning, scene.say));
  }
  if (!state.overwritten.empty()) {
    std::vector<AnswerId> answers;
    std::ranges::transform(state.overwritten, std::back_inserter(answers), &EntryChange::id);
    view.set({"overwritten", whoIsIn(answers, scene.results, scene.say)});
    view.set({"seen", sightOf(state.overwritten)});
  }
  return view.render("serve/marking/web/notices.html", scene.say);
}

std::string historyHtml(const Scene& scene, const ClassState& state) {
  View view;
  for (const auto& done : state.history) {
    view.add("actions", {{"number", done.number},
                         {"title", scene.say.phrase(done.title)},
                         {"who", whoIsIn(done.answers, scene.results, scene.say)},
                         {"student", done.answers.empty() ? "" : done.answers.front().student},
                         {"problem", done.answers.empty() ? "" : done.answers.front().problem},
                         {"time", std::to_string(done.time)},
                         {"isUndone", done.isUndone}});
  }
  return view.render("serve/marking/web/history.html", scene.say);
}

}  // namespace

std::string stateJson(const Scene& scene, const ClassState& state) {
  return jsonText({{"version", state.version},
                   {"rows", rowsOf(scene)},
                   {"notices", noticesHtml(scene, state)},
                   {"history", historyHtml(scene, state)}});
}

std::string doneJson(const MarkBook::Done& done, const Results& results, const Wording& say) {
  return jsonText({{"number", done.number},
                   {"said", say.phrase(done.title) + " · " + whoIsIn(done.answers, results, say)},
                   {"student", done.answers.front().student},
                   {"problem", done.answers.front().problem}});
}

std::string sightOf(const std::vector<EntryChange>& overwritten) {
  Digest digest;
  for (const auto& [id, ours, theirs] : overwritten) {
    digest.add(id.student).add(id.problem).add(sightOf({}, ours)).add(sightOf({}, theirs));
  }
  return digest.hex();
}

}  // namespace grader::serve::marking
