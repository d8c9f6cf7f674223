#pragma once

#include <string>
#include <vector>

#include "grader/base/text/translator.hpp"
#include "grader/model/result.hpp"

namespace grader {

/// A line for each grade that is not what it was, such as `rossi: dadi 10 (wrong-answer) → 15
/// (accepted)`, and for each student who has come or gone, and each problem that is dropped. They
/// are fit to print.
std::vector<std::string> movedGrades(const Results& before, const Results& after,
                                     const Translator& translate = &Message::text);

}  // namespace grader
