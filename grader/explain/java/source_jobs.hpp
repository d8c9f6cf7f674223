#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grader/explain/editor.hpp"
#include "grader/explain/subject.hpp"
#include "grader/languages/trials/records.hpp"

namespace grader::explain_java {

/// What a tool of languages/java/tools/explain says; see Records.java.
using Records = std::vector<TrialRecord>;

Records recordsIn(std::string_view text);

/// 0 if it is no number.
std::size_t numberIn(const TrialRecord& record, std::size_t index);

/// Has the resident compiler read the solution, for one of the jobs in Compile.java. It says
/// nothing of a solution that it refuses.
Records ask(const Subject& subject, const std::string& job,
            const std::vector<std::string>& sought = {});

std::vector<Literal> literalsOf(const Subject& subject);

/// From a `candidate` record; see Change.java.
Candidate candidateIn(const TrialRecord& record);

}  // namespace grader::explain_java
