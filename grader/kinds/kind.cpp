#include "grader/kinds/kind.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/retry_alone.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader {

std::string Kind::shownLine(std::string_view line) const {
  return replaced(line, "\t", " ");
}

RunnerFactory runnersOn(Toolchain& toolchain) {
  return [&toolchain](const Problem& problem, const Solution& solution) {
    const auto& allowed = problem.languages;
    if (solution.language != nullptr && !allowed.empty() &&
        std::ranges::count(allowed, solution.language->name) == 0) {
      throw DiagnosticError(Message("this is {}, but the problem takes only {}",
                                    solution.language->name, joined(allowed)));
    }
    auto runner = problem.kind->prepare(problem, solution, toolchain);
    return problem.kind->format() != nullptr
               ? std::move(runner)
               : withRetryAlone(std::move(runner), toolchain.sandbox());
  };
}

std::string normalText(std::string_view input) {
  auto text = withUnixLineEnds(input);
  if (text.size() > 1 && text.ends_with('\n') && !text.ends_with("\n\n")) {
    text.pop_back();
  }
  return text;
}

}  // namespace grader
