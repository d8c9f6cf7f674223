#pragma once

#include <string>
#include <vector>

#include "grader/base/text/translator.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/submission.hpp"

namespace grader {

/// Which file answers which problem, student by student, and what is left over. Safe to print.
std::string matchListing(const ClassWork& classWork, const std::vector<Problem>& problems,
                         const Translator& translate = &Message::text);

}  // namespace grader
