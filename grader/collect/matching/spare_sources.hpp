#pragma once

#include <vector>

#include "grader/collect/matching/choice.hpp"

namespace grader {

/// The student's other sources that could be built with `program`, nearest first. None has a name
/// that is `taken`.
std::vector<SourceFile> spareSources(const Candidates& program,
                                     const std::vector<SourceFile>& taken, const Candidates& all);

}  // namespace grader
