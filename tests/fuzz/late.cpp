#include "grader/term/late_rule_node.hpp"
#include "tests/fuzz/target.hpp"

/// The value of `late` in course.yaml.
extern "C" int lateFuzzTarget(const std::uint8_t* data, std::size_t size) try {
  using namespace grader;
  const auto document = yaml::parse(fuzz::asText(data, size), "course.yaml");
  const auto rule = term::lateRuleIn(document.root).value_or(term::LateRule());
  fuzz::require(rule.shareAfter(0.5, rule.daysLate({})) == 0.5, "work on time loses nothing");
  const double left = rule.shareAfter(0.5, size);
  fuzz::require(left >= 0 && left <= 0.5, "lateness takes no more than there is, and adds nothing");
  return 0;
} catch (const grader::InputError&) {
  return 0;
}
