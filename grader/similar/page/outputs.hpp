#pragma once

#include <iosfwd>
#include <string>

#include "grader/report/wording/wording.hpp"
#include "grader/similar/compare.hpp"

namespace grader::similar {

/// `similar.html`. Only its first pairs have their code, so that it stays a few megabytes.
std::string similarPage(const ComparedClass& compared, const Wording& say);

/// `similar.csv`: all problems' pairs, the highest first.
void writePairs(const ComparedClass& compared, std::ostream& csv);

/// A few lines for the terminal.
std::string similarSummary(const ComparedClass& compared, const Wording& say);

}  // namespace grader::similar
