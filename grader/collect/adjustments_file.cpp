#include "grader/collect/adjustments_file.hpp"

#include <span>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {
namespace {

const Problem& problemNamedBy(const yaml::Node& node, const Catalog& catalog) {
  const auto problems = catalog.all();
  const auto found = std::ranges::find(problems, node.key(), &Problem::id);
  if (found == problems.end()) {
    throw InputError(unknownWord("problem", node.key(), problems, &Problem::id), node.keyPlace());
  }
  return **found;
}

ManualScore readManualScore(const yaml::Node& node, const Problem& problem) {
  const auto& score = node.at("score");
  if (score.number() > problem.points) {
    score.fail(
        Message("{} is worth {} points at most", problem.id, fmt::format("{}", problem.points)));
  }
  const auto& reason = node.at("reason");
  if (trimmed(reason.text()).empty()) {
    reason.fail(Message("give a reason; the student will read it"));
  }
  return {score.number(), std::string(trimmed(reason.text()))};
}

Decision readDecision(const yaml::Node& node, const Problem& problem) {
  node.allowKeys({"file", "score", "reason"});
  Decision decision;
  if (const auto* file = node.find("file")) {
    for (const auto& one : file->isList() ? std::span(file->items()) : std::span(file, 1)) {
      decision.files.push_back({one.text(), one.place()});
    }
  }
  if (node.find("score") != nullptr) {
    decision.score = readManualScore(node, problem);
  } else if (decision.files.empty()) {
    throw InputError(Message("expected a 'file', or a 'score' and a 'reason'"), node.keyPlace());
  }
  return decision;
}

}  // namespace

std::filesystem::path adjustmentsIn(const std::filesystem::path& folder) {
  // Notepad adds `.txt` unasked, and a file that is passed over would leave wrong grades.
  for (const auto* name : {"adjustments.yaml", "adjustments.yml", "adjustments.yaml.txt"}) {
    if (exists(folder / name)) {
      return folder / name;
    }
  }
  return folder / "adjustments.yaml";
}

Adjustments parseAdjustments(std::string_view bytes, const std::string& fileName,
                             const Catalog& catalog) {
  const auto document = yaml::parse(bytes, fileName);
  Adjustments adjustments;
  for (const auto& student : document.root.members()) {
    auto& decisions = adjustments[student.key()];
    decisions.place = student.keyPlace();
    for (const auto& node : student.members()) {
      decisions.byProblem[node.key()] = readDecision(node, problemNamedBy(node, catalog));
    }
  }
  return adjustments;
}

}  // namespace grader
