#include "grader/languages/rules/breaches.hpp"

namespace grader {

std::vector<BrokenRule> findBreaches(const Problem& /*problem*/, const Solution& solution,
                                     Toolchain& /*toolchain*/) {
  throw DiagnosticError(Message("rules cannot be checked in {}", solution.language->name));
}

}  // namespace grader
