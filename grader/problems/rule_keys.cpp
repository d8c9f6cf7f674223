#include "grader/problems/rule_keys.hpp"

namespace grader {

std::vector<Rule> readRules(const yaml::Node& node, const Problem& /*problem*/) {
  node.fail(Message("rules cannot be checked yet"));
}

}  // namespace grader
