#pragma once

#include <string>

#include "grader/base/text/translator.hpp"
#include "grader/kinds/turing/machine/simulator.hpp"

namespace grader::turing {

/// One line for the run as it stands: step, state, tape with the head's cell in brackets, and the
/// rule that comes next.
std::string traceLine(const Machine& machine, const Simulator& run,
                      const Translator& translate = &Message::text);

/// The heading that goes over such lines.
std::string traceHeading(const Translator& translate);

}  // namespace grader::turing
