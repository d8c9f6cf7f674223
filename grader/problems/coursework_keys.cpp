#include "grader/problems/coursework_keys.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/case_file.hpp"
#include "grader/model/result.hpp"
#include "grader/problems/rule_keys.hpp"

namespace grader {

namespace {

/// A list, or one text with spaces between them.
std::vector<std::string> readFlags(const yaml::Node& node) {
  if (!node.isText()) {
    return node.texts();
  }
  const auto flags = words(node.text());
  return {flags.begin(), flags.end()};
}

bool takesCOrCpp(const Problem& problem) {
  return problem.languages.empty() ||
         std::ranges::any_of(problem.languages,
                             [](const std::string& name) { return name == "C" || name == "C++"; });
}

MemoryChecks readMemoryChecks(const yaml::Node& node) {
  MemoryChecks checks;
  const std::array flags{&checks.bounds, &checks.leaks, &checks.uninitialised};
  for (const auto& item : node.isText() ? std::vector{node} : node.items()) {
    const bool isAmerican = item.text() == "uninitialized";
    *flags.at(isAmerican ? 2
                         : item.indexAmong({"bounds", "leaks", "uninitialised"}, "memory check")) =
        true;
  }
  return checks;
}

RubricItem readRubricItem(const yaml::Node& node) {
  node.allowKeys({"id", "title", "points"});
  const auto* title = node.find("title");
  RubricItem item{node.at("id").text(), (title != nullptr ? *title : node.at("id")).text(),
                  node.at("points").number()};
  if (trimmed(item.id).empty()) {
    node.at("id").fail(Message("a rubric item needs an id"));
  }
  if (item.points == 0 || item.points != rounded(item.points)) {
    node.at("points").fail(Message("expected more than 0 points, with two decimals at most"));
  }
  return item;
}

Rubric readRubric(const yaml::Node& node, const Problem& problem) {
  Rubric rubric;
  for (const auto& one : node.items()) {
    auto item = readRubricItem(one);
    if (std::ranges::count(rubric, item.id, &RubricItem::id) > 0) {
      one.at("id").fail(Message("there are two rubric items '{}'", item.id));
    }
    rubric.push_back(std::move(item));
  }
  const auto left = rounded(problem.points - problem.ownTestsPoints.value_or(0));
  if (totalPoints(rubric) > left) {
    node.fail(
        Message("the rubric's {} points are taken out of the problem's, which has only {} to give",
                fmt::format("{}", totalPoints(rubric)), fmt::format("{}", left)));
  }
  return rubric;
}

}  // namespace

void readCoursework(const yaml::Node& root, Problem& problem) {
  problem.provided = filesUnder(problem.folder / "provided");
  problem.starter = filesUnder(problem.folder / "starter");
  if (const auto* build = root.find("build")) {
    for (const auto& language : build->members()) {
      problem.buildFlags[language.key()] = readFlags(language);
      problem.languagePlaces.emplace(language.key(), language.keyPlace());
    }
  }
  if (const auto* checks = root.find("memory_checks")) {
    if (!takesCOrCpp(problem)) {
      root.refuseKey("memory_checks", "they are for C and C++");
    }
    problem.memoryChecks = readMemoryChecks(*checks);
  }
  if (const auto* rules = root.find("rules")) {
    problem.rules = readRules(*rules, problem);
  }
  if (const auto* rubric = root.find("rubric")) {
    problem.rubric = readRubric(*rubric, problem);
  }
}

}  // namespace grader
