#pragma once

#include <string>
#include <vector>

#include "grader/model/evidence.hpp"

namespace grader {

/// A wrong solution of the teacher's, run like a student's.
struct KnownMistake {
  std::string fingerprint;
  std::string hint;
};

/// Whether a hint could be trusted: crashing on everything, say, shows nothing of the cause.
bool isTelling(const Evidence& evidence);

/// The hint of the known mistakes that fail in exactly this way, if they agree; else nothing.
std::string hintFor(const Evidence& evidence, const std::vector<KnownMistake>& known);

}  // namespace grader
