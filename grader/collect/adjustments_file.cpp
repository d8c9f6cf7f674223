#include "grader/collect/adjustments_file.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>
#include <span>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {
namespace {

std::span<const yaml::Node> oneOrMany(const yaml::Node& node) {
  return node.isList() ? std::span(node.items()) : std::span(&node, 1);
}

double readPoints(const yaml::Node& node, const std::string& name, double most) {
  if (node.number() > most) {
    node.fail(Message("{} is worth {} points at most", name, fmt::format("{}", most)));
  }
  return node.number();
}

double readChange(const yaml::Node& node) {
  std::string_view text = node.text();
  double sign = 1;
  // A word processor turns a minus into either dash.
  for (const std::string_view prefix : {"+", "-", "−", "–"}) {
    if (text.starts_with(prefix)) {
      sign = prefix == "+" ? 1 : -1;
      text = trimmed(text.substr(prefix.size()));
      break;
    }
  }
  const auto size = parseNumber<double>(text);
  if (!size || !std::isfinite(*size) || *size < 0) {
    node.fail(
        Message("expected a change such as -2 or +0.5, found '{}'", excerpt(node.text(), 80)));
  }
  return sign * *size;
}

std::map<std::string, double> readRubricPoints(const yaml::Node& node, const Rubric& rubric,
                                               const std::string& problem) {
  std::map<std::string, double> points;
  for (const auto& given : node.members()) {
    const auto item = std::ranges::find(rubric, given.key(), &RubricItem::id);
    if (item == rubric.end()) {
      throw InputError(
          rubric.empty()
              ? Message("{} has no rubric; add one to its problem.yaml, and grade again", problem)
              : unknownWord("rubric item", given.key(), rubric, &RubricItem::id),
          given.keyPlace());
    }
    // A teacher may list the items first, and fill them in later.
    if (!given.text().empty()) {
      points[item->id] = readPoints(given, item->id, item->points);
    }
  }
  return points;
}

Comment readComment(const yaml::Node& node) {
  Comment comment;
  if (!node.isText()) {
    node.allowKeys({"file", "line", "text"});
    if (const auto* file = node.find("file")) {
      comment.file = file->text();
    }
    if (const auto* line = node.find("line")) {
      comment.line = line->wholeNumber();
    }
  }
  const auto& text = node.isText() ? node : node.at("text");
  comment.text = trimmed(text.text());
  if (comment.text.empty()) {
    text.fail(Message("a comment needs a text"));
  }
  return comment;
}

Mark readMark(const yaml::Node& node, const MarkScheme& scheme) {
  Mark mark;
  if (const auto* score = node.find("score")) {
    node.refuseKey("change", "'score' is already the whole score");
    mark.score = readPoints(*score, node.key(), scheme.points);
  } else if (const auto* change = node.find("change")) {
    mark.change = readChange(*change);
  }
  if (const auto* reason = mark.altersScore() ? &node.at("reason") : node.find("reason")) {
    mark.reason = trimmed(reason->text());
    if (mark.reason.empty() && mark.altersScore()) {
      reason->fail(Message("give a reason; the student will read it"));
    }
  }
  if (const auto* rubric = node.find("rubric")) {
    mark.rubric = readRubricPoints(*rubric, scheme.rubric, node.key());
  }
  if (const auto* comments = node.find("comments");
      comments != nullptr && !(comments->isText() && comments->text().empty())) {
    std::ranges::transform(oneOrMany(*comments), std::back_inserter(mark.comments), readComment);
  }
  if (const auto* work = node.find("work")) {
    mark.work = work->text();
  }
  return mark;
}

Decision readDecision(const yaml::Node& node, const MarkScheme& scheme) {
  node.allowKeys({"file", "score", "change", "reason", "rubric", "comments", "work"});
  Decision decision{.mark = readMark(node, scheme)};
  if (const auto* file = node.find("file")) {
    for (const auto& one : oneOrMany(*file)) {
      decision.files.push_back({one.text(), one.place()});
    }
  }
  if (decision.files.empty() && !decision.mark.altersScore() && node.find("rubric") == nullptr &&
      node.find("comments") == nullptr) {
    throw InputError(Message("expected a 'file', a 'score' or a 'change' with a 'reason', a "
                             "'rubric' or 'comments'"),
                     node.keyPlace());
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
                             const MarkSchemes& schemes, std::vector<Diagnostic>* warnings) {
  const auto document = yaml::parse(bytes, fileName);
  Adjustments adjustments;
  for (const auto& student : document.root.members()) {
    auto& decisions = adjustments[student.key()];
    decisions.place = student.keyPlace();
    for (const auto& node : student.members()) {
      if (const auto found = schemes.find(node.key()); found != schemes.end()) {
        decisions.byProblem[node.key()] = readDecision(node, found->second);
      } else if (warnings != nullptr) {
        warnings->push_back({Message("'{}' was not graded here", node.key()), node.keyPlace()});
      } else {
        throw InputError(
            unknownWord("problem", node.key(), std::views::keys(schemes), std::identity()),
            node.keyPlace());
      }
    }
  }
  return adjustments;
}

MarkSchemes markSchemes(const Catalog& catalog) {
  MarkSchemes schemes;
  for (const auto* problem : catalog.all()) {
    schemes[problem->id] = {problem->points, problem->rubric};
  }
  return schemes;
}

MarkSchemes markSchemes(const Results& results) {
  MarkSchemes schemes;
  for (const auto& problem : results.problems) {
    schemes[problem.id] = {problem.points, problem.rubric};
  }
  return schemes;
}

}  // namespace grader
