#pragma once

#include <map>
#include <string>

#include "grader/collect/forms/columns.hpp"
#include "grader/model/problem.hpp"

namespace grader {

/// What a row chooses among a problem's options, such as 421's `format`. A value that the problem
/// does not offer is kept, to be refused, if its heading ends with the option's name.
Options optionsInRow(const SheetRow& row, const FormSheet& sheet, const Problem& problem);

/// The text of a `submission.yaml` with these options, by problem id. Empty if there are none.
std::string submissionFileWith(const std::map<std::string, Options>& byProblem);

}  // namespace grader
