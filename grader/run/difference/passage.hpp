#pragma once

#include "grader/model/evidence.hpp"
#include "grader/run/difference/parting.hpp"

namespace grader {

/// A few lines around `parting`, with long ones cut. Where the answers differ in a way that does
/// not count, both sides have the student's text, so that a diff marks only what is wrong.
Passage passageAround(const Answers& answers, Parting parting);

}  // namespace grader
