#include "grader/problems/rule_keys.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/table.hpp"

namespace grader {
namespace {

/// `std::sort()` as `std.sort`, `<vector>` as `vector`, and `java.util.*` as `java.util`.
std::string readRuleName(const yaml::Node& node) {
  auto name = replaced(trimmed(node.text()), "::", ".");
  for (const std::string_view end : {"()", ".*"}) {
    if (name.ends_with(end)) {
      name.resize(name.size() - end.size());
    }
  }
  if (name.starts_with('<') && name.ends_with('>')) {
    name = name.substr(1, name.size() - 2);
  }
  name.erase(0, name.find_first_not_of('.'));
  if (name.empty() || name.ends_with('.') ||
      name.find_first_of(" \t\n,;()<>[]*\"'#") != std::string::npos) {
    node.fail(Message("expected one name, such as sort or Arrays.sort; write several as [a, b]"));
  }
  return name;
}

std::vector<std::string> readRuleNames(const yaml::Node& node) {
  std::vector<std::string> names;
  std::ranges::transform(node.isText() ? std::vector{node} : node.items(),
                         std::back_inserter(names), readRuleName);
  if (names.empty()) {
    node.fail(Message("expected at least one name"));
  }
  return names;
}

void readConstruct(const yaml::Node& node, Rule& rule) {
  if (node.isText()) {
    rule.construct = node.choice<Construct>("construct");
    if (rule.construct == Construct::Calls || rule.construct == Construct::Imports) {
      node.fail(Message("say which, as in {}", "{" + node.text() + ": [a, b]}"));
    }
    return;
  }
  if (!node.isList()) {
    node.allowKeys({"calls", "imports"});
  }
  if (node.isList() || node.members().size() != 1) {
    node.fail(Message("a rule is about one construct; write a rule for each"));
  }
  const auto& names = node.members().front();
  rule.construct = names.key() == "calls" ? Construct::Calls : Construct::Imports;
  rule.names = readRuleNames(names);
}

std::vector<std::string> entriesOf(const Kind& kind) {
  return kind.name() == "program" ? std::vector<std::string>{"main", topLevel} : kind.definitions();
}

Rule readRule(const yaml::Node& node, const Problem& problem) {
  node.allowKeys({"require", "forbid", "in", "reason", "costs"});
  const auto* required = node.find("require");
  const auto* forbidden = node.find("forbid");
  if ((required == nullptr) == (forbidden == nullptr)) {
    node.fail(Message("a rule has either 'require' or 'forbid'"));
  }
  Rule rule{.isRequired = required != nullptr, .entries = entriesOf(*problem.kind)};
  readConstruct(required != nullptr ? *required : *forbidden, rule);
  if (rule.construct == Construct::Imports) {
    node.refuseKey("in", "imports belong to a whole file");
  }
  if (const auto* functions = node.find("in")) {
    rule.functions = readRuleNames(*functions);
  }
  if (const auto* reason = node.find("reason")) {
    rule.reason = trimmed(reason->text());
  }
  if (const auto* costs = node.find("costs"); costs != nullptr && costs->text() != "all") {
    rule.costs = costs->number();
    if (rule.costs > problem.points) {
      costs->fail(Message("these come out of the problem's points, so they cannot be more"));
    }
  }
  return rule;
}

void refuseUnreadLanguages(const yaml::Node& node, const Problem& problem) {
  std::vector<std::string> readable;
  for (const auto& language : builtinLanguages()) {
    if (language.codeReader != nullptr) {
      readable.push_back(language.name);
    }
  }
  for (const auto& name : problem.languages) {
    if (std::ranges::count(readable, name) == 0) {
      throw InputError(Message("rules cannot be checked in {}, only in {}", name, joined(readable)),
                       node.keyPlace());
    }
  }
}

}  // namespace

std::vector<Rule> readRules(const yaml::Node& node, const Problem& problem) {
  std::vector<Rule> rules;
  for (const auto& item : node.items()) {
    rules.push_back(readRule(item, problem));
  }
  if (!rules.empty()) {
    refuseUnreadLanguages(node, problem);
  }
  return rules;
}

}  // namespace grader
