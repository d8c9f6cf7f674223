#pragma once

#include <optional>
#include <vector>

#include "grader/explain/subject.hpp"
#include "grader/explain/turing/rule_table.hpp"
#include "grader/model/explanation.hpp"

// Mistakes about the language itself, and not about one rule's meaning.
namespace grader::explain_turing {

/// The parser says what it expected next. This says what is wrong with the line, where it can.
Message plainSyntaxError(const Diagnostic& error);

/// A blank or a first state that goes by a textbook's name, if the cases pass once it has ours.
std::optional<Suspect> otherConvention(const Subject& subject, const RuleTable& table,
                                       const std::vector<const Case*>& cases);

}  // namespace grader::explain_turing
