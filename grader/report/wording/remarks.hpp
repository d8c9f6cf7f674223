#pragma once

#include <string>
#include <string_view>

#include "grader/report/wording/wording.hpp"

// What several reports say alike. A remark that does not apply is empty.
namespace grader {

/// The name, or else the id, at a length fit for a table. A number or the id tells namesakes apart.
std::string displayName(const StudentResult& student);

/// `WA`, `CE`: a verdict in a table, where colour must not be the only signal.
std::string_view markOf(Verdict verdict);

/// By the platform's deadline, or that of `grader serve`; with the time, if it is known.
std::string lateRemark(const StudentResult& student, const Wording& say);

std::string ownTestsRemark(const Grade& grade, const Wording& say);

/// What a broken rule costs, and the teacher's reason for it.
std::string ruleRemark(const BrokenRule& broken, const ProblemSummary& problem, const Wording& say);

/// The size of an accepted solution.
std::string measuresRemark(const Grade& grade, const Wording& say);

std::string scoringRemark(Scoring scoring, const Wording& say);
std::string scaleRemark(const Results& results, const Wording& say);

}  // namespace grader
