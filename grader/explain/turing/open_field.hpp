#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "grader/explain/turing/open_rule.hpp"

namespace grader::explain_turing {

/// The written rule with an unknown class in that field: one for each kind of class that could
/// stand there, and for each family of states. `table` must outlive them.
std::vector<std::unique_ptr<OpenRule>> withOpenField(
    const RuleTable& table, std::size_t index, FieldName field,
    const std::vector<const StateFamily*>& families);

}  // namespace grader::explain_turing
