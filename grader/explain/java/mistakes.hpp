#pragma once

#include <optional>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/model/explanation.hpp"

namespace grader::explain_java {

/// Why something does not compile, and the changes that may mend it.
struct Mistake {
  std::optional<Suspect> suspect;
  std::vector<Candidate> candidates;
};

/// Of the first error in javac's log, if it has one.
Place placeOfFirstError(const Diagnostic& compileError);

/// For a solution that does not compile.
Mistake mistakeBehind(const Subject& subject, const Diagnostic& compileError);

/// For a case that needs what the solution lacks, or a `main` that Java cannot start.
Mistake absenceBehind(const Subject& subject, const Failure& failure);
/// Whether a case failed in that way.
bool isAbsence(const Judgement& judgement);

}  // namespace grader::explain_java
