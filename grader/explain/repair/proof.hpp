#pragma once

#include <optional>
#include <vector>

#include "grader/explain/repair/case_order.hpp"
#include "grader/explain/repair/tryout.hpp"

namespace grader {

struct Proof {
  bool holds = false;
  std::optional<Refutation> refutation;  ///< Nothing if it holds, or only breaks a rule.
};

/// Builds and runs `changed` just as a student's solution: on every case, on more of the problem's
/// inputs, and against its rules. It is finished even if the budget runs out.
Proof prove(const Subject& subject, const Solution& changed, const CaseOrder& order,
            Budget& budget);

/// Of the problem's `otherInputs`, made once for the whole class.
const std::vector<Case>& otherCasesOf(const Subject& subject);

}  // namespace grader
