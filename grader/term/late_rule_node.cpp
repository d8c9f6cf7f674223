#include "grader/term/late_rule_node.hpp"

#include <algorithm>
#include <initializer_list>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::term {
namespace {

/// The number, if it is followed by one of these units.
std::optional<double> amountOf(const yaml::Node& node,
                               std::initializer_list<std::string_view> units) {
  constexpr double most = 1e6;
  const auto text = replaced(asciiLowerCased(node.text()), ",", ".");
  const auto end = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto number = parseNumber<double>(text.substr(0, end));
  const bool hasUnit = std::ranges::count(units, trimmed(std::string_view(text).substr(end))) > 0;
  return hasUnit && number && *number <= most ? number : std::nullopt;
}

double percentIn(const yaml::Node& node) {
  const auto percent = amountOf(node, {"%"});
  if (!percent || *percent > 100) {
    node.fail(Message("expected a percentage such as 10%, found '{}'", excerpt(node.text(), 80)));
  }
  return *percent;
}

std::chrono::seconds graceIn(const yaml::Node& node) {
  const auto minutes = amountOf(node, {"m", "min", "minute", "minutes", "minuto", "minuti"});
  const auto hours = amountOf(node, {"h", "hour", "hours", "ora", "ore"});
  if (!minutes && !hours) {
    node.fail(Message("expected a time such as 15 minutes or 2 hours, found '{}'",
                      excerpt(node.text(), 80)));
  }
  return std::chrono::round<std::chrono::seconds>(
      std::chrono::duration<double>(minutes.value_or(0) * 60 + hours.value_or(0) * 3600));
}

void readLimit(const yaml::Node& node, LateRule& rule) {
  if (node.text().ends_with('%')) {
    rule.mostPercent = percentIn(node);
    return;
  }
  const auto days = amountOf(node, {"d", "day", "days", "giorno", "giorni"});
  rule.mostDays = static_cast<std::size_t>(days.value_or(0));
  if (days != static_cast<double>(*rule.mostDays)) {
    node.fail(Message("expected whole days such as 3 days, or a percentage such as 30%, found '{}'",
                      excerpt(node.text(), 80)));
  }
}

}  // namespace

std::optional<LateRule> lateRuleIn(const yaml::Node& node) {
  if (node.isText() && asciiLowerCased(node.text()) == "none") {
    return std::nullopt;
  }
  node.allowKeys({"per_day", "at_most", "grace", "of"});
  LateRule rule;
  if (const auto* limit = node.find("at_most")) {
    readLimit(*limit, rule);
  }
  if (!rule.mostDays || node.find("per_day") != nullptr) {
    rule.percentPerDay = percentIn(node.at("per_day"));
  }
  if (const auto* grace = node.find("grace")) {
    rule.grace = graceIn(*grace);
  }
  if (const auto* of = node.find("of")) {
    rule.isOfScale = of->indexAmong({"mark", "scale"}, "option") == 1;
  }
  return rule;
}

}  // namespace grader::term
