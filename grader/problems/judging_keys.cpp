#include "grader/problems/judging_keys.hpp"

#include <algorithm>

namespace grader {
namespace {

Comparison readComparison(const yaml::Node& node) {
  if (node.isText()) {
    if (node.text() == "ignore-case") {
      return {.ignoreCase = true};
    }
    return {node.choice<Comparison::Mode>("comparison")};
  }
  node.allowKeys({"mode", "ignore_case", "tolerance", "absolute_tolerance", "relative_tolerance"});
  Comparison how;
  if (const auto* mode = node.find("mode")) {
    how.mode = mode->choice<Comparison::Mode>("mode");
  }
  if (const auto* ignoreCase = node.find("ignore_case")) {
    how.ignoreCase = ignoreCase->flag();
  }
  if (const auto* both = node.find("tolerance")) {
    how.absoluteTolerance = how.relativeTolerance = both->number();
  }
  if (const auto* absolute = node.find("absolute_tolerance")) {
    how.absoluteTolerance = absolute->number();
  }
  if (const auto* relative = node.find("relative_tolerance")) {
    how.relativeTolerance = relative->number();
  }
  return how;
}

CheckerFile readChecker(const yaml::Node& node, const std::filesystem::path& folder) {
  if (node.isText()) {
    return {readOwnFile(node, folder)};
  }
  node.allowKeys({"file", "convention", "arguments"});
  CheckerFile checker{readOwnFile(node.at("file"), folder)};
  if (const auto* convention = node.find("convention")) {
    checker.convention = convention->choice<Convention>("convention");
  }
  if (const auto* arguments = node.find("arguments")) {
    checker.arguments = arguments->texts();
  }
  return checker;
}

}  // namespace

std::string readOwnFile(const yaml::Node& node, const std::filesystem::path& folder) {
  const auto name = std::filesystem::path(node.text()).lexically_normal();
  if (name.empty() || name.is_absolute() || *name.begin() == "..") {
    node.fail(Message("expected the name of a file within the problem's folder"));
  }
  if (!exists(folder / name)) {
    node.fail(Message("there is no file '{}' in this folder", node.text()));
  }
  return name;
}

void readJudging(const yaml::Node& root, Problem& problem) {
  if (root.find("checker") != nullptr && !problem.builtinOnlyJudges) {
    root.refuseKey("compare", "the checker decides");
  }
  if (problem.builtin != nullptr) {
    root.refuseKey("validator", "a built-in reference has its own");
  }
  if (const auto* compare = root.find("compare")) {
    problem.comparison = readComparison(*compare);
  }
  if (const auto* checker = root.find("checker");
      checker != nullptr && !problem.builtinOnlyJudges) {
    problem.checker = readChecker(*checker, problem.folder);
  }
  if (const auto* validator = root.find("validator")) {
    problem.validatorFile = readOwnFile(*validator, problem.folder);
  }
  if (const auto* generator = root.find("generator")) {
    problem.generatorFile = readOwnFile(*generator, problem.folder);
  }
}

}  // namespace grader
