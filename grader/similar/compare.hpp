#pragma once

#include <vector>

#include "grader/model/result.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "grader/similar/measure/ranking.hpp"
#include "grader/similar/work.hpp"

namespace grader::similar {

struct ComparedProblem {
  ProblemWorks files;
  std::vector<Code> codes;  ///< Beside its works.
  std::vector<RareMistake> mistakes;
  Ranking ranking;
};

struct ComparedClass {
  std::vector<ComparedProblem> problems;  ///< Those that anyone in the class answered.
  std::vector<LeftOutFile> leftOut;
};

struct ComparingSettings {
  bool allPairs = false;
  unsigned jobs = 1;
};

/// `results` may be empty. Throws InputError if all pairs are wanted and would be too many.
ComparedClass compare(ClassFiles files, const Results& results, const ComparingSettings& settings,
                      sandbox::Sandbox& sandbox);

}  // namespace grader::similar
