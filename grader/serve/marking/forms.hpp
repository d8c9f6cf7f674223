#pragma once

#include <string>
#include <vector>

#include "grader/serve/http/request.hpp"
#include "grader/serve/marking/corrections.hpp"
#include "grader/serve/marking/history.hpp"

// What the marking page's forms ask for. Each names an answer by `student` and `problem`, with the
// `sightOf` it as `seen`; a field `also:ID` does the same for another student.
namespace grader::serve::marking {

/// The action that the field `do` names. Throws Conflict if an answer is not as it was seen, and
/// InputError if the form is wrong for any of them.
Action actionAskedBy(const Request& form, const Results& results, const Entries& entries,
                     Corrections& corrections);

/// The files that a form chooses, the one to start from first.
std::vector<std::string> filesChosenIn(const Request& form);

}  // namespace grader::serve::marking
