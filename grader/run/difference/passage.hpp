#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "grader/model/evidence.hpp"
#include "grader/run/difference/parting.hpp"

namespace grader {

/// A few lines around `parting`, with long ones cut. Where the answers differ in a way that does
/// not count, both sides have the student's text, so that a diff marks only what is wrong.
Passage passageAround(const Answers& answers, Parting parting);

/// For a run that crashed or was stopped, if it printed too much for its end to be shown otherwise.
std::optional<Passage> passageWhereItStops(const Case& test, std::size_t check,
                                           const std::string& printed, const Comparison& how);

}  // namespace grader
