#include "grader/collect/adjustments_file.hpp"

#include <ranges>
#include <span>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {
namespace {

ManualScore readManualScore(const yaml::Node& node, double points) {
  const auto& score = node.at("score");
  if (score.number() > points) {
    score.fail(Message("{} is worth {} points at most", node.key(), fmt::format("{}", points)));
  }
  const auto& reason = node.at("reason");
  if (trimmed(reason.text()).empty()) {
    reason.fail(Message("give a reason; the student will read it"));
  }
  return {score.number(), std::string(trimmed(reason.text()))};
}

Decision readDecision(const yaml::Node& node, double points) {
  node.allowKeys({"file", "score", "reason"});
  Decision decision;
  if (const auto* file = node.find("file")) {
    for (const auto& one : file->isList() ? std::span(file->items()) : std::span(file, 1)) {
      decision.files.push_back({one.text(), one.place()});
    }
  }
  if (node.find("score") != nullptr) {
    decision.score = readManualScore(node, points);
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
                             const std::map<std::string, double>& points,
                             std::vector<Diagnostic>* warnings) {
  const auto document = yaml::parse(bytes, fileName);
  Adjustments adjustments;
  for (const auto& student : document.root.members()) {
    auto& decisions = adjustments[student.key()];
    decisions.place = student.keyPlace();
    for (const auto& node : student.members()) {
      if (const auto found = points.find(node.key()); found != points.end()) {
        decisions.byProblem[node.key()] = readDecision(node, found->second);
      } else if (warnings != nullptr) {
        warnings->push_back({Message("'{}' was not graded here", node.key()), node.keyPlace()});
      } else {
        throw InputError(
            unknownWord("problem", node.key(), std::views::keys(points), std::identity()),
            node.keyPlace());
      }
    }
  }
  return adjustments;
}

std::map<std::string, double> pointsById(const Catalog& catalog) {
  std::map<std::string, double> points;
  for (const auto* problem : catalog.all()) {
    points[problem->id] = problem->points;
  }
  return points;
}

}  // namespace grader
